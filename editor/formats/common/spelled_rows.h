#pragma once

#include "engine/level/grid.h"

#include <string>
#include <vector>

namespace raywright {

/// Each row of the grid, with every cell as its tile's spelling. The spellings end in any separator.
std::vector<std::string> spelledRows(const Grid& grid, const std::vector<std::string>& spellings);

} // namespace raywright
