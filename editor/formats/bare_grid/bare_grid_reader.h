#pragma once

#include "editor/formats/format.h"
#include "editor/syntax/grid_layout.h"

namespace raywright {

/// For a map that was pointed at, in a file with several levels.
constexpr const char* kOwnLinesFact = "own-lines";
/// The names of the grids that are neither layers nor other levels.
constexpr const char* kLeftGridsFact = "grids-left";

/// Reads grids of numbers or symbols, with perhaps a few lines round them. Throws a Fault.
Reading readBareGrid(std::string_view text, const ReadRequest& request);
/// The text must outlive the result. Throws a Fault.
CellLocator locatorOfBareGrid(std::string_view text, Binding binding);

/// The runs of rows that the user may name as the map, whatever is round them. Throws a Fault.
std::vector<Choice> blocksOf(std::string_view text);

// What a writer needs of a file that has been read.

/// By the binding's facts, which it adds to where they are missing.
GridLayout layoutUnder(std::string_view text, Binding& binding);
/// One for each grid, and no two alike.
QStringList gridNamesOf(const GridLayout& layout);
/// The lines that may hold a grid's size and start: all, unless the file has another map with lines of its own.
std::vector<std::string_view> headerLinesOf(const GridLayout& layout, const Reading& reading);
} // namespace raywright
