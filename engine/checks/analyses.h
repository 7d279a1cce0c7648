#pragma once

#include "engine/render/shot.h"

#include <stop_token>
#include <vector>

namespace raywright {

/// A number for each cell of an area, in reading order.
struct CellValues {
    static constexpr int kNone = -1;

    Area area;
    std::vector<int> values;

    int at(Cell cell) const { return area.contains(cell) ? values[placeOf(cell)] : kNone; }
    std::size_t placeOf(Cell cell) const { return std::size_t(cell.y - area.top) * area.width() + cell.x - area.left; }
};

/// 1 where the player can walk, and 0 on the floor and doors that are out of reach.
CellValues reachability(const Level& level, const std::stop_token& stop = {});
/// Steps from the player's cell, side to side and through doors.
CellValues walkingDistances(const Level& level, const std::stop_token& stop = {});
/// 1 in the cells that the rays of the game's frame cross or hit.
CellValues visibility(const Shot& shot, const std::stop_token& stop = {});

/// A place on open ground from which the cell is in plain view; nothing in a level without floor.
std::optional<Pose> vantageOf(const Level& level, Cell cell);

} // namespace raywright
