#pragma once

#include "editor/formats/cub/cub_document.h"

namespace raywright {

enum class CubDialect : std::uint8_t { Mandatory, Of2020, Bonus, Ray };

/// A level's cells, player and sprites as a file's symbols.
struct CubGrid {
    /// One character a cell, without spaces at the end.
    std::vector<std::string> rows;
    /// The tile that `1` stands for; null in a level without walls.
    const Tile* wall = nullptr;
    /// The textures of the symbols other than 0 and 1 that are in use.
    std::map<char32_t, Surface> ownSymbols;
    /// All that the file cannot hold, apart from images.
    Diagnostics notes;
};

/// `kept` are the symbols that the file already has, and so can hold whatever its dialect.
CubGrid cubGridOf(const WriteRequest& request, CubDialect dialect, std::u32string_view kept);

} // namespace raywright
