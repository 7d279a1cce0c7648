#pragma once

#include "engine/render/shot.h"

#include <vector>

namespace raywright {

/// How one column differs between two shots.
struct ColumnDifference {
    int column = 0;
    /// How far the wall's top or bottom edge moves, whichever is more. A missing wall counts as one of no height.
    int pixels = 0;
    /// The second's depth less the first's; 0 unless both meet a wall.
    double depth = 0;
    /// They meet different cells or faces, or only one meets a wall.
    bool meetsOtherFace = false;
};

struct Comparison {
    /// The columns that differ, left to right.
    std::vector<ColumnDifference> columns;
    int worstPixels = 0;
};

/// Compares the walls of two shots at one frame size. A column differs where it meets another face, or where an edge
/// of its wall moves by more than `tolerance` pixels.
Comparison compareShots(const Shot& first, const Shot& second, Size frame, int tolerance = 1);

} // namespace raywright
