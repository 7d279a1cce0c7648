#pragma once

#include "editor/syntax/map_size.h"
#include "engine/level/level.h"

#include <functional>
#include <span>
#include <string_view>

namespace raywright {

// For formats in which one character is one cell. Rows are UTF-8.

/// Asked once for each symbol, with the first cell that holds it.
using TileOfSymbol = std::function<TileIndex(char32_t symbol, Cell first)>;

/// What lies past the end of a short row is void. The size must be within the limits.
Grid gridOfRows(std::span<const std::string_view> rows, Size size, const TileOfSymbol& tileOf);

/// `symbols` has one for each tile. Spaces at the end of a row are left off.
std::vector<std::string> rowsOfGrid(const Grid& grid, std::u32string_view symbols);

} // namespace raywright
