#include "engine/level/tile_tally.h"

#include <numeric>

namespace raywright {

std::vector<std::int64_t> TileTally::count(const Level& level)
{
    m_counts.resize(std::max(m_counts.size(), level.tiles->size()));
    const std::vector<Area> changed = changedAreas(m_grid, level.grid);
    const Size chunks = level.grid.chunkCount();
    if (m_grid.size() != level.grid.size() || 2 * std::ssize(changed) > chunks.width * chunks.height) {
        std::ranges::fill(m_counts, Lanes{});
        add(level.grid, level.grid.area(), 1);
    } else {
        for (const Area& area : changed) {
            add(m_grid, area, -1);
            add(level.grid, area, 1);
        }
    }
    m_grid = level.grid;
    std::vector<std::int64_t> counts;
    for (const Lanes& lanes : std::span(m_counts).first(level.tiles->size()))
        counts.push_back(std::accumulate(lanes.begin(), lanes.end(), 0));
    return counts;
}

void TileTally::add(const Grid& grid, Area area, int sign)
{
    std::vector<TileIndex> row(area.width());
    for (int y = area.top; y < area.bottom; ++y) {
        grid.readRow({area.left, y}, row);
        for (std::size_t x = 0; x < row.size(); ++x)
            m_counts[row[x]][x % Lanes().size()] += sign;
    }
}

} // namespace raywright
