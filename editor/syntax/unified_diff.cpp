#include "editor/syntax/unified_diff.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

namespace raywright {
namespace {

std::vector<std::string_view> linesWithEndings(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(lines.back().size()))
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
    return lines;
}

/// By the longest run of lines that both have in the same order. Where that would take too long, all are replaced.
void addChangedLines(std::vector<DiffLine>& diff, std::span<const std::string_view> a,
                     std::span<const std::string_view> b)
{
    constexpr std::size_t kMostPairs = 1 << 25;
    const bool isSearched = a.size() * b.size() <= kMostPairs;
    const std::size_t stride = b.size() + 1;
    std::vector<std::uint16_t> common(isSearched ? (a.size() + 1) * stride : 0);
    for (std::size_t i = isSearched ? a.size() : 0; i-- > 0;) {
        for (std::size_t j = b.size(), at = i * stride + j - 1; j-- > 0; --at)
            common[at] = a[i] == b[j] ? common[at + stride + 1] + 1 : std::max(common[at + stride], common[at + 1]);
    }
    for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        const bool hasBoth = i < a.size() && j < b.size();
        if (hasBoth && a[i] == b[j]) {
            diff.push_back({' ', a[i++]});
            ++j;
        } else if (hasBoth ? !isSearched || common[(i + 1) * stride + j] >= common[i * stride + j + 1] : i < a.size()) {
            diff.push_back({'-', a[i++]});
        } else {
            diff.push_back({'+', b[j++]});
        }
    }
}

/// In turn: what stands before a line of the base, and what stands in its place.
std::vector<std::string> partsOf(std::string_view base, std::string_view text)
{
    std::vector<std::string> parts(1);
    std::size_t firstRemoved = 0;
    for (const auto [mark, line] : diffLinesOf(base, text)) {
        if (mark != '+') {
            firstRemoved = mark == ' ' ? 0 : firstRemoved > 0 ? firstRemoved : parts.size();
            parts.insert(parts.end(), {std::string(mark == ' ' ? line : ""), ""});
        } else if (firstRemoved > 0 && firstRemoved < parts.size()) {
            parts[std::exchange(firstRemoved, firstRemoved + 2)] = line;
        } else {
            parts.back() += line;
        }
    }
    return parts;
}

/// The word before its value, if that starts with a letter.
std::string_view keyOfLine(std::string_view line)
{
    const std::size_t gap = line.find_first_of(" \t");
    const bool hasKey = std::isalpha(static_cast<unsigned char>(line[0])) && gap < line.size() && line.ends_with('\n');
    return hasKey ? line.substr(0, gap) : "";
}

/// Base, winner and loser.
using ThreeTexts = std::array<std::string, 3>;

/// Settles the value of each key that no text repeats, wherever its line stands, so that a merge by place cannot take
/// that line for its neighbour.
ThreeTexts withValuesMerged(const std::array<std::string_view, 3>& texts, std::vector<MergedLines::Conflict>& conflicts)
{
    std::array<std::vector<std::string_view>, 3> lines;
    std::map<std::string_view, std::array<std::vector<std::string_view*>, 3>> places;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        lines[i] = linesWithEndings(texts[i]);
        for (std::string_view& line : lines[i])
            places[keyOfLine(line)][i].push_back(&line);
    }
    places.erase("");
    for (const auto& [key, found] : places) {
        if (found[0].size() != 1 || found[1].size() > 1 || found[2].size() > 1)
            continue;
        std::string_view absent;
        std::string_view& old = *found[0][0];
        std::string_view& own = found[1].empty() ? absent : *found[1][0];
        std::string_view& other = found[2].empty() ? absent : *found[2][0];
        const bool isConflict = own != old && other != old && own != other;
        if (isConflict)
            conflicts.push_back({std::string(old), std::string(other)});
        if (!own.empty() && !other.empty())
            old = other = own = own == old ? other : own;
        else if (isConflict)
            old = other = {};
    }
    ThreeTexts merged;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        for (const std::string_view line : lines[i])
            merged[i] += line;
    }
    return merged;
}

} // namespace

