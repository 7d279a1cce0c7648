#include "engine/level/regions.h"

namespace raywright {

CellBits bitsMatching(const Grid& grid, const TileMask& mask, Area area)
{
    area = area.intersected(grid.area());
    CellBits bits(area);
    std::vector<TileIndex> row(area.width());
    for (int y = area.top; y < area.bottom; ++y) {
        grid.readRow({area.left, y}, row);
        bits.setRow(y, [&](int place) { return mask[row[place]]; });
    }
    return bits;
}

TileMask maskOfTile(const Level& level, TileIndex tile)
{
    TileMask mask(level.tiles->size());
    mask[tile] = 1;
    return mask;
}

TileMask maskOfTiles(const Level& level, const std::function<bool(const Tile&)>& matches)
{
    TileMask mask;
    std::ranges::transform(*level.tiles, std::back_inserter(mask), matches);
    return mask;
}

TileMask maskOfKind(const Level& level, TileKind kind)
{
    return maskOfTiles(level, [kind](const Tile& tile) { return tile.kind == kind; });
}

TileMask maskOfWalkable(const Level& level)
{
    return maskOfTiles(level, &Tile::isWalkable);
}

CellSet cellsMatching(const Grid& grid, const TileMask& mask, Area area)
{
    return bitsMatching(grid, mask, area).cells();
}

CellSet cellsMatchingBeside(const Grid& grid, const TileMask& mask, const TileMask& beside)
{
    return bitsMatching(grid, beside, grid.area()).fringe().intersected(bitsMatching(grid, mask, grid.area())).cells();
}

CellSet connectedPart(const CellSet& cells, Cell start)
{
    return CellBits(cells, cells.bounds()).joinedTo(start).cells();
}

CellSet floodCells(const Level& level, Cell cell)
{
    // Most floods are small, so look near the cell before reading the whole of a large level.
    const Area near = Area::between(cell, cell).grown(Grid::kChunkSide);
    const TileMask mask = maskOfTile(level, level.grid.at(cell));
    CellSet part = bitsMatching(level.grid, mask, near).joinedTo(cell).cells();
    if (part.clipped(near.grown(-1)) == part)
        return part;
    return bitsMatching(level.grid, mask, level.grid.area()).joinedTo(cell).cells();
}

} // namespace raywright
