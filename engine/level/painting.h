#pragma once

#include "engine/level/cell_set.h"
#include "engine/level/level.h"

#include <span>

namespace raywright {

/// Several tiles are mixed at random. The seed and the cell decide, so a shape keeps its pattern as it is dragged.
Level painted(Level level, const CellSet& cells, std::span<const TileIndex> tiles, std::uint32_t seed = 0);
Level painted(Level level, const CellSet& cells, TileIndex tile);

/// Walls, doors and patterned floors become plain floor, and their sprites and own properties go. Void stays void.
Level erased(Level level, const CellSet& cells);

/// The places in Level::sprites of those that stand on the cells.
std::vector<int> spritesOn(const Level& level, const CellSet& cells);
/// `sprites` is in ascending order.
Level withoutSprites(Level level, std::span<const int> sprites);

struct RoomCells {
    CellSet walls;
    CellSet floor;
};

/// Walls round floor. Where the area overlaps another room the two merge; walls and doors on its outline stay.
RoomCells roomCells(const Level& level, Area area);

} // namespace raywright
