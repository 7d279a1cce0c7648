#pragma once

#include <QChar>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace raywright {

/// What a cell of a bare grid says: a number, or below those nothing, a symbol or a short word.
using CellCode = std::int32_t;
constexpr CellCode kBlankCode = -2;
/// Those of words, such as `13/02`, `w1` or `-24`, are this or less.
constexpr CellCode kFirstWordCode = -0x200000;

/// The digits of any script are numbers, such as the wide ones of a Japanese keyboard.
inline CellCode codeOfSymbol(char32_t symbol)
{
    if (symbol >= '0' && symbol <= '9')
        return CellCode(symbol - '0');
    return QChar::isDigit(symbol) ? QChar::digitValue(symbol) : kBlankCode - CellCode(symbol);
}
constexpr char32_t symbolOfCode(CellCode code)
{
    return code < kBlankCode && code > kFirstWordCode ? char32_t(kBlankCode - code) : 0;
}

/// For a word of two to five characters, of which one is a digit.
std::optional<CellCode> codeOfShortWord(std::string_view word);
/// Of a symbol or a word.
std::string spellingOfCode(CellCode code);

/// In place of a separator, where each character is a cell.
constexpr char kPacked = 0;

struct GridToken {
    /// Without the quotes, brackets and padding round it.
    std::string_view text;
    /// None for a word.
    std::optional<CellCode> code;
};

std::string_view withoutPadding(std::string_view field);
/// None for a word.
std::optional<CellCode> codeOfField(std::string_view field);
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

} // namespace raywright
