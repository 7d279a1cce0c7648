#include "editor/syntax/grid_layout.h"

#include "editor/syntax/fault.h"
#include "editor/syntax/grid_lines.h"
#include "editor/syntax/number_rows.h"
#include "editor/syntax/numbers.h"
#include "engine/level/limits.h"
#include "engine/level/stopping.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <set>

namespace raywright {
namespace {

using namespace grid_lines;

/// Short words are cells only in a line that is as long as the rows.
std::vector<GridToken> tokensBesideRows(std::string_view line, char separator, std::size_t width)
{
    std::vector<GridToken> tokens = tokensOfLine(line, separator);
    for (GridToken& token : tokens) {
        if (tokens.size() != width && token.code <= kFirstWordCode)
            token.code.reset();
    }
    return tokens;
}

bool isTitle(std::string_view line, std::string_view gridRow, char separator)
{
    if (separator == kPacked)
        return isProse(line);
    const auto numbersIn = [](const std::vector<GridToken>& tokens) {
        return std::ranges::count_if(tokens, [](const GridToken& token) { return token.code >= -1; });
    };
    const std::vector<GridToken> usual = tokensOfLine(gridRow, separator);
    const std::vector<GridToken> tokens = tokensBesideRows(line, separator, usual.size());
    const auto words = std::ranges::count_if(tokens, [](const GridToken& token) { return !token.code; });
    if (words == 0) // Column letters.
        return numbersIn(tokens) == 0 && 2 * numbersIn(usual) > std::ssize(usual) && tokens.size() > 1
               && tokens.back().code != tokens[tokens.size() - 2].code;
    const bool hasLetters = std::ranges::any_of(line, [](char c) { return QChar::isLetter(uchar(c)); });
    return (hasLetters || isRule(line))
           && (words > numbersIn(tokens)
               || (isProse(line) && (tokens.size() != usual.size() || words == numbersIn(tokens))));
}

/// Tells rows from the lines round them, and one grid from the next.
class LineSorter {
public:
    LineSorter(std::vector<std::string_view> sample, char separator) : m_separator(separator)
    {
        const auto hasDigit = [](std::string_view row) { return std::ranges::any_of(row, isDecimalDigit); };
        m_isDrawing = 2 * std::ranges::count_if(sample, hasDigit) < std::ssize(sample);
        if (m_isDrawing)
            std::erase_if(sample, hasDigit);
        m_usualRow = sample[sample.size() / 2];
        m_usualWidth = widthOf(m_usualRow);
        for (const std::string_view row : sample) {
            for (const char c : m_isDrawing || row.size() == m_usualRow.size() ? trimmedRight(row) : "")
                m_isInRows[uchar(c)] = true;
        }
    }

    GridLayout sort(Lines lines, std::optional<int> headerLines) const
    {
        std::size_t top = 0;
        std::size_t end = lines.size();
        while (top + 1 < end && (isOther(lines[top]) || (top > 0 && isRule(lines[top]))))
            ++top;
        while (top + 1 < end && isOther(lines[end - 1]))
            --end;
        std::size_t height = 0;
        for (std::size_t first = top; height == 0 && first < end && first <= top + kMostSettings; ++first) {
            if (first > top && !mayBeSetting(lines[first - 1]))
                break;
            height = heightGivenBy(lines.first(first), lines.subspan(first, end - first));
            top = height > 0 ? first : top;
        }
        if (headerLines)
            top = std::min<std::size_t>(*headerLines, end - 1);

        GridLayout layout{.separator = m_separator, .headerLines = int(top)};
        layout.otherLines.assign(lines.begin(), lines.begin() + layout.headerLines);
        split(lines.subspan(top, end - top), height, layout);
        const Lines below = lines.subspan(end);
        layout.otherLines.insert(layout.otherLines.end(), below.begin(), below.end());
        return layout;
    }

private:
    static constexpr std::size_t kMostSettings = 8;

