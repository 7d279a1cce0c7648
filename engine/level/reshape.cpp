#include "engine/level/reshape.h"

#include "engine/level/painting.h"
#include "engine/level/regions.h"
#include "engine/level/shapes.h"

#include <algorithm>

namespace raywright {
namespace {

template <typename Move>
void moveEverything(Level& level, const Move& move)
{
    for (Sprite& sprite : level.sprites.edit()) {
        const Pose pose = move(Pose{sprite.position, sprite.angle});
        sprite.position = pose.position;
        sprite.angle = pose.angle;
    }
    if (level.player)
        level.player = move(*level.player);
    for (Bookmark& bookmark : level.bookmarks)
        bookmark.viewpoint.pose = move(bookmark.viewpoint.pose);
}

} // namespace

Level reframed(const Level& level, Area frame, TileIndex fill)
{
    if (frame == level.grid.area())
        return level;

    Level result = level;
    result.grid = Grid(frame.size(), fill);
    const Area kept = frame.intersected(level.grid.area());
    std::vector<TileIndex> row(kept.width());
    for (int y = kept.top; y < kept.bottom; ++y) {
        level.grid.readRow({kept.left, y}, row);
        result.grid.writeRow(Cell{kept.left, y} - frame.corner(), row);
    }

    const auto fallsOut = [&](Vec2 position) {
        return level.grid.contains(cellAt(position)) && !frame.contains(cellAt(position));
    };
    std::erase_if(result.sprites.edit(), [&](const Sprite& sprite) { return fallsOut(sprite.position); });
    if (result.player && fallsOut(result.player->position))
        result.player.reset();
    if (frame.corner() != Cell{})
        moveEverything(result, [&](Pose pose) {
            return Pose{tidied(pose.position - cornerOf(frame.corner())), pose.angle};
        });
    return result;
}

Level mirrored(const Level& level, Axis axis)
{
    Level result = level;
    const Size size = level.grid.size();
    std::vector<TileIndex> row(size.width);
    for (int y = 0; y < size.height; ++y) {
        level.grid.readRow({0, y}, row);
        if (axis == Axis::X)
            std::ranges::reverse(row);
        result.grid.writeRow({0, axis == Axis::Y ? size.height - 1 - y : y}, row);
    }
    moveEverything(result, [&](Pose pose) {
        const auto [x, y] = pose.position;
        return axis == Axis::X ? Pose{tidied({size.width - x, y}), tidied(normalisedAngle(180 - pose.angle))}
                               : Pose{tidied({x, size.height - y}), tidied(normalisedAngle(-pose.angle))};
    });
    return result;
}

Level turned(const Level& level, Turn turn)
{
    Level result = level;
    const Size size = level.grid.size();
    const bool clockwise = turn == Turn::Clockwise;
    result.grid = Grid({size.height, size.width});
    // A square at a time, so that both the rows that are read and those that are written stay in the cache.
    constexpr int side = Grid::kChunkSide;
    std::array<std::array<TileIndex, side>, side> square{};
    std::array<TileIndex, side> row{};
    forEachCell(Area::of({}, result.grid.chunkCount()), [&](Cell chunk) {
        const Cell to{chunk.x * side, chunk.y * side};
        const Cell from = clockwise ? Cell{to.y, size.height - side - to.x} : Cell{size.width - side - to.y, to.x};
        for (int y = 0; y < side; ++y)
            level.grid.readRow(from + Cell{0, y}, square[y]);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                row[x] = clockwise ? square[side - 1 - x][y] : square[x][side - 1 - y];
            result.grid.writeRow(to + Cell{0, y}, row);
        }
    });
    moveEverything(result, [&](Pose pose) {
        const auto [x, y] = pose.position;
        return Pose{tidied(clockwise ? Vec2{size.height - y, x} : Vec2{y, size.width - x}),
                    tidied(normalisedAngle(pose.angle + (clockwise ? 90 : -90)))};
    });
    return result;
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
