#include "engine/level/clip.h"

#include "engine/level/cell_bits.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "engine/level/shapes.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace raywright {
namespace {

/// The part of the grid within the bounds, void but for those cells.
Grid gridOfCells(const Grid& grid, const CellSet& cells, Area bounds)
{
    if (cells.count() == std::int64_t{bounds.width()} * bounds.height())
        return reframed({.grid = grid}, bounds).grid;
    Grid piece(bounds.size());
    std::vector<TileIndex> row(bounds.width());
    std::vector<TileIndex> isTaken(row.size() + 1);
    for (int y = bounds.top; y < bounds.bottom; ++y) {
        // Marking only the runs' ends spares a loop, and a missed branch, for each of them.
        std::ranges::fill(isTaken, 0);
        for (const CellSet::Run& run : cells.runsInRows(y, y + 1))
            isTaken[run.left - bounds.left] = isTaken[run.right - bounds.left] = std::numeric_limits<TileIndex>::max();
        std::partial_sum(isTaken.begin(), isTaken.end(), isTaken.begin(), std::bit_xor<TileIndex>());
        grid.readRow({bounds.left, y}, row);
        std::ranges::transform(row, isTaken, row.begin(), std::bit_and<TileIndex>());
        piece.writeRow({0, y - bounds.top}, row);
    }
    return piece;
}

/// The commonest index round the cells among those that may be left behind.
std::optional<TileIndex> commonestAround(const Grid& grid, const CellSet& cells, const TileMask& mayBeLeft)
{
    std::vector<std::int64_t> votes(mayBeLeft.size());
    const Area near = cells.bounds().grown(1);
    const Area inside = near.intersected(grid.area());
    const CellBits fringe = CellBits(cells, near).fringe();
    std::vector<TileIndex> row(inside.width());
    for (int y = inside.top; y < inside.bottom; ++y) {
        grid.readRow({inside.left, y}, row);
        fringe.forEachInRow(y, [&](int x) {
            if (x >= inside.left && x < inside.right)
                votes[row[x - inside.left]] += mayBeLeft[row[x - inside.left]];
        });
    }
    const auto winner = std::ranges::max_element(votes);
    return *winner > 0 ? std::optional(TileIndex(winner - votes.begin())) : std::nullopt;
}

} // namespace

CellSet filledCellsOf(const Grid& grid, std::size_t kinds)
{
    TileMask content(kinds, 1);
    content[kVoid] = 0;
    return cellsMatching(grid, content, grid.area());
}

bool liesOn(const Zone& zone, const CellSet& cells)
{
    // A point on a grid line belongs to the cells on both sides.
    constexpr double hair = 1e-6;
    return std::ranges::all_of(zone.points, [&](Vec2 point) {
        return !cells.clipped(Area::between(cellAt(point - Vec2{hair, hair}), cellAt(point))).isEmpty();
    });
}

Area boundsOf(const Level& level, const CellSet& cells, std::span<const int> sprites)
{
    Area bounds = cells.bounds();
    for (const int sprite : sprites) {
        // A stray sprite far outside must not make the area larger than any level may be.
        const Cell cell = cellAt((*level.sprites)[sprite].position);
        const Cell near{std::clamp(cell.x, 0, std::max(level.grid.width() - 1, 0)),
                        std::clamp(cell.y, 0, std::max(level.grid.height() - 1, 0))};
        bounds = bounds.united(Area::between(near, near));
    }
    return bounds;
}

Clip clipOf(const Level& level, const CellSet& cells, std::span<const int> sprites)
{
    const Area bounds = boundsOf(level, cells, sprites);
    Level piece{.grid = gridOfCells(level.grid, cells, bounds), .tiles = level.tiles, .spriteTypes = level.spriteTypes};
    for (const int index : sprites) {
        Sprite sprite = (*level.sprites)[index];
        sprite.position = tidied(sprite.position - cornerOf(bounds.corner()));
        piece.sprites.edit().push_back(std::move(sprite));
    }
    for (Layer layer : level.layers) {
        layer.cells = gridOfCells(layer.cells, cells, bounds);
        piece.layers.push_back(std::move(layer));
    }
    for (Zone zone : *level.zones) {
        if (!liesOn(zone, cells))
            continue;
        std::ranges::transform(zone.points, zone.points.begin(), Isometry{.shift = Cell{} - bounds.corner()});
        piece.zones.edit().push_back(std::move(zone));
    }
    return {piece, cells.moved(Cell{} - bounds.corner())};
}

Clip clipOf(Level level)
{
    level.player.reset();
    CellSet outline = filledCellsOf(level.grid, level.tiles->size());
    for (const Layer& layer : std::span(level.layers).first(outline.isEmpty() ? level.layers.size() : 0))
        outline = outline.united(filledCellsOf(layer.cells, layer.values->size()));
    return {std::move(level), outline};
}

Clip mirrored(const Clip& clip, Axis axis)
{
    return {mirrored(clip.level, axis), mirroredCells(clip.outline, clip.level.grid.size(), axis)};
}

Clip turned(const Clip& clip, Turn turn)
{
    const Level mask = turned(painted({.grid = Grid(clip.level.grid.size())}, clip.outline, 1), turn);
    return {turned(clip.level, turn), cellsMatching(mask.grid, {0, 1}, mask.grid.area())};
}

void stampCells(Level& level, const Clip& clip, Cell corner)
{
    std::vector<TileIndex> above(clip.level.grid.width());
    std::vector<TileIndex> below(above.size());
    for (int y = 0; y < clip.level.grid.height(); ++y) {
        clip.level.grid.readRow({0, y}, above);
        level.grid.readRow(corner + Cell{0, y}, below);
        for (std::size_t x = 0; x < above.size(); ++x)
            below[x] = above[x] == kVoid ? below[x] : above[x];
        level.grid.writeRow(corner + Cell{0, y}, below);
    }
    for (const Layer& layer : clip.level.layers) {
        Grid& cells = std::ranges::find(level.layers, layer.name, &Layer::name)->cells;
        for (const CellSet::Run& run : clip.outline.runs()) {
            const Cell start{run.left, run.y};
            above.resize(run.right - run.left);
            below.resize(above.size());
            layer.cells.readRow(start, above);
            cells.readRow(corner + start, below);
            for (int x = 0; x < std::ssize(above); ++x) {
                if (above[x] != kVoid || clip.level.grid.at(start + Cell{x, 0}) != kVoid)
                    below[x] = above[x];
            }
            cells.writeRow(corner + start, below);
        }
    }
}

TileIndex backgroundAround(Level& level, const CellSet& cells)
{
    const auto commonest =
        commonestAround(level.grid, cells, maskOfTiles(level, [](const Tile& tile) { return !tile.isWallOrDoor(); }));
    return commonest ? *commonest : ensureTileOfKind(level, TileKind::Floor);
}

Level withLayersTakenAway(Level level, const CellSet& cells)
{
    if (cells.isEmpty())
        return level;
    for (Layer& layer : level.layers) {
        const auto background = commonestAround(layer.cells, cells, TileMask(layer.values->size(), 1));
        layer.cells = painted({.grid = layer.cells}, cells, background.value_or(kVoid)).grid;
    }
    return level;
}

} // namespace raywright