    std::size_t widthOf(std::string_view line) const { return tokensOfLine(line, m_separator).size(); }

    bool mayBeSetting(std::string_view line) const
    {
        const std::size_t count = numbersOfLine(line).size();
        return count > 0 && count <= 6 && count != m_usualWidth;
    }

    /// A line of numbers that is written as no row is, such as "1.5 1.5" or "w=7".
    bool isSetting(std::string_view line) const
    {
        if (!mayBeSetting(line))
            return false;
        if (m_separator != kPacked) {
            const std::vector<GridToken> tokens = tokensBesideRows(line, m_separator, m_usualWidth);
            return tokens.size() != m_usualWidth
                   && std::ranges::count(tokens, std::optional<CellCode>(), &GridToken::code) > 0;
        }
        line = trimmed(line);
        if (m_isDrawing) {
            const auto drawn = std::ranges::count_if(line, [&](char c) { return c != ' ' && m_isInRows[uchar(c)]; });
            return 2 * drawn < std::ssize(line) - std::ranges::count(line, ' ');
        }
        // A row of digits may have a gap, but then its parts are long.
        const bool isShort =
            std::ranges::all_of(numbersOfLine(line), [](const LineNumber& n) { return n.value < 100; });
        return widthOf(line) != m_usualWidth
               && std::ranges::any_of(std::string_view(isShort ? ",.:=x " : ",.:="), [&](char c) {
                      return !m_isInRows[uchar(c)] && line.find(c) != std::string_view::npos;
                  });
    }

    bool isOther(std::string_view line) const
    {
        const bool hasEndsOfRow =
            (line.front() == m_usualRow.front() && line.back() == m_usualRow.back())
            || (m_isInRows[uchar(line.front())] && m_isInRows[uchar(line.back())]
                && line.find_first_of(" =:") == std::string_view::npos && numbersOfLine(line).empty());
        const bool isLikeRow = m_separator == kPacked && line.size() == m_usualRow.size() && hasEndsOfRow;
        return !isLikeRow
               && (isSetting(line) || (isNamedValue(line) && widthOf(line) != m_usualWidth)
                   || isTitle(line, m_usualRow, m_separator));
    }

    /// Where the header has the size of the rows below it, or of each of several grids there. Otherwise 0.
    std::size_t heightGivenBy(Lines header, Lines rows) const
    {
        std::vector<double> numbers;
        for (const std::string_view line : header.last(std::min(header.size(), kSampledLines)))
            std::ranges::transform(numbersOfLine(line), std::back_inserter(numbers), &LineNumber::value);
        if (numbers.empty() || rows.empty())
            return 0;
        const auto gap = std::ranges::adjacent_find(rows, [](std::string_view above, std::string_view below) {
            return hasGapBetween(above, below) || isProse(below);
        });
        const auto firstRun = double(gap - rows.begin() + 1);
        const auto firstWidth = double(widthOf(rows[0]));
        const auto fits = [&](double width, double height) {
            const bool isOfSeveral = height >= kLeastRows && height == std::floor(height)
                                     && (height == firstRun || std::fmod(rows.size(), height) == 0);
            return width > 2 && (width == double(m_usualWidth) || width == firstWidth)
                   && (height == double(rows.size()) || isOfSeveral);
        };
        for (std::size_t i = 1; i < numbers.size(); ++i) {
            if (fits(numbers[i - 1], numbers[i]) || fits(numbers[i], numbers[i - 1]))
                return std::size_t(fits(numbers[i - 1], numbers[i]) ? numbers[i] : numbers[i - 1]);
        }
        const bool isSquare = numbers[0] == double(rows.size()) && rows.size() > 2 && widthOf(rows[0]) == rows.size();
        return isSquare ? rows.size() : 0;
    }

    bool isAllWall(std::string_view row) const
    {
        return std::ranges::none_of(tokensOfLine(trimmed(row), m_separator), mayBeFloor);
    }

