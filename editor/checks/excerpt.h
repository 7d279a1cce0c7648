#pragma once

#include "editor/formats/format.h"

#include <QString>

namespace raywright {

/// A few rows round a cell, with a mark under it. Each is numbered as a line of the file if the cell's `line` is known,
/// and otherwise by its y. Empty for a cell outside the grid.
QString excerptAround(const Level& level, const Format& format, Cell cell, int line);

} // namespace raywright
