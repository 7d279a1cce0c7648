#pragma once

#include <QChar>

#include <optional>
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

/// The same cells' codes, far more quickly; false where the line is anything but ASCII symbols or plain numbers.
bool readPlainCodes(std::string_view line, char separator, std::vector<CellCode>& codes);

/// Which lines of a text are a grid, and how they are spelled. Views point into the text.
struct GridLayout {
    char separator = kPacked;
    std::vector<std::string_view> rows;
    /// Titles above the rows, and remarks below them.
    std::vector<std::string_view> otherLines;
    /// One of those, if it gives the grid's width and height.
    std::string_view sizeLine;
    /// How many blank cells begin every row.
    int indent = 0;
};

/// Throws a Fault where the text holds no grid.
GridLayout layoutOfGrid(std::string_view text);

} // namespace raywright