    /// Whether the blank line between two runs of rows is only that.
    bool areOneGrid(Lines above, Lines below) const
    {
        if (above.size() < kLeastRows || below.size() < kLeastRows)
            return true;
        if (above.size() != below.size())
            return !isAllWall(above.back()) || !isAllWall(below.front());
        return isAllWall(above.front()) && !isAllWall(above.back()) && !isAllWall(below.front())
               && isAllWall(below.back());
    }

    /// "Level 2" is one, and "width=7" or "player 3 2" is not.
    static bool isTitleOfGrid(std::string_view line)
    {
        const std::vector<LineNumber> numbers = numbersOfLine(line);
        return isProse(line)
               && (numbers.empty()
                   || (numbers.size() == 1
                       && line.find_first_of("=:") > std::size_t(numbers[0].text.data() - line.data())));
    }

    /// Rows with no blank or other line between them.
    struct Run : GridBlock {
        bool followsOtherLine = false;
    };

    std::vector<Run> runsOf(Lines lines, std::vector<std::string_view>& others) const
    {
        std::vector<Run> runs;
        const auto lastTitle = std::find_if(others.rbegin(), others.rend(), isTitleOfGrid);
        std::string_view title = lastTitle == others.rend() ? "" : *lastTitle;
        bool wasOther = true;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const bool startsRun = wasOther || hasGapBetween(lines[i - 1], lines[i]);
            if (i > 0 && (startsRun || isProse(lines[i]))
                && (isOther(lines[i])
                    || (mayBeSetting(lines[i]) && heightGivenBy(lines.subspan(i, 1), lines.subspan(i + 1)) > 0))) {
                others.push_back(lines[i]);
                title = isTitleOfGrid(lines[i]) ? lines[i] : title;
                wasOther = true;
                continue;
            }
            if (startsRun)
                runs.push_back({{std::exchange(title, {})}, std::exchange(wasOther, false)});
            runs.back().rows.push_back(lines[i]);
        }
        return runs;
    }

    void split(Lines lines, std::size_t height, GridLayout& layout) const
    {
        std::vector<std::string_view> others = layout.otherLines;
        for (const Run& run : runsOf(lines, others)) {
            if (height > 0 && run.rows.size() % height == 0) {
                for (Lines rest = run.rows; !rest.empty(); rest = rest.subspan(height))
                    layout.grids.push_back({run.title, {rest.begin(), rest.begin() + std::ptrdiff_t(height)}});
            } else if (run.followsOtherLine || !areOneGrid(layout.grids.back().rows, run.rows)) {
                layout.grids.push_back({run.title, run.rows});
            } else {
                std::ranges::copy(run.rows, std::back_inserter(layout.grids.back().rows));
            }
        }
        const auto isSmall = [](const GridBlock& grid) { return grid.rows.size() < kLeastRows; };
        if (layout.grids.size() == 1 || std::ranges::none_of(layout.grids, isSmall)) {
            layout.otherLines = std::move(others);
            return;
        }
        const auto words =
            std::ranges::find_if(lines, [&](std::string_view line) { return isProse(line) && isOther(line); });
        if (m_separator == kPacked && words != lines.end())
            throw Fault{*words, QObject::tr("this line is words, in the middle of the grid; move it above the grid")};
        layout.grids = {{layout.grids[0].title, {lines.begin(), lines.end()}}};
    }

