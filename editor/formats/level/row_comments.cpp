#include "editor/formats/level/row_comments.h"

#include "editor/syntax/text_patch.h"

namespace raywright {
namespace {

/// What follows a row and its comma, where that is only blanks and a comment.
std::optional<std::string_view> tailOf(const TomlPiece& row, std::string_view toml)
{
    std::string_view rest = toml.substr(row.value.end);
    // In a list on one line, the rest of that is long.
    if (const std::size_t next = rest.find_first_not_of(" \t,");
        next < rest.size() && rest[next] != '#' && rest[next] != '\r' && rest[next] != '\n')
        return std::nullopt;
    rest = takeLine(rest).text;
    if (trimmed(rest).starts_with(','))
        rest.remove_prefix(rest.find(',') + 1);
    return trimmed(rest).empty() || trimmed(rest).starts_with('#') ? std::optional(rest) : std::nullopt;
}

/// The lines of comments and blanks right above a list's row or, past the last, its closing bracket, where that begins
/// its line.
std::optional<std::string_view> linesAbove(const TomlPiece& list, std::size_t row, std::string_view toml)
{
    const std::size_t begin = row == 0 ? list.value.begin : list.children[row - 1].value.end;
    std::string_view gap =
        toml.substr(begin, (row < list.children.size() ? list.children[row].value.begin : list.value.end - 1) - begin);
    takeLine(gap);
    const std::string_view lines = gap.substr(0, gap.rfind('\n') + 1);
    const bool startsLine = gap.data()[-1] == '\n' && trimmed(gap.substr(lines.size())).empty();
    // A comma may stand on a line of its own.
    for (std::string_view rest = lines; !rest.empty();) {
        if (trimmed(takeLine(rest).text).starts_with(','))
            return std::nullopt;
    }
    return startsLine ? std::optional(lines) : std::nullopt;
}

void forEachList(const LevelDocument& document, const auto& visit)
{
    if (document.walls.isList())
        visit(std::string(), *document.walls.piece);
    for (const auto& [name, grid] : document.layers) {
        if (grid.isList())
            visit(name, *grid.piece);
    }
}

bool hasComment(const RowComments::OfRow& row)
{
    return row.above.find('#') != std::string::npos;
}

/// For each row: the one whose lines stand above it. Where the first row and another have comments, each heads the rows
/// down to the next.
std::vector<std::size_t> headsOf(const std::vector<RowComments::OfRow>& rows)
{
    const bool areHeadings = std::ranges::count_if(rows, hasComment) > 1 && hasComment(rows[0]);
    std::vector<std::size_t> heads;
    heads.reserve(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        heads.push_back(areHeadings && !hasComment(rows[row]) ? heads.back() : row);
    return heads;
}

void patchList(const TomlPiece& list, std::string_view toml, const RowComments::OfList& comments, const Isometry& move,
               std::vector<TextPatch>& patches)
{
    std::vector<RowComments::OfRow> left = comments.rows;
    // Blank lines, and a comment that numbers the columns, stay on top.
    const auto hasWords = [](const std::string& text) {
        return std::ranges::any_of(text, [](char c) { return uchar(c) >= 'A'; });
    };
    std::string top = left.empty() || hasWords(left[0].above) ? "" : std::exchange(left[0].above, {});
    const std::vector<std::size_t> heads = headsOf(left);
    const auto take = [&](std::size_t row, auto part) {
        return row < left.size() ? std::exchange(left[row].*part, {}) : std::string();
    };
    for (int y = 0; y < std::ssize(list.children); ++y) {
        const auto origin = std::size_t(move.south.x == 0 ? cellAt(move.inverse()(centreOf({0, y}))).y : y);
        if (const auto above = linesAbove(list, y, toml))
            patches.push_back(
                {*above, std::exchange(top, {})
                             + take(origin < heads.size() ? heads[origin] : origin, &RowComments::OfRow::above)});
        if (const auto tail = tailOf(list.children[y], toml))
            patches.push_back({*tail, take(origin, &RowComments::OfRow::tail)});
    }
    const std::string newline(lineEndingOf(toml));
    std::string lines = top;
    for (const auto& [above, tail] : left) {
        lines.append(above.find('#') == std::string::npos ? "" : above);
        lines.append(trimmed(tail).empty() ? "" : "  " + std::string(trimmed(tail)) + newline);
    }
    lines += comments.below;
    if (const auto below = linesAbove(list, list.children.size(), toml))
        patches.push_back({*below, lines});
    else if (!lines.empty())
        patches.push_back({toml.substr(list.value.end - 1, 0), newline + lines});
}

} // namespace

RowComments::RowComments(const LevelDocument& document)
{
    const std::string_view toml = document.outline.text;
    forEachList(document, [&](const std::string& name, const TomlPiece& list) {
        OfList& comments = m_lists[name];
        for (const TomlPiece& row : list.children) {
            comments.rows.push_back({std::string(linesAbove(list, comments.rows.size(), toml).value_or("")),
                                     std::string(tailOf(row, toml).value_or(""))});
        }
        comments.below = linesAbove(list, list.children.size(), toml).value_or("");
    });
}

std::string RowComments::putInto(const LevelDocument& patched, const Isometry& move) const
{
    std::vector<TextPatch> patches;
    forEachList(patched, [&](const std::string& name, const TomlPiece& list) {
        if (const auto comments = m_lists.find(name); comments != m_lists.end())
            patchList(list, patched.outline.text, comments->second, move, patches);
    });
    return withPatches(patched.outline.text, std::move(patches));
}

} // namespace raywright
