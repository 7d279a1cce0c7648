#pragma once

#include "engine/cast/caster_tuning.h"
#include "engine/level/doors.h"
#include "engine/level/level.h"

namespace raywright {

class OpenBlocks;

/// A level as rays meet it. It refers to what it was made from.
struct Terrain {
    const Level& level;
    const DoorOpenings& doors;
    /// What void, and everything past the grid, is to a ray: Void or Wall.
    TileKind outside = TileKind::Void;
    CasterTuning tuning;
    /// Speeds up long rays, and changes no result.
    const OpenBlocks* openBlocks = nullptr;
    /// A caster may give up past this depth.
    double reach = HUGE_VAL;

    TileKind kindAt(Cell cell) const
    {
        const TileKind kind = level.tileAt(cell).kind;
        return kind == TileKind::Void ? outside : kind;
    }

    /// A leaf slides east or south: it covers its cell from this fraction onwards.
    double openingAt(Cell door) const
    {
        const auto found = doors.find(door);
        return found == doors.end() ? 0 : std::clamp(found->second, 0.0, 1.0);
    }

    /// The cell that rays from a point start in. A point on the very edge of a wall is outside it.
    Cell startingCell(Vec2 point) const
    {
        const Cell cell = cellAt(point);
        const Cell onLine{int(point.x == cell.x), int(point.y == cell.y)};
        if (onLine == Cell{})
            return cell;
        for (const Cell back : {Cell{}, Cell{onLine.x, 0}, Cell{0, onLine.y}, onLine}) {
            if (kindAt(cell - back) != TileKind::Wall)
                return cell - back;
        }
        return cell;
    }

    /// Whether a ray in this cell, heading this way, has left the grid for good.
    bool isLeaving(Cell cell, Cell step) const
    {
        return (cell.x < 0 && step.x <= 0) || (cell.x >= level.grid.width() && step.x >= 0)
               || (cell.y < 0 && step.y <= 0) || (cell.y >= level.grid.height() && step.y >= 0);
    }
};

} // namespace raywright
