#pragma once

#include "engine/level/level.h"

#include <vector>

namespace raywright {

/// Counts the cells that hold each tile. From one level to the next it reads only the chunks that changed.
class TileTally {
public:
    /// By TileIndex.
    std::vector<std::int64_t> count(const Level& level);

private:
    /// Neighbouring cells add to different counters, so that a run of one tile does not wait on a single one.
    using Lanes = std::array<int, 8>;

    void add(const Grid& grid, Area area, int sign);

    Grid m_grid;
    std::vector<Lanes> m_counts;
};

} // namespace raywright
