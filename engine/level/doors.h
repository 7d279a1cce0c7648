#pragma once

#include "engine/level/level.h"

#include <map>

namespace raywright {

/// How far each door has slid, from 0 (shut) to 1. Doors that are not listed are shut.
using DoorOpenings = std::map<Cell, double>;

/// The direction in which a door's thin leaf runs, through the middle of its cell.
enum class DoorRun : std::uint8_t { EastWest, NorthSouth };

/// A leaf spans the gap between the walls beside it.
inline DoorRun doorRunAt(const Level& level, Cell cell)
{
    const auto hold = [&](Face face) {
        const TileKind kind = level.tileAt(neighbourOf(cell, face)).kind;
        return 2 * int(kind == TileKind::Wall) + int(kind == TileKind::Door);
    };
    return hold(Face::North) + hold(Face::South) > hold(Face::East) + hold(Face::West) ? DoorRun::NorthSouth
                                                                                       : DoorRun::EastWest;
}

} // namespace raywright
