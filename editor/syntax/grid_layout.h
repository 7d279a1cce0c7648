#pragma once

#include "editor/syntax/grid_tokens.h"

namespace raywright {

struct GridBlock {
    /// The line of words above it, if there is one.
    std::string_view title;
    std::vector<std::string_view> rows;
};

/// Which lines of a text are grids, and how they are written. Views point into the text.
struct GridLayout {
    char separator = kPacked;
    /// At least one, and none is empty.
    std::vector<GridBlock> grids;
    /// Titles, settings and remarks.
    std::vector<std::string_view> otherLines;
    /// How many of those stand above the first grid.
    int headerLines = 0;
    /// How many blank cells begin every row.
    int indent = 0;
    /// What stands before every row, and is no part of it.
    std::string_view rowKey;
};

/// Such as "[sprites]" or "enemies: 3".
bool isHeadingOfThings(std::string_view line);

/// Guesses what it is not given. Throws a Fault where the text holds no grid.
GridLayout layoutOfGrid(std::string_view text, std::optional<char> separator = {}, std::optional<int> headerLines = {});

/// Which of the lines between two levels belong to which.
enum class OwnLines : std::uint8_t { Above, Below, ToBlankLine };

struct GridBlocks {
    std::vector<GridLayout> layouts;
    /// None where no lines stand between two levels.
    std::optional<OwnLines> ownLines;
};

/// For a text whose layout cannot be guessed: each run of lines that have the same number of cells, as if it were the
/// only grid.
GridBlocks blocksOfGrid(std::string_view text, std::optional<OwnLines> ownLines = {});

} // namespace raywright
