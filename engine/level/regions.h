#pragma once

#include "engine/level/cell_bits.h"
#include "engine/level/level.h"

#include <functional>
#include <vector>

namespace raywright {

/// A flag for each TileIndex.
using TileMask = std::vector<std::uint8_t>;

TileMask maskOfTiles(const Level& level, const std::function<bool(const Tile&)>& matches);
TileMask maskOfTile(const Level& level, TileIndex tile);
TileMask maskOfKind(const Level& level, TileKind kind);
TileMask maskOfWalkable(const Level& level);

/// Every cell of the area whose tile is in the mask.
CellSet cellsMatching(const Grid& grid, const TileMask& mask, Area area);
CellBits bitsMatching(const Grid& grid, const TileMask& mask, Area area);
/// Those that match the first mask but not the second, and touch one that does, if only by a corner.
CellSet cellsMatchingBeside(const Grid& grid, const TileMask& mask, const TileMask& beside);
/// The part of the set that is joined to the cell, side to side.
CellSet connectedPart(const CellSet& cells, Cell start);

/// The cells with the same tile as this one that are joined to it.
CellSet floodCells(const Level& level, Cell cell);

} // namespace raywright
