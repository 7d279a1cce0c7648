#pragma once

#include "engine/diagnosis/hypothesis.h"
#include "engine/diagnosis/their_frame.h"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace raywright {

/// What one of their columns tells of its wall's height. A picture allows several readings.
struct Probe {
    struct Reading {
        double height = 0;
        /// From 0 to 1.
        double trust = 1;
    };

    int column = 0;
    std::vector<Reading> readings;
    /// The trust that the wall is too tall for its ends to show.
    double fillsFrame = 0;
};

/// What their frame shows on all the faces that look one way.
struct FaceLikeness {
    /// Of the columns that were looked at; 0 where too little shows.
    double share = 0;
    /// How like it is, up to 1, to what we draw on each Face: as we draw that, and mirrored.
    std::array<std::array<double, 2>, 4> to{};
};

/// By Face.
using FaceLikenesses = std::array<FaceLikeness, 4>;

/// A screenshot or a table, reduced to what a hypothesis can be tested against.
struct Evidence {
    /// What a difference in scale can be put down to.
    enum class Scale : std::uint8_t { Heights, HeightsInUnknownFrame, Distances };

    /// Where their view lies in the screenshot. The horizon is its middle, and part of it may be hidden.
    Area view;
    /// The tallest wall whose ends would show.
    double tallest = 0;
    Scale scale = Scale::Heights;
    /// Nothing covers the walls, so a column that does not match is a difference.
    bool isExact = false;
    /// Left to right.
    std::vector<Probe> probes;
    /// Not set where the frame says nothing of textures.
    std::function<FaceLikenesses(std::span<const SupposedWall>)> likenessesOn;
    /// For a screenshot: how like it our whole picture is, up to 1.
    std::function<double(const Hypothesis&)> sceneLikeness;
};

/// One for each place where the view may lie, the likeliest first. They refer to the screenshot and to the shot.
std::vector<Evidence> evidenceIn(const Image& screenshot, const Shot& shot);
std::vector<Evidence> evidenceIn(const TheirColumns& columns, const Shot& shot);

} // namespace raywright
