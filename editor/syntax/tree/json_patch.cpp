#include "editor/syntax/tree/json_patch.h"

#include <algorithm>

namespace raywright {
namespace {

bool isRowOfNumbers(const Node& node)
{
    return node.kind == Node::Kind::Array && leadingRowOfNumbers(node.inside()).size() == node.inside().size();
}

/// None where the rows differ in length.
std::optional<std::string> rowWithNumbersOf(std::string_view row, std::string_view numbers)
{
    std::string text;
    const char* done = row.data();
    for (std::string_view rest = row;;) {
        const auto old = takeWholeNumber(rest);
        const auto number = takeWholeNumber(numbers);
        if (!old || !number)
            return old || number ? std::nullopt : std::optional(text.append(done, row.end()));
        if (old.value != number.value) {
            text.append(done, old.spelling.begin()).append(number.spelling);
            done = old.spelling.end();
        }
    }
}

void patchJsonObject(TreeEditor& editor, const Node& file, const Node& before, const Node& after)
{
    std::map<std::string, std::array<const Node*, 3>> members;
    for (std::size_t side = 0; const Node* object : {&file, &before, &after}) {
        for (const Node& member : object->children)
            members[member.key()][side] = &member;
        ++side;
    }
    for (const auto& [key, nodes] : members) {
        const auto [present, old, wanted] = nodes;
        if (present && wanted)
            patchJson(editor, *present, old ? *old : Node{}, *wanted);
        else if (present && old)
            editor.remove(file, *present);
        else if (wanted && (!old || old->value != wanted->value))
            editor.add(file, std::string(wanted->whole));
    }
}

void patchJsonList(TreeEditor& editor, const Node& file, const Node& before, const Node& after,
                   const std::vector<std::optional<int>>& places)
{
    const std::size_t count = file.children.size();
    std::size_t next = 0;
    const auto removeUpTo = [&](std::size_t end) {
        for (; next < end; ++next)
            editor.remove(file, file.children[next]);
    };
    for (std::size_t i = 0; i < after.children.size(); ++i) {
        const std::size_t place = places.empty() ? i : std::size_t(places[i].value_or(-1));
        if (place < next || place >= count) {
            editor.add(file, std::string(after.children[i].value));
        } else {
            removeUpTo(place);
            patchJson(editor, file.children[next++], before.children[place], after.children[i]);
        }
    }
    removeUpTo(count);
}

} // namespace

bool patchJson(TreeEditor& editor, const Node& file, const Node& before, const Node& after,
               const std::vector<std::optional<int>>& places)
{
    if (before.value == after.value)
        return true;
    const bool isAlike = file.kind == after.kind && before.kind == after.kind;
    const bool isRow = isRowOfNumbers(file) || isRowOfNumbers(after);
    if (isAlike && after.kind == Node::Kind::Object) {
        patchJsonObject(editor, file, before, after);
    } else if (auto row = isRowOfNumbers(file) && isRowOfNumbers(after)
                              ? rowWithNumbersOf(file.inside(), after.inside())
                              : std::nullopt) {
        editor.replace(file.inside(), std::move(*row));
    } else if (isAlike && after.kind == Node::Kind::Array && !isRow && file.children.size() == before.children.size()
               && (!places.empty() || after.children.size() >= before.children.size())) {
        patchJsonList(editor, file, before, after, places);
    } else {
        editor.replaceValue(file, after.value);
        return after.children.empty();
    }
    return true;
}

} // namespace raywright
