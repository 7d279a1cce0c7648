#include "engine/world/panels.h"

#include "engine/level/doors.h"

namespace raywright {
namespace {

bool isThinWall(const Tile& tile)
{
    return tile.kind == TileKind::Wall && tile.shape == WallShape::Thin;
}

Panel diagonalAt(const Level& level, Cell cell)
{
    const auto isWall = [&](int x, int y) { return level.tileAt(cell + Cell{x, y}).isWallOrDoor(); };
    // How well a corner suits as the one that the wall passes by, or as one of its ends.
    const auto asBack = [&](int x, int y) { return 4 * int(isWall(x, 0) && isWall(0, y)); };
    const auto asEnd = [&](int x, int y) {
        const Tile& next = level.tileAt(cell + Cell{x, y});
        return int(next.isWallOrDoor()) + int(next.kind == TileKind::Wall && next.shape == WallShape::Diagonal);
    };
    const int rising = asBack(-1, -1) + asBack(1, 1) + asEnd(-1, 1) + asEnd(1, -1);
    const int falling = asBack(-1, 1) + asBack(1, -1) + asEnd(-1, -1) + asEnd(1, 1);
    const Vec2 corner = cornerOf(cell);
    return rising > falling ? Panel{corner + Vec2{0, 1}, corner + Vec2{1, 0}} : Panel{corner, corner + Vec2{1, 1}};
}

Panels thinWallAt(const Level& level, Cell cell)
{
    const auto runsEastWest = [&](Cell at) { return doorRunAt(level, at) == DoorRun::EastWest; };
    const Cell along = runsEastWest(cell) ? Cell{1, 0} : Cell{0, 1};
    const Cell across{along.y, along.x};
    const auto isWall = [&](Cell at) { return level.tileAt(at).isWallOrDoor(); };
    // Two that run side by side stay apart.
    const auto runsThrough = [&](Cell at) { return isWall(at - along) && isWall(at + along); };
    const auto joins = [&](Cell next) {
        return isThinWall(level.tileAt(next))
               && (runsEastWest(next) != runsEastWest(cell) || !runsThrough(next) || !runsThrough(cell));
    };
    const auto arms = [&](Cell step, bool back, bool forth) {
        return Panel{centreOf(cell) - cornerOf(step) * (back ? 0.5 : 0),
                     centreOf(cell) + cornerOf(step) * (forth ? 0.5 : 0)};
    };
    const bool joinsBack = joins(cell - across);
    const bool joinsForth = joins(cell + across);
    if (!joinsBack && !joinsForth)
        return {{arms(along, true, true)}, 1};
    return {{arms(along, isWall(cell - along), isWall(cell + along)), arms(across, joinsBack, joinsForth)}, 2};
}

} // namespace

std::optional<double> Panel::crossing(Vec2 origin, Vec2 direction) const
{
    const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
    const Vec2 run = to - from;
    const double slant = cross(direction, run);
    if (slant == 0)
        return std::nullopt;
    // A ray through the very joint of two panels meets one of them, however it rounds.
    constexpr double overlap = 1e-9;
    const double along = cross(from - origin, direction) / slant;
    return along >= -overlap && along <= 1 + overlap ? std::optional(cross(from - origin, run) / slant) : std::nullopt;
}

Panels panelsAt(const Level& level, Cell cell)
{
    const Tile& tile = level.tileAt(cell);
    if (tile.kind == TileKind::Door) {
        const Vec2 half = doorRunAt(level, cell) == DoorRun::EastWest ? Vec2{0.5, 0} : Vec2{0, 0.5};
        return {{Panel{centreOf(cell) - half, centreOf(cell) + half}}, 1};
    }
    if (tile.kind != TileKind::Wall || tile.shape == WallShape::Block)
        return {};
    return tile.shape == WallShape::Thin ? thinWallAt(level, cell) : Panels{{diagonalAt(level, cell)}, 1};
}

} // namespace raywright
