#include "editor/syntax/grid_layout.h"

#include "editor/syntax/tree/node.h"
#include "engine/level/limits.h"

#include <QObject>

#include <algorithm>
#include <set>

namespace raywright {
namespace {

using Lines = std::span<const std::string_view>;

/// How much of a file is enough to see how it is spelled.
constexpr std::size_t kSampledLines = 200;
constexpr std::size_t kSampledBytes = 2000;
/// Room for titles and indents.
constexpr std::size_t kMostPieces = kMaxSide + 1000;

constexpr bool isPadding(char c)
{
    return c == ' ' || c == '\t' || c == '"' || c == '\'' || c == '{' || c == '}' || c == '[' || c == ']' || c == '('
           || c == ')' || c == ',' || c == ';' || c == '|';
}

std::string_view withoutPadding(std::string_view field)
{
    constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
    const char* first = field.data();
    const char* last = first + field.size();
    while (first != last && isPadding(*first))
        ++first;
    while (first != last && isPadding(last[-1]))
        --last;
    field = first == last ? field.substr(0, 0) : std::string_view(first, last);
    while (field.ends_with(kNoBreakSpace))
        field.remove_suffix(kNoBreakSpace.size());
    while (field.starts_with(kNoBreakSpace))
        field.remove_prefix(kNoBreakSpace.size());
    return field;
}

std::optional<CellCode> codeOfField(std::string_view field)
{
    if (field.empty())
        return kBlankCode;
    if (field.size() == 1 || (field.size() <= 4 && symbolCount(field) == 1))
        return codeOfSymbol(takeSymbol(field));
    // A spreadsheet or NumPy may have made 2 into 2.0, 2,00 or 2.000000e+00.
    bool isNumber = false;
    const double number = encodeText(field).replace(',', '.').toDouble(&isNumber);
    const bool isCell =
        isNumber && number >= -1 && number <= std::numeric_limits<CellCode>::max() && number == std::floor(number);
    return isCell ? std::optional(CellCode(number)) : std::nullopt;
}

std::optional<CellCode> codeOfDigits(std::string_view field)
{
    if (field.empty() || field.size() > kMostPlainDigits)
        return codeOfField(field);
    CellCode number = 0;
    for (const char digit : field) {
        if (!isDecimalDigit(digit))
            return field == "-1" ? -1 : codeOfField(field);
        number = number * 10 + (digit - '0');
    }
    return number;
}

/// A line of words, as opposed to a row that is drawn with a letter or two.
bool isProse(std::string_view line)
{
    line = trimmed(line).substr(0, kSampledBytes);
    if (std::ranges::count_if(line, [](char c) { return uchar(c) >= 'A'; }) < 3)
        return false;
    const QString text = stringOf(line);
    std::set<QChar> letters;
    qsizetype run = 0;
    qsizetype inWords = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        run = !text[i].isLetter() ? 0 : i > 0 && text[i] == text[i - 1] ? run : run + 1;
        inWords += run == 2 ? 2 : run > 2 && text[i] != text[i - 1];
        if (run > 0)
            letters.insert(text[i]);
    }
    return letters.size() >= 3 && 5 * inWords >= text.size();
}

bool isRule(std::string_view line)
{
    return line.find_first_not_of("-=_ \t") == std::string_view::npos;
}

std::vector<std::string_view> filledLinesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        if (text.starts_with("\n\n"))
            text.remove_prefix(std::min(text.find_first_not_of('\n'), text.size()) - 1);
        const std::string_view line = takeLine(text).text;
        if (line.find_first_not_of(" \t,;\"{}[]\x1a") != std::string_view::npos)
            lines.push_back(line);
        if (lines.size() > kMostPieces)
            throw Fault{line, QObject::tr("the grid has more than the limit of %1 rows").arg(kMaxSide)};
    }
    return lines;
}

/// Spaces separate cells, unless they are cells themselves: void in a row of digits, or the floor of a drawn maze.
bool isSeparatedBySpaces(Lines sample)
{
    constexpr std::size_t kLongestNumber = 5;
    std::size_t longestLine = 0;
    std::size_t longestUnbroken = 0;
    std::size_t spaced = 0;
    for (const std::string_view line : sample) {
        const std::vector<GridToken> tokens = tokensOfLine(line, ' ');
        longestLine = std::max(longestLine, trimmed(line).size());
        if (tokens.size() == 1)
            longestUnbroken = std::max(longestUnbroken, tokens[0].text.size());
        const auto isCell = [](const GridToken& token) {
            return token.code && (token.text.size() <= kLongestNumber || token.text.find('.') == 1);
        };
        spaced += tokens.size() > 1 && 10 * std::ranges::count_if(tokens, isCell) >= 7 * std::ssize(tokens);
    }
    return 2 * spaced > sample.size() && longestUnbroken + 2 < longestLine;
}

