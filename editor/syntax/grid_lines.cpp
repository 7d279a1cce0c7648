#include "editor/syntax/grid_lines.h"

#include "editor/syntax/fault.h"
#include "editor/syntax/number_rows.h"
#include "editor/syntax/numbers.h"
#include "engine/level/limits.h"
#include "engine/level/stopping.h"

#include <QObject>

#include <algorithm>
#include <map>
#include <set>

namespace raywright::grid_lines {
namespace {

/// With room for titles.
constexpr std::size_t kMostLines = kMaxSide + 1000;

/// Spaces separate cells, unless they are cells themselves: void in a row of digits, or the floor of a drawn maze.
bool isSeparatedBySpaces(Lines sample)
{
    constexpr std::size_t kLongestNumber = 5;
    std::size_t longestLine = 0;
    std::size_t longestUnbroken = 0;
    std::size_t spaced = 0;
    const bool isOfHashes =
        std::ranges::all_of(sample, [](std::string_view line) { return line.find('#') != std::string_view::npos; });
    for (const std::string_view line : sample) {
        const std::vector<GridToken> tokens = tokensOfLine(line, ' ');
        // A maze's wall with a gap in it.
        if (isOfHashes && tokens.size() > 1 && line.find("###") != std::string_view::npos)
            return false;
        // The same, of letters.
        const auto isWall = [](const GridToken& token) {
            return token.text.size() >= kLongestNumber && !token.code && QChar::isLetter(uchar(token.text[0]))
                   && token.text.find_first_not_of(token.text[0]) >= kLongestNumber;
        };
        if (tokens.size() > 1 && std::ranges::any_of(tokens, isWall))
            return false;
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

} // namespace

bool isProse(std::string_view line)
{
    constexpr std::size_t kEnough = 120;
    line = trimmed(line).substr(0, kEnough);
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

bool isNamedValue(std::string_view line)
{
    const std::string_view name = trimmed(line.substr(0, line.substr(0, 40).find_first_of(":=")));
    return name.size() < std::min<std::size_t>(trimmed(line).size(), 40) && isProse(name)
           && name.find_first_of(",;#") == std::string_view::npos;
}

bool hasGapBetween(std::string_view above, std::string_view below)
{
    std::string_view between(above.end(), below.begin());
    takeLine(between);
    return !between.empty();
}

bool isRule(std::string_view line)
{
    return line.find_first_not_of("-=_ \t") == std::string_view::npos;
}

std::string_view withoutRemark(std::string_view line)
{
    const std::size_t mark = std::min(line.find("//"), line.find(" # "));
    const std::string_view numbers = trimmedRight(line.substr(0, mark));
    const auto isLetter = [](char c) { return QChar::isLetter(uchar(c)); };
    const bool isRemark =
        mark != std::string_view::npos && numbers.find_first_not_of("0123456789,;.-\" \t") == std::string_view::npos
        && std::ranges::any_of(numbers, isDecimalDigit) && std::ranges::count_if(line.substr(mark), isLetter) > 1
        && (line[mark] == '/' || isProse(line.substr(mark)));
    return isRemark ? numbers : line;
}

std::vector<std::string_view> filledLinesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        throwIfStopped();
        const std::string_view line = takeLine(text).text;
        if (line.find_first_not_of(" \t,;\"{}[]\x1a") != std::string_view::npos)
            lines.push_back(line);
        if (lines.size() > kMostLines)
            throw Fault{line, QObject::tr("the grid has more than the limit of %1 rows").arg(kMaxSide)};
    }
    return lines;
}

std::vector<std::string_view> sampleOf(Lines lines)
{
    std::vector<std::string_view> sample;
    for (const std::string_view line : lines.first(std::min(lines.size(), kSampledLines))) {
        if (!isProse(line) && !isNamedValue(line))
            sample.push_back(line.substr(0, kSampledBytes));
    }
    if (sample.empty())
        throw Fault{lines.empty() ? "" : lines[0],
                    QObject::tr("there is no grid here; give each row of the map a line of numbers")};
    std::map<std::size_t, std::size_t> bytesByLength;
    for (const std::string_view line : sample)
        bytesByLength[line.size()] += line.size();
    const auto usual = std::ranges::max_element(bytesByLength, {}, [](const auto& entry) { return entry.second; });
    std::erase_if(sample, [&](std::string_view line) { return 2 * line.size() <= usual->first; });
    return sample;
}

char separatorOf(Lines sample)
{
    const auto holdsForMost = [&](const auto& holds) {
        return 2 * std::ranges::count_if(sample, holds) > std::ssize(sample);
    };
    for (const char separator : {';', ',', '|', '\t'}) {
        const auto isSeparated = [&](std::string_view line) {
            const std::string_view cells = withoutPadding(line);
            // In a drawing, commas and bars are cells, and stand beside runs of other symbols.
            if (cells.find(separator) == std::string_view::npos)
                return false;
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
        return trimmedRight(line).ends_with(',') && codeOfField(withoutPadding(line));
    };
    return holdsForMost(isLoneField) ? ',' : kPacked;
}

bool mayBeFloor(const GridToken& cell)
{
    return cell.code == 0 || cell.code == kBlankCode || cell.text == ".";
}

} // namespace raywright::grid_lines
