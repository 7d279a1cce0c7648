#pragma once

#include "engine/render/shot.h"

#include <stop_token>
#include <vector>

namespace raywright {

/// A number for each cell of an area, in two bytes each.
struct CellValues {
    static constexpr int kNone = -1;

    explicit CellValues(Area cells = {}) : area(cells), codes(std::size_t(cells.width()) * cells.height()) {}

    int at(Cell cell) const
    {
        const int code = area.contains(cell) ? codes[placeOf(cell)] : 0;
        return code == 0 ? kNone : (code - 1) * unit;
    }
    /// Once a cell. Numbers that would not fit make all of them coarser.
    void set(Cell cell, int value);
    std::size_t placeOf(Cell cell) const { return std::size_t(cell.y - area.top) * area.width() + cell.x - area.left; }

    Area area;
    std::vector<std::uint16_t> codes;
    /// Numbers are rounded down to a multiple of this.
    int unit = 1;
    int highest = 0;
    /// How many cells have a number above 0.
    int marked = 0;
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