char separatorOf(Lines lines)
{
    std::vector<std::string_view> sample;
    for (const std::string_view line : lines.first(std::min(lines.size(), kSampledLines))) {
        if (!isProse(line))
            sample.push_back(line.substr(0, kSampledBytes));
    }
    if (sample.empty())
        throw Fault{lines.empty() ? "" : lines[0],
                    QObject::tr("there is no grid here; give each row of the map a line of numbers")};
    const auto holdsForMost = [&](const auto& holds) {
        return 2 * std::ranges::count_if(sample, holds) > std::ssize(sample);
    };
    for (const char separator : {';', ',', '|', '\t'}) {
        const auto isSeparated = [&](std::string_view line) {
            const std::string_view cells = withoutPadding(line);
            // In a drawing, commas and bars are cells, and stand beside runs of other symbols.
            if (cells.find(separator) == std::string_view::npos)
                return false;
            if (std::vector<CellCode> codes; readPlainCodes(cells, separator, codes))
                return true;
            const auto tokens = tokensOfLine(cells, separator);
            const auto isCell = [](const GridToken& token) { return token.code.has_value(); };
            return !tokens.empty() && 2 * std::ranges::count_if(tokens, isCell) >= std::ssize(tokens);
        };
        if (holdsForMost(isSeparated))
            return separator;
    }
    if (isSeparatedBySpaces(sample))
        return ' ';
    const auto isLoneField = [](std::string_view line) {
        return trimmedRight(line).ends_with(',') && codeOfDigits(withoutPadding(line));
    };
    return holdsForMost(isLoneField) ? ',' : kPacked;
}

bool isTitle(std::string_view line, std::string_view gridRow, char separator)
{
    if (separator == kPacked)
        return isProse(line);
    const auto numbersIn = [](const std::vector<GridToken>& tokens) {
        return std::ranges::count_if(tokens, [](const GridToken& token) { return token.code >= -1; });
    };
    const std::vector<GridToken> tokens = tokensOfLine(line, separator);
    const std::vector<GridToken> usual = tokensOfLine(gridRow, separator);
    const auto words = std::ranges::count_if(tokens, [](const GridToken& token) { return !token.code; });
    if (words == 0) // Column letters.
        return numbersIn(tokens) == 0 && 2 * numbersIn(usual) > std::ssize(usual) && tokens.size() > 1
               && tokens.back().code != tokens[tokens.size() - 2].code;
    const bool hasLetters = std::ranges::any_of(line, [](char c) { return QChar::isLetter(uchar(c)); });
    return (hasLetters || isRule(line))
           && (words > numbersIn(tokens)
               || (isProse(line) && (tokens.size() != usual.size() || words == numbersIn(tokens))));
}

GridLayout layoutOfLines(Lines lines)
{
    GridLayout layout{.separator = separatorOf(lines)};
    const auto middle = std::find_if_not(lines.begin() + std::ssize(lines) / 2, lines.end(), isProse);
    const std::string_view gridRow = middle != lines.end() ? *middle : *std::ranges::find_if_not(lines, isProse);
    const auto isOther = [&](std::string_view line) {
        return isTitle(line, gridRow, layout.separator) || (!layout.otherLines.empty() && isRule(line));
    };
    for (; !lines.empty() && isOther(lines.front()); lines = lines.subspan(1))
        layout.otherLines.push_back(lines.front());
    for (; !lines.empty() && isTitle(lines.back(), gridRow, layout.separator); lines = lines.first(lines.size() - 1))
        layout.otherLines.push_back(lines.back());
    if (const auto words = std::ranges::find_if(lines, isProse); layout.separator == kPacked && words != lines.end())
        throw Fault{*words, QObject::tr("this line is words, in the middle of the grid; a file holds one map")};
    layout.rows.assign(lines.begin(), lines.end());
    return layout;
}

