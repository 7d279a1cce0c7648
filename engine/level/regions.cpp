#include "engine/level/regions.h"

#include <algorithm>

namespace raywright {

TileMask maskOfTile(const Level& level, TileIndex tile)
{
    TileMask mask(level.tiles->size());
    mask[tile] = 1;
    return mask;
}

TileMask maskOfKind(const Level& level, TileKind kind)
{
    TileMask mask;
    for (const Tile& tile : *level.tiles)
        mask.push_back(tile.kind == kind);
    return mask;
}

CellSet cellsMatching(const Grid& grid, const TileMask& mask, Area area)
{
    area = area.intersected(grid.area());
    std::vector<CellSet::Run> runs;
    std::vector<TileIndex> row(area.width());
    std::vector<int> edges(row.size() + 2);
    for (int y = area.top; y < area.bottom; ++y) {
        grid.readRow({area.left, y}, row);
        // Without a branch, as on a noisy level it would be mispredicted at every other cell.
        std::size_t found = 0;
        for (int x = 0; x < area.width(); ++x) {
            edges[found] = area.left + x;
            found += mask[row[x]] ^ (found & 1);
        }
        edges[found] = area.right;
        for (std::size_t edge = 0; edge < found; edge += 2)
            runs.push_back({y, edges[edge], edges[edge + 1]});
    }
    return CellSet(std::move(runs));
}

CellSet connectedPart(const CellSet& cells, Cell start)
{
    const auto all = cells.runs();
    std::vector<bool> reached(all.size());
    std::vector<const CellSet::Run*> waiting;
    const auto reach = [&](int y, int left, int right) {
        const auto row = cells.runsInRows(y, y + 1);
        for (auto run = std::ranges::upper_bound(row, left, {}, &CellSet::Run::right);
             run != row.end() && run->left < right; ++run) {
            if (const auto index = std::size_t(&*run - all.data()); !reached[index]) {
                reached[index] = true;
                waiting.push_back(&*run);
            }
        }
    };
    reach(start.y, start.x, start.x + 1);
    while (!waiting.empty()) {
        const CellSet::Run run = *waiting.back();
        waiting.pop_back();
        reach(run.y - 1, run.left, run.right);
        reach(run.y + 1, run.left, run.right);
    }

    std::vector<CellSet::Run> part;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (reached[index])
            part.push_back(all[index]);
    }
    return CellSet(std::move(part));
}

CellSet sameTileCells(const Level& level, Cell cell)
{
    if (!level.grid.contains(cell))
        return {};
    return cellsMatching(level.grid, maskOfTile(level, level.grid.at(cell)), level.grid.area());
}

CellSet floodCells(const Level& level, Cell cell)
{
    // Most floods are small, so look near the cell before reading the whole of a large level.
    const Area near = Area::between(cell, cell).grown(Grid::kChunkSide);
    CellSet part = connectedPart(cellsMatching(level.grid, maskOfTile(level, level.grid.at(cell)), near), cell);
    if (part.clipped(near.grown(-1)) == part)
        return part;
    return connectedPart(sameTileCells(level, cell), cell);
}

} // namespace raywright
