#pragma once

#include "engine/level/cell_set.h"
#include "engine/level/reshape.h"

namespace raywright {

// Lines and outlines never step diagonally: a wall whose cells meet only at a corner lets rays and players through.

enum class Fill : std::uint8_t { Outline, Solid };

CellSet lineCells(Cell from, Cell to);
CellSet boxCells(Area area, Fill fill);
CellSet ellipseCells(Area area, Fill fill);

/// The cells reflected in the middle of a grid of that size.
CellSet mirroredCells(const CellSet& cells, Size within, Axis axis);

} // namespace raywright
