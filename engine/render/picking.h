#pragma once

#include "engine/render/shot.h"

#include <optional>
#include <vector>

namespace raywright {

/// Something that can be pointed at in either view.
struct Target {
    enum class Kind : std::uint8_t { Wall, Floor, Ceiling, Sprite };

    /// A door's leaf is a Wall.
    Kind kind = Kind::Floor;
    Cell cell;
    /// One face of a wall, or all of them.
    std::optional<Face> face;
    /// A place in Level::sprites.
    int sprite = 0;

    bool operator==(const Target&) const = default;
};

struct Pick {
    Target target;
    /// The spot on the map.
    Vec2 point;
};

/// Rows `top` up to `bottom` of one column of a frame.
struct ColumnSpan {
    int column = 0;
    int top = 0;
    int bottom = 0;
};

/// What a pixel of the frame shows. A sprite's clear pixels show what is behind them.
std::optional<Pick> pickAt(const Shot& shot, Size frame, Cell pixel);
/// Where the ray through a pixel meets the plane of the floor, whatever stands in the way.
std::optional<Vec2> floorPointAt(const Shot& shot, Size frame, Cell pixel);
/// The part of the frame that the target covers, left to right, less what walls hide. A sprite covers its box.
std::vector<ColumnSpan> spansOf(const Shot& shot, Size frame, const Target& target);
/// Where each column's ray ends on the map, left to right: at a wall, at the level's edge or at the caster's range.
std::vector<Vec2> rayEnds(const Shot& shot, int columns);

} // namespace raywright
