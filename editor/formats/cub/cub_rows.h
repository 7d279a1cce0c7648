#pragma once

#include <span>
#include <string>
#include <string_view>

namespace raywright {

// A row is taken as its author sees it: a tab reaches the next fourth column, and in a grid that has a gap after every
// symbol, the gaps are not cells.

struct RowSpacing {
    /// Columns from one cell to the next.
    int pitch = 1;
    /// The column of cell 0.
    int offset = 0;
};

RowSpacing spacingOf(std::span<const std::string_view> rows);

/// Up to the last symbol.
std::int64_t cellCountOf(std::string_view row, RowSpacing spacing);
/// One character a cell, up to the last symbol.
std::string cellsOfRow(std::string_view row, RowSpacing spacing);
/// The row changed to hold these cells, touching only those that differ.
std::string rowWithCells(std::string_view row, RowSpacing spacing, std::string_view cells);
/// From 1, in characters.
int textColumnOf(std::string_view row, RowSpacing spacing, int x);

} // namespace raywright
