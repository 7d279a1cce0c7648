#include "editor/syntax/tree/json_patch.h"

#include "editor/syntax/tree/bracket_nodes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace raywright {
namespace {

/// The white space that follows a comma in a list or an object that is not empty.
std::string_view spacingOf(const Node& parent)
{
    const std::string_view before(parent.value.begin(), parent.children.back().whole.begin());
    const std::string_view space = before.substr(before.find_last_not_of(" \t\r\n") + 1);
    return space.empty() && parent.children.size() == 1 ? " " : space;
}

/// With its further lines indented to follow that spacing.
std::string indented(std::string_view piece, std::string_view spacing)
{
    const std::size_t lineEnd = spacing.rfind('\n');
    if (lineEnd == std::string_view::npos)
        return std::string(piece);
    return withLineStarts(piece, spacing.substr(lineEnd - int(lineEnd > 0 && spacing[lineEnd - 1] == '\r')));
}

void patchMembers(TreeEditor& editor, const Node& file, const Node& before, const Node& after, int depth)
{
    std::map<std::string, std::array<const Node*, 3>> members;
    for (std::size_t side = 0; const Node* object : {&file, &before, &after}) {
        for (const Node& member : object->children)
            members[member.key()][side] = &member;
        ++side;
    }
    std::size_t keptCount = file.children.size();
    for (const auto& [key, nodes] : members) {
        if (const auto [present, old, wanted] = nodes; present && old && !wanted) {
            editor.remove(file, *present);
            --keptCount;
        }
    }
    for (const Node& wanted : after.children) {
        const auto [present, old, same] = members[wanted.key()];
        const bool areObjects = present && present->kind == Node::Kind::Object && wanted.kind == Node::Kind::Object;
        if (old && old->value == wanted.value)
            continue;
        if (areObjects && depth > 0)
            patchMembers(editor, *present, old ? *old : Node{}, wanted, depth - 1);
        else if (present)
            editor.replaceValue(*present, wanted.value);
        else if (keptCount > 0)
            appendJson(editor, file, std::string(wanted.whole));
        else
            editor.add(file, std::string(wanted.whole));
    }
}

} // namespace

void patchJsonObject(TreeEditor& editor, const Node& file, std::string_view before, std::string_view after)
{
    if (before != after)
        patchMembers(editor, file, outlineJson(before), outlineJson(after), 1);
}

void appendJson(TreeEditor& editor, const Node& parent, std::string piece)
{
    const std::string_view spacing = spacingOf(parent);
    const std::string_view last = parent.children.back().whole;
    if (piece.find('\n') != std::string::npos && spacing.find('\n') == std::string_view::npos)
        editor.add(parent, std::move(piece));
    else
        editor.replace(last.substr(last.size()), ',' + std::string(spacing) + indented(piece, spacing));
}

std::string JsonList::elementFrom(std::string_view piece, std::size_t element) const
{
    if (!piece.starts_with('{'))
        return spell(element);
    const Node object = parseJson(piece);
    TreeEditor editor(piece);
    patch(editor, object, element);
    return editor.finish();
}

std::string JsonList::text() const
{
    Pieces elements;
    for (const Source& source : sources)
        elements.push_back(elementFrom(source.piece, elements.size()));
    return jsonArray(elements);
}

void JsonList::writeOver(TreeEditor& editor, const Node& list) const
{
    // Elements that keep their order stay where they are. The others wait for the next of those.
    Pieces waiting;
    std::size_t next = 0;
    const auto removeUpTo = [&](std::size_t end) {
        for (; next < end; ++next)
            editor.remove(list, list.children[next]);
    };
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const auto [place, piece] = sources[i];
        if (!place || std::cmp_less(*place, next)) {
            waiting.push_back(elementFrom(place ? editor.pieceOf(list.children[*place]) : piece, i));
            continue;
        }
        removeUpTo(*place);
        const Node& element = list.children[next++];
        for (const std::string& text : std::exchange(waiting, {}))
            editor.replace(element.whole.substr(0, 0), (indented(text, spacingOf(list)) + ',').append(spacingOf(list)));
        patch(editor, element, i);
    }
    for (std::string& text : waiting) {
        if (next > 0)
            appendJson(editor, list, std::move(text));
        else
            editor.add(list, std::move(text));
    }
    removeUpTo(list.children.size());
}

} // namespace raywright
