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

void forEachList(const LevelDocument& document, const auto& visit)
{
    if (document.walls.isList())
        visit(std::string(), *document.walls.piece);
    for (const auto& [name, grid] : document.layers) {
        if (grid.isList())
            visit(name, *grid.piece);
    }
}

} // namespace

RowComments::RowComments(const LevelDocument& document)
{
    forEachList(document, [&](const std::string& name, const TomlPiece& list) {
        for (const TomlPiece& row : list.children)
            m_comments[name].emplace_back(tailOf(row, document.outline.text).value_or(""));
    });
}

std::string RowComments::putInto(const LevelDocument& patched, const Isometry& move) const
{
    const std::string_view toml = patched.outline.text;
    const std::string newline(lineEndingOf(toml));
    std::vector<TextPatch> patches;
    forEachList(patched, [&](const std::string& name, const TomlPiece& list) {
        std::vector<std::string> left = m_comments.contains(name) ? m_comments.at(name) : std::vector<std::string>();
        for (int y = 0; y < std::ssize(list.children); ++y) {
            const auto origin = std::size_t(move.south.x == 0 ? cellAt(move.inverse()(centreOf({0, y}))).y : y);
            if (const auto tail = tailOf(list.children[y], toml))
                patches.push_back({*tail, origin < left.size() ? std::exchange(left[origin], {}) : ""});
        }
        const std::string_view end = toml.substr(list.value.end - 1, 0);
        const bool startsLine = trimmedRight(toml.substr(0, list.value.end - 1)).ends_with('\n');
        std::string lines;
        for (const std::string& comment : left)
            lines.append(trimmed(comment).empty() ? "" : "  " + std::string(trimmed(comment)) + newline);
        patches.push_back({end, startsLine || lines.empty() ? lines : newline + lines});
    });
    return withPatches(toml, std::move(patches));
}

} // namespace raywright
