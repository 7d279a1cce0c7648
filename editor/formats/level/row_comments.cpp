#include "editor/formats/level/row_comments.h"

#include "editor/syntax/text_patch.h"

namespace raywright {
namespace {

/// What follows a row and its comma, where that is only blanks and a comment.
std::optional<std::string_view> tailOf(const TomlPiece& row, std::string_view toml)
{
    std::string_view rest = toml.substr(row.value.end);
    rest = takeLine(rest).text;
    if (trimmed(rest).starts_with(','))
        rest.remove_prefix(rest.find(',') + 1);
    return trimmed(rest).empty() || trimmed(rest).starts_with('#') ? std::optional(rest) : std::nullopt;
}

/// The lines of comments and blanks right above a place, where that begins its line.
std::optional<std::string_view> linesAbove(std::size_t place, std::string_view toml)
{
    const std::size_t end = toml.rfind('\n', place) + 1;
    if (!trimmed(toml.substr(end, place - end)).empty())
        return std::nullopt;
    std::size_t begin = end;
    while (begin > 1) {
        const std::size_t earlier = toml.rfind('\n', begin - 2) + 1;
        std::string_view rest = toml.substr(earlier);
        const std::string_view line = trimmed(takeLine(rest).text);
        if (!line.empty() && !line.starts_with('#'))
            break;
        begin = earlier;
    }
    return toml.substr(begin, end - begin);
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

/// The row whose lines stand above this one. Where the first row has any, they head the rows down to the next.
std::size_t headOf(const std::vector<RowComments::OfRow>& rows, std::size_t row)
{
    while (row < rows.size() && !rows[0].above.empty() && rows[row].above.empty())
        --row;
    return row;
}

void patchList(const TomlPiece& list, std::string_view toml, const RowComments::OfList& comments, const Isometry& move,
               std::vector<TextPatch>& patches)
{
    std::vector<RowComments::OfRow> left = comments.rows;
    const auto take = [&](std::size_t row, auto part) {
        return row < left.size() ? std::exchange(left[row].*part, {}) : std::string();
    };
    for (int y = 0; y < std::ssize(list.children); ++y) {
        const auto origin = std::size_t(move.south.x == 0 ? cellAt(move.inverse()(centreOf({0, y}))).y : y);
        if (const auto above = linesAbove(list.children[y].value.begin, toml))
            patches.push_back({*above, take(headOf(comments.rows, origin), &RowComments::OfRow::above)});
        if (const auto tail = tailOf(list.children[y], toml))
            patches.push_back({*tail, take(origin, &RowComments::OfRow::tail)});
    }
    const std::string newline(lineEndingOf(toml));
    std::string lines;
    for (const auto& [above, tail] : left) {
        lines.append(above.find('#') == std::string::npos ? "" : above);
        lines.append(trimmed(tail).empty() ? "" : "  " + std::string(trimmed(tail)) + newline);
    }
    lines += comments.below;
    if (const auto below = linesAbove(list.value.end - 1, toml))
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
            comments.rows.push_back({std::string(linesAbove(row.value.begin, toml).value_or("")),
                                     std::string(tailOf(row, toml).value_or(""))});
        }
        comments.below = linesAbove(list.value.end - 1, toml).value_or("");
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