/// Whether a line such as "24 16" is the size of the rows below it.
bool givesSize(std::string_view line, Lines below)
{
    std::string spaced(withoutPadding(line.substr(0, 40)));
    std::ranges::replace_if(
        spaced, [](char c) { return isPadding(c) || c == 'x'; }, ' ');
    const std::vector<GridToken> size = tokensOfLine(spaced, ' ');
    if (size.size() != 2 || line.size() > kSampledBytes || below.empty() || std::ranges::all_of(below, isProse))
        return false;
    const int height = int(below.size());
    if (size[0].code != height && size[1].code != height)
        return false;
    const int width = int(tokensOfLine(below[0], separatorOf(below)).size());
    return width > 2 && (size[0].code == height ? size[1].code : size[0].code) == width;
}

int indentOf(const GridLayout& layout)
{
    std::ptrdiff_t indent = kMaxSide;
    for (auto row = layout.rows.begin(); row != layout.rows.end() && indent > 0; ++row) {
        const std::vector<GridToken> tokens = tokensOfLine(row->substr(0, kSampledBytes), layout.separator);
        const auto filled =
            std::ranges::find_if(tokens, [](const GridToken& token) { return token.code != kBlankCode; });
        indent = std::min(indent, filled - tokens.begin());
    }
    return int(indent);
}

std::vector<GridToken> packedTokensOf(std::string_view line)
{
    std::vector<GridToken> tokens;
    line = trimmedRight(line);
    tokens.reserve(std::min(line.size(), kMostPieces));
    while (!line.empty() && tokens.size() < kMostPieces) {
        const char* const start = line.data();
        const char32_t symbol = takeSymbol(line);
        const bool isBlank = symbol == ' ' || symbol == '\t' || symbol == QChar::Nbsp;
        tokens.push_back({{start, line.begin()}, isBlank ? kBlankCode : codeOfSymbol(symbol)});
    }
    while (line.empty() && !tokens.empty() && tokens.back().code == kBlankCode)
        tokens.pop_back();
    return tokens;
}

} // namespace

std::vector<GridToken> tokensOfLine(std::string_view line, char separator)
{
    if (separator == kPacked)
        return packedTokensOf(line);
    std::vector<GridToken> tokens;
    const char* at = line.data();
    const std::string_view cells = withoutPadding(line);
    const char* const end = cells.data() + cells.size();
    tokens.reserve(std::min(line.size() / 2 + 1, kMostPieces));
    while (at < end && tokens.size() < kMostPieces) {
        const char* stop = at;
        while (stop != end && *stop != separator && (separator != ' ' || *stop != '\t'))
            ++stop;
        const std::string_view field = withoutPadding({at, stop});
        if (separator != ' ' || !field.empty())
            tokens.push_back({field, codeOfDigits(field)});
        at = stop + (stop != end);
    }
    return tokens;
}

bool readPlainCodes(std::string_view line, char separator, std::vector<CellCode>& codes)
{
    line = trimmedRight(line);
    if (separator == kPacked) {
        if (line.size() > kMostPieces)
            return false;
        codes.resize(line.size());
        std::ranges::transform(line, codes.begin(), [](char c) {
            return isDecimalDigit(c) ? c - '0' : c == ' ' ? kBlankCode : kBlankCode - c;
        });
        return std::ranges::count_if(line, [](char c) { return c < ' ' || c > '~'; }) == 0;
    }
    // Where a tab separates, one that begins a field is an empty cell.
    if (separator == '\t'
        && (line.starts_with('\t') || line.find("\t\t") != std::string_view::npos
            || line.find(' ') != std::string_view::npos))
        return false;
    codes.resize(std::min(line.size() / 2 + 1, kMostPieces));
    CellCode* out = codes.data();
    for (const CellCode* last = &codes.back(); out < last; ++out) {
        const auto number = takePlainNumber(line, separator);
        if (!number)
            break;
        *out = CellCode(number.value);
    }
    line = trimmed(line);
    if (line.size() > kMostPlainDigits || !std::ranges::all_of(line, isDecimalDigit))
        return false;
    if (!line.empty())
        *out++ = *codeOfDigits(line);
    codes.resize(out - codes.data());
    return true;
}

GridLayout layoutOfGrid(std::string_view text)
{
    const std::vector<std::string_view> lines = filledLinesOf(text);
    const auto first = std::ranges::find_if_not(lines, isProse);
    const bool hasSize = first != lines.end() && givesSize(*first, {first + 1, lines.end()});
    GridLayout layout = layoutOfLines(hasSize ? Lines(first + 1, lines.end()) : Lines(lines));
    if (hasSize) {
        layout.otherLines.insert(layout.otherLines.begin(), lines.begin(), first + 1);
        layout.sizeLine = *first;
    }
    layout.indent = indentOf(layout);
    return layout;
}

} // namespace raywright