std::vector<DiffLine> diffLinesOf(std::string_view before, std::string_view after)
{
    const std::vector<std::string_view> a = linesWithEndings(before);
    const std::vector<std::string_view> b = linesWithEndings(after);
    const auto [aFirst, bFirst] = std::ranges::mismatch(a, b);
    const auto [aLast, bLast] =
        std::mismatch(a.rbegin(), std::reverse_iterator(aFirst), b.rbegin(), std::reverse_iterator(bFirst));
    std::vector<DiffLine> diff;
    const auto keep = [&](std::string_view line) { diff.push_back({' ', line}); };
    std::for_each(a.begin(), aFirst, keep);
    addChangedLines(diff, {aFirst, aLast.base()}, {bFirst, bLast.base()});
    std::for_each(aLast.base(), a.end(), keep);
    return diff;
}

MergedLines mergedLines(std::string_view base, std::string_view winner, std::string_view loser)
{
    if (winner == base || loser == base)
        return {std::string(winner == base ? loser : winner)};
    MergedLines merged;
    const ThreeTexts texts = withValuesMerged({base, winner, loser}, merged.conflicts);
    const auto old = partsOf(texts[0], texts[0]);
    const auto own = partsOf(texts[0], texts[1]);
    const auto other = partsOf(texts[0], texts[2]);
    std::string& text = merged.text;
    const auto add = [&](const std::string& part) {
        text.append(text.empty() || part.empty() || text.ends_with('\n') ? "" : "\n").append(part);
    };
    for (std::size_t i = 0; i < old.size(); ++i) {
        add(own[i] == old[i] ? other[i] : own[i]);
        if (other[i] == old[i] || own[i] == old[i] || own[i] == other[i])
            continue;
        if (old[i].empty())
            add(other[i]);
        else
            merged.conflicts.push_back({old[i], other[i]});
    }
    return merged;
}

std::string unifiedDiff(std::string_view before, std::string_view after, std::string_view oldName,
                        std::string_view newName)
{
    if (before == after)
        return {};
    if (before.find('\0') != std::string_view::npos || after.find('\0') != std::string_view::npos)
        return std::string("Binary files ").append(oldName).append(" and ").append(newName).append(" differ\n");

    constexpr std::ptrdiff_t kContext = 3;
    const std::vector<DiffLine> diff = diffLinesOf(before, after);
    const auto isChange = [](const DiffLine& line) { return line.mark != ' '; };
    std::string text = std::string("--- ").append(oldName).append("\n+++ ").append(newName).append("\n");
    std::ptrdiff_t growth = 0;
    std::ptrdiff_t added = 0;
    for (auto next = std::ranges::find_if(diff, isChange); next != diff.end();) {
        const auto begin = next - std::min(kContext, next - diff.begin());
        auto end = next;
        while (next != diff.end() && next - end <= 2 * kContext) {
            end = next + 1;
            next = std::find_if(end, diff.end(), isChange);
        }
        const std::span hunk(begin, end + std::min(kContext, diff.end() - end));
        const auto range = [&](std::ptrdiff_t first, char absent) {
            const auto count = std::ssize(hunk) - std::ranges::count(hunk, absent, &DiffLine::mark);
            return std::to_string(first + int(count > 0)) + ',' + std::to_string(count);
        };
        const std::ptrdiff_t oldFirst = begin - diff.begin() - added;
        text += "@@ -" + range(oldFirst, '+') + " +" + range(oldFirst + growth, '-') + " @@\n";
        for (const auto [mark, line] : hunk) {
            text.append(1, mark).append(line).append(line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
            added += int(mark == '+');
            growth += int(mark == '+') - int(mark == '-');
        }
    }
    return text;
}

} // namespace raywright
