#include "engine/level/clip.h"

#include "engine/level/cell_bits.h"
#include "engine/level/limits.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "engine/level/shapes.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <numeric>

namespace raywright {
namespace {

bool isSamePicture(const Surface& a, const Surface& b)
{
    const auto withoutPlace = [](Surface surface) {
        surface.path = (std::filesystem::path(surface.folder) / surface.path).lexically_normal().string();
        surface.folder.clear();
        return surface;
    };
    return a == b || (a.kind == Surface::Kind::Image && withoutPlace(a) == withoutPlace(b));
}

bool looksTheSame(const Tile& a, const Tile& b)
{
    return a.kind == b.kind && a.properties == b.properties && isSamePicture(a.texture, b.texture)
           && isSamePicture(a.floor, b.floor) && isSamePicture(a.ceiling, b.ceiling)
           && std::ranges::equal(a.faces, b.faces, isSamePicture);
}

TileIndex adoptTile(Level& level, const Tile& tile)
{
    if (const auto namesake = findTile(level, tile.symbol); namesake && looksTheSame(level.tile(*namesake), tile))
        return *namesake;
    const auto twin = std::ranges::find_if(*level.tiles, [&](const Tile& own) { return looksTheSame(own, tile); });
    if (twin != level.tiles->end())
        return TileIndex(twin - level.tiles->begin());
    return std::ssize(*level.tiles) < kMaxTiles ? addTile(level, tile)
                                                : firstTileOfKind(level, tile.kind).value_or(kVoid);
}

std::string adoptSpriteType(Level& level, SpriteType type)
{
    for (const SpriteType& own : *level.spriteTypes) {
        const bool isTwin = isSamePicture(own.texture, type.texture) && own.width == type.width
                            && own.height == type.height && own.lift == type.lift && own.solid == type.solid
                            && own.properties == type.properties;
        if (isTwin && own.name.starts_with(type.name))
            return own.name;
    }
    // A symbol or number means something only in the level that it came from.
    type.symbol = 0;
    type.id.reset();
    return addSpriteType(level, std::move(type));
}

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

} // namespace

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
    return {piece, cells.moved(Cell{} - bounds.corner())};
}

Clip clipOf(Level level)
{
    TileMask content(level.tiles->size(), 1);
    content[kVoid] = 0;
    level.player.reset();
    const CellSet outline = cellsMatching(level.grid, content, level.grid.area());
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

Clip adoptPalette(Level& level, Clip clip)
{
    if (clip.level.tiles != level.tiles) {
        const std::vector<std::int64_t> counts = tileCounts(clip.level);
        std::vector<TileIndex> adopted(counts.size());
        for (std::size_t tile = 1; tile < counts.size(); ++tile) {
            if (counts[tile] > 0)
                adopted[tile] = adoptTile(level, clip.level.tile(TileIndex(tile)));
        }
        std::vector<TileIndex> row(clip.level.grid.width());
        for (int y = 0; y < clip.level.grid.height(); ++y) {
            clip.level.grid.readRow({0, y}, row);
            for (TileIndex& cell : row)
                cell = adopted[cell];
            clip.level.grid.writeRow({0, y}, row);
        }
    }

    std::map<std::string, std::string> names;
    for (Sprite& sprite : clip.level.sprites.edit()) {
        const auto [name, isNew] = names.emplace(sprite.type, sprite.type);
        if (const SpriteType* type = isNew ? findSpriteType(clip.level, sprite.type) : nullptr)
            name->second = adoptSpriteType(level, *type);
        sprite.type = name->second;
        sprite.originIndex.reset();
    }
    clip.level.tiles = level.tiles;
    clip.level.spriteTypes = level.spriteTypes;
    return clip;
}

void stampCells(Grid& grid, const Clip& clip, Cell corner)
{
    std::vector<TileIndex> above(clip.level.grid.width());
    std::vector<TileIndex> below(above.size());
    for (int y = 0; y < clip.level.grid.height(); ++y) {
        clip.level.grid.readRow({0, y}, above);
        grid.readRow(corner + Cell{0, y}, below);
        for (std::size_t x = 0; x < above.size(); ++x)
            below[x] = above[x] == kVoid ? below[x] : above[x];
        grid.writeRow(corner + Cell{0, y}, below);
    }
}

TileIndex backgroundAround(Level& level, const CellSet& cells)
{
    std::vector<std::int64_t> votes(level.tiles->size());
    const Area near = cells.bounds().grown(1);
    const Area inside = near.intersected(level.grid.area());
    const CellBits fringe = CellBits(cells, near).fringe();
    std::vector<TileIndex> row(inside.width());
    for (int y = inside.top; y < inside.bottom; ++y) {
        level.grid.readRow({inside.left, y}, row);
        fringe.forEachInRow(y, [&](int x) {
            if (x >= inside.left && x < inside.right)
                ++votes[row[x - inside.left]];
        });
    }
    for (std::size_t tile = 0; tile < votes.size(); ++tile)
        votes[tile] = level.tile(TileIndex(tile)).isWallOrDoor() ? 0 : votes[tile];
    const auto winner = std::ranges::max_element(votes);
    return *winner > 0 ? TileIndex(winner - votes.begin()) : ensureTileOfKind(level, TileKind::Floor);
}

} // namespace raywright
