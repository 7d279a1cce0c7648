#pragma once

#include <QChar>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace raywright {

/// What a cell of a bare grid says: a number, or below those nothing or a symbol.
using CellCode = std::int32_t;
constexpr CellCode kBlankCode = -2;

/// The digits of any script are numbers, such as the wide ones of a Japanese keyboard.
inline CellCode codeOfSymbol(char32_t symbol)
{
    if (symbol >= '0' && symbol <= '9')
        return CellCode(symbol - '0');
    return QChar::isDigit(symbol) ? QChar::digitValue(symbol) : kBlankCode - CellCode(symbol);
}
constexpr char32_t symbolOfCode(CellCode code)
{
    return code < kBlankCode ? char32_t(kBlankCode - code) : 0;
}

/// In place of a separator, where each character is a cell.
constexpr char kPacked = 0;

struct GridToken {
    /// Without the quotes, brackets and padding round it.
    std::string_view text;
    /// None for a word.
    std::optional<CellCode> code;
};

/// A line's cells, without the blank ones at its end. It stops a little past kMaxSide.
std::vector<GridToken> tokensOfLine(std::string_view line, char separator);

/// A number in a line that is not a row, such as each of those in "start: 3, 2".
struct LineNumber {
    std::string_view line;
    std::string_view text;
    double value = 0;
    /// The letters before it, or before the numbers that it follows, in lower case.
    std::string label;
};

/// None for a line that is too long to be a setting.
std::vector<LineNumber> numbersOfLine(std::string_view line);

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
};

/// Guesses what it is not given. Throws a Fault where the text holds no grid.
GridLayout layoutOfGrid(std::string_view text, std::optional<char> separator = {}, std::optional<int> headerLines = {});

} // namespace raywright
