#include "engine/level/grid.h"

#include "engine/level/stopping.h"

#include <algorithm>
#include <ranges>

namespace raywright {
namespace {

/// Cuts a row of cells at the grid's edges and between chunks, and visits each piece's first cell and length.
template <typename Visit>
void forEachRun(const Grid& grid, Cell start, std::size_t count, const Visit& visit)
{
    throwIfStopped();
    const Area row = Area::of(start, {int(count), 1}).intersected(grid.area());
    for (int x = row.left; x < row.right;) {
        const int end = std::min(row.right, (x | (Grid::kChunkSide - 1)) + 1);
        visit(Cell{x, row.top}, std::size_t(end - x));
        x = end;
    }
}

} // namespace

Grid::Grid(Size size, TileIndex fill) : m_size(size), m_chunksAcross((size.width + kChunkSide - 1) >> kChunkBits)
{
    m_chunks.edit().resize(std::size_t(m_chunksAcross) * chunkCount().height);
    if (fill != kVoid)
        this->fill(area(), fill);
}

void Grid::set(Cell cell, TileIndex tile)
{
    if (contains(cell) && at(cell) != tile)
        m_chunks.edit()[chunkIndex(cell)].edit()[indexInChunk(cell)] = tile;
}

void Grid::fill(Area area, TileIndex tile)
{
    area = area.intersected(this->area());
    const std::vector<TileIndex> row(area.width(), tile);
    for (int y = area.top; y < area.bottom; ++y)
        writeRow({area.left, y}, row);
}

void Grid::readRow(Cell start, std::span<TileIndex> tiles) const
{
    std::ranges::fill(tiles, kVoid);
    forEachRun(*this, start, tiles.size(), [&](Cell first, std::size_t count) {
        std::copy_n(&(*chunkAt(first))[indexInChunk(first)], count, &tiles[first.x - start.x]);
    });
}

void Grid::writeRow(Cell start, std::span<const TileIndex> tiles)
{
    forEachRun(*this, start, tiles.size(), [&](Cell first, std::size_t count) {
        const TileIndex* run = &tiles[first.x - start.x];
        if (!std::equal(run, run + count, &(*chunkAt(first))[indexInChunk(first)]))
            std::copy_n(run, count, &m_chunks.edit()[chunkIndex(first)].edit()[indexInChunk(first)]);
    });
}

Grid renumbered(Grid grid, std::span<const TileIndex> indexes)
{
    if (std::ranges::equal(indexes, std::views::iota(std::size_t{0}, indexes.size())))
        return grid;
    std::vector<TileIndex> row(grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        grid.readRow({0, y}, row);
        for (TileIndex& cell : row)
            cell = indexes[cell];
        grid.writeRow({0, y}, row);
    }
    return grid;
}

std::vector<Area> changedAreas(const Grid& before, const Grid& after)
{
    if (before.isSameAs(after))
        return {};
    if (before.size() != after.size())
        return {before.area().united(after.area())};

    std::vector<Area> areas;
    forEachCell(Area::of({}, after.chunkCount()), [&](Cell chunk) {
        const Cell corner{chunk.x * Grid::kChunkSide, chunk.y * Grid::kChunkSide};
        if (!before.chunkAt(corner).isSameAs(after.chunkAt(corner)))
            areas.push_back(Area::of(corner, {Grid::kChunkSide, Grid::kChunkSide}).intersected(after.area()));
    });
    return areas;
}

} // namespace raywright
