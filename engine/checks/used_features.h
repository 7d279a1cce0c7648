#pragma once

#include "engine/level/features.h"

#include <vector>

namespace raywright {

/// Where a level shows one feature. What is only in its palette does not count.
struct FeatureUse {
    /// A setting of the whole level has it.
    bool isEverywhere = false;
    /// In reading order.
    std::vector<Cell> cells;

    bool isUsed() const { return isEverywhere || !cells.empty(); }
};

/// With at most so many cells. The frames of the sky and of steps count only if these are among what is `drawn`.
FeatureUse useOf(const Level& level, bool Features::*feature, std::size_t mostCells = 1,
                 Features drawn = Features::all());

/// Those that a cell or a sprite has, whether or not the level's game draws them. It may read every cell.
/// A lamp counts even in full light, where it does not show.
Features featuresInUse(const Level& level);

} // namespace raywright