    char m_separator;
    std::string_view m_usualRow;
    std::size_t m_usualWidth = 0;
    /// Most of its rows have no digit.
    bool m_isDrawing = false;
    /// By byte.
    std::array<bool, 256> m_isInRows{};
};

/// Of the lines outside any table of things, which may be longer than the grid.
std::vector<std::string_view> sampleBesideTables(Lines lines)
{
    const auto isShortEntry = [](std::string_view line) {
        const std::size_t count = trimmed(line).find_first_of(" ,;\t") < line.size() ? numbersOfLine(line).size() : 0;
        return count >= 2 && count <= 4;
    };
    std::vector<std::string_view> others;
    for (auto line = lines.begin(); line != lines.end() && others.size() < kSampledLines;) {
        others.push_back(*line);
        line = isHeadingOfThings(*line) ? std::find_if_not(line + 1, lines.end(), isShortEntry) : line + 1;
    }
    const auto rows = std::ranges::count_if(others, [](std::string_view line) { return !isProse(line); });
    return sampleOf(rows >= 3 ? Lines(others) : lines);
}

/// Takes out each heading such as [sprites], with the rows below it, where those are no grid like the map's; and each
/// lone number between lines of words.
std::vector<std::string_view> takeTablesOfThings(std::vector<std::string_view>& lines, std::string_view usualRow,
                                                 char separator)
{
    const std::size_t width = tokensOfLine(usualRow, separator).size();
    const auto isEntry = [&](std::string_view line) {
        return numbersOfLine(line).size() >= 2 && trimmed(line).find_first_of(" ,;\t") != std::string_view::npos
               && (separator == kPacked ? line.size() != usualRow.size() || line.find(' ') != usualRow.find(' ')
                                        : tokensOfLine(line, separator).size() != width);
    };
    std::vector<std::string_view> taken;
    std::vector<std::string_view> kept;
    for (auto line = lines.begin(); line != lines.end();) {
        const auto end = isHeadingOfThings(*line) ? std::find_if_not(line + 1, lines.end(), isEntry) : line + 1;
        const bool isTable = end - line > 1;
        const bool isLone = line != lines.begin() && trimmed(line[-1]).ends_with(':')
                            && 3 * trimmed(*line).size() < usualRow.size() && parseNumber(trimmed(*line))
                            && (end == lines.end() || isProse(*end));
        std::copy(line, end, std::back_inserter(isTable || isLone ? taken : kept));
        line = end;
    }
    // What would leave no map is the map's own rows, under a title.
    if (!taken.empty() && std::ranges::count_if(kept, std::not_fn(isProse)) < std::ptrdiff_t{kLeastRows})
        return {};
    lines = std::move(kept);
    return taken;
}

/// A setting keeps its remark, which may be all that tells it from a row.
void dropRemarksOfRows(std::vector<std::string_view>& lines, std::optional<char> given)
{
    std::vector<std::string_view> bare(lines.size());
    std::ranges::transform(lines, bare.begin(), withoutRemark);
    if (std::ranges::equal(bare, lines, {}, &std::string_view::size, &std::string_view::size))
        return;
    const std::vector<std::string_view> sample = sampleOf(bare);
    const char separator = given ? *given : separatorOf(sample);
    const std::vector<GridToken> usual = tokensOfLine(sample[sample.size() / 2], separator);
    const auto cellsAt = [&](std::size_t i) {
        const bool mayBeRow = i < bare.size()
                              && (separator != kPacked || bare[i].find(' ') == std::string_view::npos
                                  || tokensOfLine(bare[i], separator).size() == usual.size());
        return mayBeRow ? tokensOfLine(bare[i], separator) : std::vector<GridToken>();
    };
    const auto isWide = [&](std::size_t i) { return cellsAt(i).size() >= usual.size(); };
    const auto hasFloor = [&](std::size_t i) {
        return isWide(i) && std::ranges::count(cellsAt(i), std::optional(0), &GridToken::code) > 0;
    };
    // Beyond a closed border, only more of that border is a row.
    const auto isEdge = [&](std::size_t i) {
        return cellsAt(i).size() == usual.size()
               && (hasFloor(i - 1) || hasFloor(i + 1) || (!hasFloor(i) && cellsAt(i)[0].code == usual[0].code));
    };
    for (std::size_t i = 0; i < lines.size() && !usual.empty(); ++i) {
        if (bare[i].size() < lines[i].size() && ((isWide(i - 1) && isWide(i) && isWide(i + 1)) || isEdge(i)))
            lines[i] = bare[i];
    }
}

/// `m ` of `m 10001`.
std::string_view keyOfRow(std::string_view line)
{
    static const QRegularExpression keyed(R"(^[A-Za-z]{1,8}[ \t:=]+(?=\d\w{3,}\s*$))");
    return line.substr(0, keyed.match(QString::fromLatin1(line.substr(0, kSampledBytes))).capturedLength());
}

/// Where one key begins each row of the map, and most of the file is such rows.
std::optional<GridLayout> layoutOfKeyedRows(Lines lines)
{
    const std::string_view usual = lines.empty() ? "" : lines[lines.size() / 2];
    const std::string_view key = keyOfRow(usual);
    const auto isRow = [&](std::string_view line) {
        return trimmedRight(line).size() == trimmedRight(usual).size() && keyOfRow(line) == key;
    };
    const auto first = key.empty() ? lines.end() : std::ranges::find_if(lines, isRow);
    const auto end = std::find_if_not(first, lines.end(), isRow);
    if (end - first < std::max<std::ptrdiff_t>(kLeastRows, std::ssize(lines) / 2)
        || std::any_of(end, lines.end(), isRow))
        return std::nullopt;
    GridLayout layout{.separator = kPacked,
                      .grids = {{}},
                      .otherLines = {lines.begin(), first},
                      .headerLines = int(first - lines.begin()),
                      .rowKey = key};
    layout.otherLines.insert(layout.otherLines.end(), end, lines.end());
    // They are a list of things, where the file has other rows.
    const auto mayBeRow = [](std::string_view line) {
        return !isProse(line) && line.size() > 2 && !QChar::isLetter(uchar(line[0]));
    };
    if (std::ranges::count_if(layout.otherLines, mayBeRow) >= std::ptrdiff_t{kLeastRows})
        return std::nullopt;
    for (const std::string_view line : Lines(first, end))
        layout.grids[0].rows.push_back(trimmedRight(line.substr(key.size())));
    return layout;
}

int indentOf(const GridLayout& layout)
{
    std::ptrdiff_t indent = kMaxSide;
    for (const GridBlock& grid : layout.grids) {
        for (auto row = grid.rows.begin(); row != grid.rows.end() && indent > 0; ++row) {
            const std::vector<GridToken> tokens = tokensOfLine(row->substr(0, kSampledBytes), layout.separator);
            const auto filled =
                std::ranges::find_if(tokens, [](const GridToken& token) { return token.code != kBlankCode; });
            indent = std::min(indent, filled - tokens.begin());
        }
    }
    return int(indent);
}

} // namespace

