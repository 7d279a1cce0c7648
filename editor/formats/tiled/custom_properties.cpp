#include "editor/formats/tiled/custom_properties.h"

#include "editor/formats/common/surface_text.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/bracket_nodes.h"

#include <QRegularExpression>

#include <cmath>

namespace raywright {
namespace {

constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;

/// In JSON, a member of a class has only a value. Before version 1.2, so had every property.
bool hasType(const Node& property)
{
    return property.isXml() || (property.name.empty() && property.kind == Node::Kind::Object);
}

std::string nameOfProperty(const Node& property)
{
    return hasType(property) ? property.textOf("name") : property.key();
}

/// The members of a class, or the items of a list.
std::vector<const Node*> partsOf(const Node& property)
{
    if (property.isXml())
        return itemsOf(property, property.textOf("type") == "list" ? TiledList{"item"} : kPropertyList);
    std::vector<const Node*> parts;
    const Node* value = hasType(property) ? property.find("value") : &property;
    for (const Node& part : value ? std::span(value->children) : std::span<const Node>())
        parts.push_back(&part);
    return parts;
}

PropertyValue scalarOf(const std::string& type, std::string text, const LinkBase& base)
{
    if (type == "bool")
        return text == "true" || text == "1";
    if (type == "file" && !text.empty() && !isUrl(text))
        return FileValue{text, base.folderFor(text).toStdString()};
    const auto number = type == "int" || type == "object" || type == "float" ? parseNumber(text) : std::nullopt;
    if (number && type != "float" && *number == std::trunc(*number) && std::abs(*number) <= kLargestExact)
        return std::int64_t(*number);
    return number ? PropertyValue(*number) : std::move(text);
}

PropertyValue valueOfProperty(const Node& property, const LinkBase& base)
{
    const std::string type = hasType(property) ? property.textOf("type") : "";
    const Node* value = hasType(property) ? property.find("value") : &property;
    if (type == "class" || type == "list" || (value && !value->isScalar())) {
        const bool isList = type == "list" || (value && value->kind == Node::Kind::Array);
        CompoundValue compound{isList ? CompoundValue::Kind::List : CompoundValue::Kind::Table};
        for (const Node* part : partsOf(property))
            compound.members.push_back({isList ? "" : nameOfProperty(*part), valueOfProperty(*part, base)});
        return compound;
    }
    if (!hasType(property))
        return valueOfJson(property);
    // Tiled writes text of several lines between the tags.
    return scalarOf(type, value ? value->text() : property.isXml() ? property.text() : "", base);
}

std::string typeNameOf(const PropertyValue& held)
{
    if (const auto* compound = std::get_if<CompoundValue>(&held))
        return compound->kind == CompoundValue::Kind::List ? "list" : "class";
    return std::holds_alternative<bool>(held)           ? "bool"
           : std::holds_alternative<std::int64_t>(held) ? "int"
           : std::holds_alternative<double>(held)       ? "float"
           : std::holds_alternative<FileValue>(held)    ? "file"
                                                        : "string";
}

std::string jsonOfProperty(const MarkupEditor& editor, const PropertyValue& value, const Node* model);

Pieces markupOfParts(const MarkupEditor& editor, const CompoundValue& compound, const Node* model)
{
    const bool isList = compound.kind == CompoundValue::Kind::List;
    const std::vector<const Node*> old = model ? partsOf(*model) : std::vector<const Node*>();
    std::map<std::string, const Node*> named;
    for (const Node* part : old)
        named[nameOfProperty(*part)] = part;
    Pieces parts;
    for (const auto& [key, value] : compound.members) {
        // An item that is added to a list is likely to be of the last one's type.
        const Node* like = !isList ? named[key] : old.empty() ? nullptr : old[std::min(parts.size(), old.size() - 1)];
        if (isList || editor.isXml())
            parts.push_back(propertyMarkup(editor, isList ? std::nullopt : std::optional(key), value, like));
        else
            parts.push_back(jsonMember(key, jsonOfProperty(editor, value, like)));
    }
    return parts;
}

std::string jsonOfProperty(const MarkupEditor& editor, const PropertyValue& value, const Node* model)
{
    const auto* compound = std::get_if<CompoundValue>(&value);
    if (!compound)
        return exactJson(asTiledHoldsIt(value, editor.folder()));
    const Pieces parts = markupOfParts(editor, *compound, model);
    return compound->kind == CompoundValue::Kind::List ? jsonArray(parts) : jsonObject({}, parts);
}

} // namespace

std::map<std::string, const Node*> propertyNodesOf(const Node* owner)
{
    std::map<std::string, const Node*> nodes;
    for (const Node* node : owner ? itemsOf(*owner, kPropertyList) : std::vector<const Node*>())
        nodes[nameOfProperty(*node)] = node;
    return nodes;
}

Properties propertiesOf(const Node& owner, const LinkBase& base)
{
    Properties properties;
    for (const auto& [name, node] : propertyNodesOf(&owner))
        properties.emplace(name, valueOfProperty(*node, base));
    return properties;
}

PropertyValue asTiledHoldsIt(const PropertyValue& value, const QString& folder)
{
    if (const auto* whole = std::get_if<std::int64_t>(&value); whole && !std::in_range<std::int32_t>(*whole))
        return *whole >= -kLargestExact && *whole <= kLargestExact ? PropertyValue(double(*whole)) : plainText(value);
    if (std::holds_alternative<NullValue>(value))
        return std::string();
    return withLinksFrom(folder, value);
}

bool suitsProperty(const PropertyValue& value, const Node& property)
{
    static const QRegularExpression colour(R"(\A(#?[[:xdigit:]]{6}([[:xdigit:]]{2})?)?\z)");
    if (!hasType(property))
        return false;
    const std::string type = property.textOf("type", "string");
    const std::string wanted = typeNameOf(value);
    if (type == "color")
        return wanted == "string" && colour.match(stringOf(plainText(value))).hasMatch();
    return type == wanted || (type == "object" && wanted == "int") || (type == "file" && wanted == "string");
}

std::string propertyMarkup(const MarkupEditor& editor, const std::optional<std::string>& name,
                           const PropertyValue& value, const Node* model)
{
    const PropertyValue held = asTiledHoldsIt(value, editor.folder());
    const bool keepsType = model && suitsProperty(held, *model);
    Fields fields;
    if (name)
        fields.emplace_back("name", *name);
    fields.emplace_back("type", keepsType ? model->textOf("type", "string") : typeNameOf(held));
    if (keepsType && model->find("propertytype"))
        fields.emplace_back("propertytype", model->textOf("propertytype"));
    Pieces contents;
    if (const auto* compound = std::get_if<CompoundValue>(&value); !compound)
        fields.emplace_back("value", held);
    else if (!editor.isXml())
        contents = {jsonMember("value", jsonOfProperty(editor, value, model))};
    else if (contents = markupOfParts(editor, *compound, model); compound->kind == CompoundValue::Kind::Table)
        contents = editor.listed(kPropertyList, contents);
    return editor.item(name ? kPropertyList : TiledList{"item"}, fields, {}, contents);
}

Fields withListsAsText(Fields fields)
{
    for (auto& field : fields) {
        if (std::holds_alternative<CompoundValue>(field.second))
            field.second = plainText(field.second);
    }
    return fields;
}

Properties prefixed(const Properties& properties, std::string_view prefix)
{
    Properties found;
    for (auto entry = properties.lower_bound(prefix); entry != properties.end() && entry->first.starts_with(prefix);
         ++entry)
        found.emplace(entry->first.substr(prefix.size()), entry->second);
    return found;
}

Properties takePrefixed(Properties& properties, std::string_view prefix)
{
    Properties taken = prefixed(properties, prefix);
    const auto first = properties.lower_bound(prefix);
    properties.erase(first, std::next(first, std::ssize(taken)));
    return taken;
}

} // namespace raywright
