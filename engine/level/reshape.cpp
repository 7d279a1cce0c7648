#include "engine/level/reshape.h"

#include "engine/level/painting.h"
#include "engine/level/regions.h"
#include "engine/level/shapes.h"

#include <algorithm>

namespace raywright {
namespace {

Grid reframedGrid(const Grid& grid, Area frame, TileIndex fill = kVoid)
{
    Grid result(frame.size(), fill);
    const Area kept = frame.intersected(grid.area());
    std::vector<TileIndex> row(kept.width());
    for (int y = kept.top; y < kept.bottom; ++y) {
        grid.readRow({kept.left, y}, row);
        result.writeRow(Cell{kept.left, y} - frame.corner(), row);
    }
    return result;
}

Grid mirroredGrid(const Grid& grid, Axis axis)
{
    Grid result = grid;
    std::vector<TileIndex> row(grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        grid.readRow({0, y}, row);
        if (axis == Axis::X)
            std::ranges::reverse(row);
        result.writeRow({0, axis == Axis::Y ? grid.height() - 1 - y : y}, row);
    }
    return result;
}

Grid turnedGrid(const Grid& grid, bool clockwise)
{
    const Size size = grid.size();
    Grid result({size.height, size.width});

    // A square at a time, so that both the rows that are read and those that are written stay in the cache.
    constexpr int side = Grid::kChunkSide;
    std::array<std::array<TileIndex, side>, side> square{};
    std::array<TileIndex, side> row{};
    forEachCell(Area::of({}, result.chunkCount()), [&](Cell chunk) {
        const Cell to{chunk.x * side, chunk.y * side};
        const Cell from = clockwise ? Cell{to.y, size.height - side - to.x} : Cell{size.width - side - to.y, to.x};
        for (int y = 0; y < side; ++y)
            grid.readRow(from + Cell{0, y}, square[y]);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                row[x] = clockwise ? square[side - 1 - x][y] : square[x][side - 1 - y];
            result.writeRow(to + Cell{0, y}, row);
        }
    });
    return result;
}

/// All that is not a cell.
void moveThings(Level& level, const Isometry& move)
{
    if (move == Isometry())
        return;
    for (Sprite& sprite : level.sprites.edit()) {
        sprite.position = move(sprite.position);
        sprite.angle = move.turned(sprite.angle);
        sprite.unaimedAngle = {move.turned(*sprite.unaimedAngle)};
    }
    for (Zone& zone : level.zones.edit())
        std::ranges::transform(zone.points, zone.points.begin(), move);
    if (level.player)
        level.player = move(*level.player);
    for (Bookmark& bookmark : level.bookmarks)
        bookmark.viewpoint.pose = move(bookmark.viewpoint.pose);
    level.frame = {level.frame->then(move)};
}

Level reshaped(Level level, const Isometry& move, const auto& reshape)
{
    level.grid = reshape(level.grid);
    for (Layer& layer : level.layers)
        layer.cells = reshape(layer.cells);
    moveThings(level, move);
    return level;
}

} // namespace

Level reframed(const Level& level, Area frame, TileIndex fill)
{
    if (frame == level.grid.area())
        return level;
    Level result = level;
    result.grid = reframedGrid(level.grid, frame, fill);
    for (Layer& layer : result.layers)
        layer.cells = reframedGrid(layer.cells, frame);

    const auto fallsOut = [&](Vec2 position) {
        return level.grid.contains(cellAt(position)) && !frame.contains(cellAt(position));
    };
    std::erase_if(result.sprites.edit(), [&](const Sprite& sprite) { return fallsOut(sprite.position); });
    std::erase_if(result.zones.edit(), [&](const Zone& zone) { return zone.cell() && fallsOut(zone.points[0]); });
    if (result.player && fallsOut(result.player->position))
        result.player.reset();
    moveThings(result, {.shift = Cell{} - frame.corner()});
    return result;
}

Level mirrored(const Level& level, Axis axis)
{
    const Size size = level.grid.size();
    const Isometry move = axis == Axis::X ? Isometry{.east = {-1, 0}, .shift = {size.width, 0}}
                                          : Isometry{.south = {0, -1}, .shift = {0, size.height}};
    return reshaped(level, move, [&](const Grid& grid) { return mirroredGrid(grid, axis); });
}

Level turned(const Level& level, Turn turn)
{
    const Size size = level.grid.size();
    const bool clockwise = turn == Turn::Clockwise;
    const Isometry move =
        clockwise ? Isometry{{0, 1}, {-1, 0}, {size.height, 0}} : Isometry{{0, -1}, {1, 0}, {0, size.width}};
    return reshaped(level, move, [&](const Grid& grid) { return turnedGrid(grid, clockwise); });
}

bool lieAlike(const Level& level, const Level& other)
{
    return level.frame->east == other.frame->east && level.frame->south == other.frame->south;
}

bool isSameVersion(const Level& level, const Level& other)
{
    return lieAlike(level, other) && level == other;
}

Area areaWithin(const Level& level, const Level& other)
{
    return level.frame->inverse().then(*other.frame)(level.grid.area());
}

Level laidOver(Level level, const Level& other, Area area)
{
    const auto remaining = [&] { return level.frame->inverse().then(*other.frame); };
    if (remaining().east.x == 0)
        level = turned(level, Turn::Clockwise);
    if (remaining().east.x < 0)
        level = mirrored(level, Axis::X);
    if (remaining().south.y < 0)
        level = mirrored(level, Axis::Y);
    return reframed(level, remaining().inverse()(area));
}

Area contentArea(const Level& level)
{
    Area content;
    const auto isContent = [](TileIndex tile) { return tile != kVoid; };
    std::vector<TileIndex> row(level.grid.width());
    for (int y = 0; y < level.grid.height(); ++y) {
        level.grid.readRow({0, y}, row);
        const int left = int(std::ranges::find_if(row, isContent) - row.begin());
        const int right = int(row.rend() - std::find_if(row.rbegin(), row.rend(), isContent));
        content = content.united({left, y, right, y + 1});
    }
    const auto include = [&](Vec2 position) { content = content.united(Area::of(cellAt(position), {1, 1})); };
    for (const Sprite& sprite : *level.sprites)
        include(sprite.position);
    if (level.player)
        include(level.player->position);
    return content.intersected(level.grid.area());
}

Level withClosedBorder(const Level& level, TileIndex wall)
{
    std::vector<CellSet::Run> open;
    forEachCell(boxCells(level.grid.area(), Fill::Outline), [&](Cell cell) {
        if (level.tileAt(cell).isWalkable())
            open.push_back({cell.y, cell.x, cell.x + 1});
    });
    const Level edged = painted(level, CellSet(std::move(open)), wall);
    return painted(edged, cellsMatchingBeside(edged.grid, maskOfTile(level, kVoid), maskOfWalkable(level)), wall);
}

} // namespace raywright
