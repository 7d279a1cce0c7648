#pragma once

#include "engine/diagnosis/evidence.h"

namespace raywright {

/// Some of a frame's columns, evenly spread, against which the heights of supposed walls are tested.
class Silhouette {
public:
    struct Match {
        /// From 0 to 1, over all the columns.
        double overall = 0;
        /// The same over those whose walls have ends in the frame, and the share of columns that those are.
        double atEnds = 0;
        double withEnds = 0;
    };

    /// It refers to the evidence.
    Silhouette(const Evidence& evidence, const Lens& lens, int mostColumns);

    std::span<const int> columns() const { return m_columns; }

    // The walls are those of columns(). `slack` widens the tolerance by a share of the height, for a coarse search.

    Match match(std::span<const SupposedWall> walls, double scale = 1, double slack = 0) const;
    /// The factor on their heights that most columns agree with.
    double likeliestScale(std::span<const SupposedWall> walls) const;
    /// From 0 to 1, for one of columns().
    double agreement(std::size_t index, double height, double slack = 0) const;
    /// Whether two heights would look the same.
    bool areAlike(double first, double second) const;

private:
    double toleranceAt(double height, double slack) const;

    const Evidence& m_evidence;
    std::vector<const Probe*> m_probes;
    std::vector<int> m_columns;
    /// What rounding and blur may move a height by.
    double m_pixels;
    /// What a height loses, on average, when the game cuts it to pixels.
    double m_cutOff = 0;
};

} // namespace raywright