bool isHeadingOfThings(std::string_view line)
{
    static const QRegularExpression heading(
        R"(^\W*(sprite|object|entit|enem|item|thing|monster|actor|prop|npc|pickup|decoration)[a-z]*\W*\d*\W*$)",
        QRegularExpression::CaseInsensitiveOption);
    return line.size() < 40 && isProse(line) && heading.match(stringOf(line)).hasMatch();
}

GridLayout layoutOfGrid(std::string_view text, std::optional<char> separator, std::optional<int> headerLines)
{
    std::vector<std::string_view> lines = filledLinesOf(text);
    if (auto keyed = layoutOfKeyedRows(lines); keyed && separator.value_or(keyed->separator) == keyed->separator
                                               && headerLines.value_or(keyed->headerLines) == keyed->headerLines)
        return std::move(*keyed);
    dropRemarksOfRows(lines, separator);
    const std::vector<std::string_view> sample = sampleBesideTables(lines);
    const char between = separator ? *separator : separatorOf(sample);
    const std::vector<std::string_view> tables = takeTablesOfThings(lines, sample[sample.size() / 2], between);
    GridLayout layout = LineSorter(sample, between).sort(lines, headerLines);
    layout.otherLines.insert(layout.otherLines.end(), tables.begin(), tables.end());
    std::ranges::sort(layout.otherLines, {}, [](std::string_view line) { return line.data(); });
    layout.indent = indentOf(layout);
    return layout;
}

} // namespace raywright
