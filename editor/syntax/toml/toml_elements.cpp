#include "editor/syntax/toml/toml_elements.h"

#include "editor/syntax/text.h"
#include "editor/syntax/toml/toml_nodes.h"
#include "editor/syntax/toml/toml_splicer.h"
#include "editor/syntax/toml/toml_value.h"

namespace raywright {
namespace {

/// An element whose form changes is spelled anew, with all its comments on its first line.
Result<TomlSplicer::Addition> elementInForm(const TomlOutline& alone, const std::string& key, bool hasHeader,
                                            std::string_view newline)
{
    const TomlPlace& element = alone.root.members.at(key).elements.at(0);
    const TomlSplicer splicer(alone);
    TomlSplicer::Addition addition = splicer.copy(element);
    if (element.piece->isSection() == hasHeader)
        return addition;
    const auto table = parseToml(alone.text);
    if (!table)
        return table.error();
    const TomlValue value =
        tomlOf(propertyOf(*(*table)[key][0].node()).value_or(CompoundValue{CompoundValue::Kind::Table}));
    for (const std::string_view comment : splicer.commentsOf(element)) {
        if (!addition.comment.ends_with(comment))
            addition.comment.append(" ").append(comment);
    }
    if (hasHeader)
        return TomlSplicer::Addition{tomlSection("[[" + key + "]]" + addition.comment, value, newline)};
    return TomlSplicer::Addition{inlineToml(value), addition.comment};
}

} // namespace

std::vector<std::string> elementsAlone(const TomlOutline& outline, const std::string& key)
{
    std::vector<std::string> texts;
    const TomlSplicer splicer(outline);
    const TomlPlace* list = outline.root.member(key);
    for (const TomlPlace& element : list ? std::span(list->elements) : std::span<const TomlPlace>()) {
        TomlSplicer::Addition taken = splicer.copy(element);
        if (list->piece)
            taken.text.insert(0, key + " = [\n").append(",").append(taken.comment).append("\n]");
        texts.push_back(std::move(taken.text));
    }
    return texts;
}

Result<std::string> withElements(const TomlOutline& outline, const std::string& key,
                                 std::span<const ReturningElement> elements)
{
    TomlSplicer splicer(outline);
    const std::string newline(splicer.newline());
    const TomlPlace* list = outline.root.member(key);
    std::optional<bool> hasHeaders = list ? std::optional(!list->piece) : std::nullopt;
    std::string newList;
    for (const auto& [toml, follows] : elements) {
        const auto alone = outlineOf(toml);
        if (!alone)
            return alone.error();
        hasHeaders = hasHeaders.value_or(alone->sections.size() > 1);
        const auto addition = elementInForm(*alone, key, *hasHeaders, newline);
        if (!addition)
            return addition.error();
        if (list)
            splicer.addElement(*list, follows < 0 ? nullptr : &list->elements[follows], *addition);
        else if (*hasHeaders)
            splicer.addAfter(outline.sections.back(), *addition);
        else
            newList.append("  ").append(addition->text).append(",").append(addition->comment).append(newline);
    }
    if (!newList.empty())
        splicer.addAfter(outline.sections[0], {key + " = [" + newline + newList + ']'});
    return splicer.result();
}

} // namespace raywright
