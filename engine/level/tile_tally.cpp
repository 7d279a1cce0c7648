#include "engine/level/tile_tally.h"

namespace raywright {

std::vector<std::int64_t> TileTally::count(const Level& level)
{
    m_counts.resize(std::max(m_counts.size(), level.tiles->size()));
    const std::vector<Area> changed = changedAreas(m_grid, level.grid);
    const Size chunks = level.grid.chunkCount();
    if (m_grid.size() != level.grid.size() || 2 * std::ssize(changed) > chunks.width * chunks.height) {
        std::ranges::fill(m_counts, 0);
        add(level.grid, level.grid.area(), 1);
    } else {
        for (const Area& area : changed) {
            add(m_grid, area, -1);
            add(level.grid, area, 1);
        }
    }
    m_grid = level.grid;
    return {m_counts.begin(), m_counts.begin() + std::ssize(*level.tiles)};
}

void TileTally::add(const Grid& grid, Area area, int sign)
{
    std::vector<TileIndex> row(area.width());
    for (int y = area.top; y < area.bottom; ++y) {
        grid.readRow({area.left, y}, row);
        for (const TileIndex tile : row)
            m_counts[tile] += sign;
    }
}

} // namespace raywright
