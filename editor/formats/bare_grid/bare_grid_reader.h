#pragma once

#include "editor/formats/format.h"
#include "editor/syntax/grid_layout.h"

namespace raywright {

/// A grid of numbers or symbols with nothing else, and what is needed to spell it back.
struct BareGrid {
    GridLayout layout;
    Reading loaded;
    /// Each code that the file uses.
    std::map<CellCode, TileIndex> tileOfCode;
    std::optional<CellCode> playerCode;
    /// Some cell is void, whether as -1, as a blank or past the end of a row.
    bool hasVoid = false;
};

/// Throws a Fault.
BareGrid readBareGrid(std::string_view text);

} // namespace raywright
