#include "engine/level/painting.h"

#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "engine/level/shapes.h"

#include <algorithm>

namespace raywright {
namespace {

std::uint32_t scatter(Cell cell, std::uint32_t seed)
{
    std::uint32_t bits = std::uint32_t(cell.x) * 0x9e3779b1U + std::uint32_t(cell.y) * 0x85ebca6bU + seed;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 12) * 0x297a2d39U;
    return bits ^ bits >> 15;
}

/// Replaces each cell's tile by what `change` makes of it, a row at a time.
template <typename Change>
void changeCells(Grid& grid, const CellSet& cells, const Change& change)
{
    const CellSet inside = cells.clipped(grid.area());
    std::vector<TileIndex> row;
    for (int y = inside.bounds().top; y < inside.bounds().bottom; ++y) {
        const auto runs = inside.runsInRows(y, y + 1);
        if (runs.empty())
            continue;
        const int left = runs.front().left;
        row.resize(runs.back().right - left);
        grid.readRow({left, y}, row);
        for (const CellSet::Run& run : runs) {
            for (int x = run.left; x < run.right; ++x)
                row[x - left] = change(Cell{x, y}, row[x - left]);
        }
        grid.writeRow({left, y}, row);
    }
}

/// The open floor that a room is being drawn on, as against the floor of other rooms that it overlaps.
/// The result holds only for the cells of the outline.
CellBits groundUnder(const Level& level, Area area, const CellSet& outline)
{
    if (area.intersected(level.grid.area()) != area
        || !cellsMatching(level.grid, maskOfTile(level, kVoid), area).isEmpty())
        return CellBits(Area{});
    CellBits ground = bitsMatching(level.grid, maskOfKind(level, TileKind::Floor), area.grown(Grid::kChunkSide));
    CellBits unseen = ground;
    forEachCell(outline, [&](Cell cell) {
        if (unseen.contains(cell) && unseen.removeJoinedTo(cell).grown(1).intersected(area) != area)
            ground.removeJoinedTo(cell);
    });
    return ground;
}

} // namespace

Level painted(Level level, const CellSet& cells, std::span<const TileIndex> tiles, std::uint32_t seed)
{
    if (tiles.size() == 1)
        return painted(std::move(level), cells, tiles.front());
    if (!tiles.empty())
        changeCells(level.grid, cells, [&](Cell cell, TileIndex) { return tiles[scatter(cell, seed) % tiles.size()]; });
    return level;
}

Level painted(Level level, const CellSet& cells, TileIndex tile)
{
    changeCells(level.grid, cells, [tile](Cell, TileIndex) { return tile; });
    return level;
}

Level erased(Level level, const CellSet& cells)
{
    const TileIndex floor = ensureTileOfKind(level, TileKind::Floor);
    changeCells(level.grid, cells, [floor](Cell, TileIndex tile) { return tile == kVoid ? kVoid : floor; });
    const auto isErased = [&](const Zone& zone) { return zone.cell() && cells.contains(*zone.cell()); };
    if (std::ranges::any_of(*level.zones, isErased))
        std::erase_if(level.zones.edit(), isErased);
    const std::vector<int> sprites = spritesOn(level, cells);
    return withoutSprites(std::move(level), sprites);
}

std::vector<int> spritesOn(const Level& level, const CellSet& cells)
{
    std::vector<int> found;
    for (int index = 0; index < std::ssize(*level.sprites); ++index) {
        const Cell cell = cellAt((*level.sprites)[index].position);
        if (cells.bounds().contains(cell) && cells.contains(cell))
            found.push_back(index);
    }
    return found;
}

Level withoutSprites(Level level, std::span<const int> sprites)
{
    if (sprites.empty())
        return level;
    std::vector<Sprite> kept;
    for (int index = 0; index < std::ssize(*level.sprites); ++index) {
        if (!std::ranges::binary_search(sprites, index))
            kept.push_back((*level.sprites)[index]);
    }
    level.sprites = std::move(kept);
    return level;
}

RoomCells roomCells(const Level& level, Area area)
{
    const CellSet outline = boxCells(area, Fill::Outline);
    const CellBits ground = groundUnder(level, area, outline);
    std::vector<CellSet::Run> walls;
    forEachCell(outline, [&](Cell cell) {
        if (level.grid.at(cell) == kVoid || ground.contains(cell))
            walls.push_back({cell.y, cell.x, cell.x + 1});
    });
    return {.walls = CellSet(std::move(walls)), .floor = CellSet(area.grown(-1))};
}

} // namespace raywright
