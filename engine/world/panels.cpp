#include "engine/world/panels.h"

#include "engine/level/doors.h"

namespace raywright {
namespace {

bool isThinWall(const Tile& tile)
{
    return tile.kind == TileKind::Wall && tile.shape == WallShape::Thin;
}

bool isDoorAlong(const Level& level, Cell cell, Cell axis)
{
    return level.tileAt(cell).kind == TileKind::Door && (doorRunAt(level, cell) == DoorRun::EastWest) == (axis.x != 0);
}

/// The corner in that direction, or the middle of a side beside it, where a thin wall or a door's leaf arrives.
Vec2 endOfDiagonal(const Level& level, Cell cell, Cell corner)
{
    for (const Cell step : {Cell{corner.x, 0}, Cell{0, corner.y}}) {
        if (isThinWall(level.tileAt(cell + step)) || isDoorAlong(level, cell + step, step))
            return centreOf(cell) + cornerOf(step) * 0.5;
    }
    return centreOf(cell) + cornerOf(corner) * 0.5;
}

Panel diagonalAt(const Level& level, Cell cell)
{
    const auto isWall = [&](int x, int y) { return level.tileAt(cell + Cell{x, y}).isWallOrDoor(); };
    // How well a corner suits as the one that the wall passes by, or as one of its ends.
    const auto asBack = [&](int x, int y) { return 4 * int(isWall(x, 0) && isWall(0, y)); };
    const auto asEnd = [&](int x, int y) {
        const Tile& next = level.tileAt(cell + Cell{x, y});
        const bool goesOn = next.kind == TileKind::Wall && next.shape == WallShape::Diagonal;
        const bool standsFree = !isWall(x, 0) && !isWall(0, y);
        return int(next.isWallOrDoor()) + int(goesOn) + 4 * int(goesOn && standsFree);
    };
    const int rising = asBack(-1, -1) + asBack(1, 1) + asEnd(-1, 1) + asEnd(1, -1);
    const int falling = asBack(-1, 1) + asBack(1, -1) + asEnd(-1, -1) + asEnd(1, 1);
    const int down = rising > falling ? -1 : 1;
    const Vec2 west = endOfDiagonal(level, cell, {-1, -down});
    const Vec2 east = endOfDiagonal(level, cell, {1, down});
    return west.x == east.x && west.y > east.y ? Panel{east, west} : Panel{west, east};
}

/// The step along which a thin wall runs from wall to wall, if one way suits better than the other. Blocks hold best.
std::optional<Cell> throughStepOf(const Level& level, Cell cell)
{
    const auto hold = [&](Cell step) {
        const Tile& back = level.tileAt(cell - step);
        const Tile& forth = level.tileAt(cell + step);
        return back.isWallOrDoor() && forth.isWallOrDoor() ? 3 - int(isThinWall(back)) - int(isThinWall(forth)) : 0;
    };
    const int lead = hold({1, 0}) - hold({0, 1});
    return lead == 0 ? std::nullopt : std::optional(Cell{int(lead > 0), int(lead < 0)});
}

Panels thinWallAt(const Level& level, Cell cell)
{
    const std::optional<Cell> through = throughStepOf(level, cell);
    // One that runs through keeps clear of any wall that runs beside it, up to where that ends.
    const auto reaches = [&](Cell axis, Cell next) {
        const Tile& tile = level.tileAt(next);
        if (!tile.isWallOrDoor() || through.value_or(axis) == axis)
            return tile.isWallOrDoor();
        if (tile.kind == TileKind::Door)
            return isDoorAlong(level, next, axis);
        if (tile.shape == WallShape::Block) {
            const Cell run{axis.y, axis.x};
            return !level.tileAt(next - run).isWallOrDoor() || !level.tileAt(next + run).isWallOrDoor();
        }
        return tile.shape == WallShape::Diagonal || throughStepOf(level, next) != through;
    };
    const auto whole = [&](Cell axis) {
        return Panel{centreOf(cell) - cornerOf(axis) * 0.5, centreOf(cell) + cornerOf(axis) * 0.5};
    };
    Panels panels;
    Cell lastAxis{1, 0};
    for (const Cell axis : {Cell{1, 0}, Cell{0, 1}}) {
        const Panel arms{reaches(axis, cell - axis) ? whole(axis).from : centreOf(cell),
                         reaches(axis, cell + axis) ? whole(axis).to : centreOf(cell)};
        if (arms.from != arms.to) {
            panels.list[panels.count++] = arms;
            lastAxis = axis;
        }
    }
    return panels.count == 2 ? panels : Panels{{whole(lastAxis)}, 1};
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
