#include "editor/syntax/grid_layout.h"
#include "editor/syntax/grid_lines.h"

#include <algorithm>

namespace raywright {
namespace {

using namespace grid_lines;

/// Its top is wall, and it has floor.
bool looksLikeLevel(const GridLayout& block)
{
    const auto hasFloor = [&](std::string_view row) {
        return std::ranges::any_of(tokensOfLine(row, block.separator), mayBeFloor);
    };
    return !hasFloor(block.grids[0].rows[0]) && std::ranges::any_of(block.grids[0].rows, hasFloor);
}

/// The lines that have a blank line before them.
std::vector<const char*> linesAfterGaps(Lines lines)
{
    std::vector<const char*> found;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        if (hasGapBetween(lines[i - 1], lines[i]))
            found.push_back(lines[i].data());
    }
    return found;
}

/// Gives each block the lines of its level that are in no block. They are guessed to be headers where the first has
/// numbers above it and the last has nothing below. A blank line leaves a header as many gaps as the first has.
std::optional<OwnLines> shareOtherLines(std::vector<GridLayout>& blocks, Lines lines, Lines others,
                                        std::optional<OwnLines> given)
{
    const auto placeOf = [&](std::string_view row) {
        return std::ranges::lower_bound(lines, row.data(), {}, &std::string_view::data);
    };
    std::vector<Lines> levels;
    for (const GridLayout& block : blocks) {
        if (looksLikeLevel(block))
            levels.emplace_back(placeOf(block.grids[0].rows[0]), block.grids[0].rows.size());
    }
    const Lines upToFirst(lines.begin(), levels.empty() ? lines.begin() : placeOf(levels[0][0]) + 1);
    const bool hasHeader = !levels.empty()
                           && std::any_of(upToFirst.begin(), upToFirst.end() - 1,
                                          [](std::string_view line) { return !numbersOfLine(line).empty(); });
    const bool hasFooters = !hasHeader || (!others.empty() && others.back().data() > levels.back()[0].data());
    const std::size_t inHeader = hasHeader ? linesAfterGaps(upToFirst).size() : 0;
    const OwnLines own = given.value_or(hasFooters ? OwnLines::ToBlankLine : OwnLines::Above);
    std::vector<const char*> partings;
    for (std::size_t i = 1; i < levels.size(); ++i) {
        const auto gaps = linesAfterGaps({levels[i - 1].end() - 1, levels[i].begin() + 1});
        partings.push_back(own == OwnLines::Below ? levels[i][0].data()
                           : own == OwnLines::ToBlankLine && !gaps.empty()
                               ? gaps[gaps.size() - std::min(gaps.size(), inHeader + 1)]
                               : placeOf(levels[i - 1].back())[1].data());
    }
    const auto levelOf = [&](std::string_view line) { return std::ranges::upper_bound(partings, line.data()); };
    for (GridLayout& block : blocks) {
        std::ranges::copy_if(others, std::back_inserter(block.otherLines),
                             [&](std::string_view line) { return levelOf(line) == levelOf(block.grids[0].rows[0]); });
    }
    const auto isBetween = [&](std::string_view line) {
        return line.data() > levels[0][0].data() && line.data() < levels.back()[0].data();
    };
    return levels.size() > 1 && std::ranges::any_of(others, isBetween) ? std::optional(own) : std::nullopt;
}

} // namespace

GridBlocks blocksOfGrid(std::string_view text, std::optional<OwnLines> ownLines)
{
    constexpr std::size_t kMostBlocks = 32;
    const std::vector<std::string_view> lines = filledLinesOf(text);
    std::vector<GridLayout> layouts;
    std::vector<std::string_view> others;
    for (auto first = lines.begin(); first != lines.end();) {
        const std::string_view top = withoutRemark(*first);
        const char separator = separatorOf({&top, 1});
        const std::size_t width = tokensOfLine(top, separator).size();
        std::vector<std::string_view> rows;
        for (auto line = first; line != lines.end() && (line == first || !hasGapBetween(line[-1], *line)); ++line) {
            const std::vector<GridToken> cells = tokensOfLine(withoutRemark(*line), separator);
            if (cells.size() != width || isProse(withoutRemark(*line))
                || std::ranges::count(cells, std::optional<CellCode>(), &GridToken::code) > 0)
                break;
            rows.push_back(withoutRemark(*line));
        }
        const auto end = first + std::max<std::ptrdiff_t>(1, std::ssize(rows));
        if (rows.size() >= kLeastRows && width >= kLeastRows && layouts.size() < kMostBlocks)
            layouts.push_back({separator, {{{}, std::move(rows)}}});
        else
            others.insert(others.end(), first, end);
        first = end;
    }
    ownLines = shareOtherLines(layouts, lines, others, ownLines);
    return {std::move(layouts), ownLines};
}

} // namespace raywright
