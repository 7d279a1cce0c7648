#include "editor/formats/tiled/markup.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/json/json_reader.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "editor/syntax/tree/xml_nodes.h"

#include <QObject>

#include <array>
#include <cmath>

namespace raywright {
namespace {

constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;

/// The node whose children are the items.
const Node* holderOf(const Node& owner, TiledList list)
{
    return owner.isXml() && list != kPropertyList ? &owner : owner.find(list.key);
}

/// Before version 1.2, JSON had properties and tiles as the members of an object.
bool isMember(const Node& item)
{
    return !item.isXml() && !item.name.empty();
}

std::string nameOfProperty(const Node& property)
{
    return isMember(property) ? property.key() : property.textOf("name");
}

std::optional<PropertyValue> valueOfProperty(const Node& property)
{
    if (isMember(property))
        return valueOfJson(property);
    const std::string type = property.textOf("type");
    const Node* value = property.find("value");
    if (type == "class" || (value && !value->isScalar()))
        return std::nullopt;
    // Tiled writes text of several lines between the tags.
    std::string text = value ? value->text() : property.isXml() ? property.text() : "";
    if (type == "bool")
        return text == "true" || text == "1";
    const auto number = type == "int" || type == "object" || type == "float" ? parseNumber(text) : std::nullopt;
    if (number && type != "float" && *number == std::trunc(*number) && std::abs(*number) <= kLargestExact)
        return std::int64_t(*number);
    return number ? PropertyValue(*number) : text;
}

/// Tiled has no lists, and its whole numbers have 32 bits.
PropertyValue asTiledHoldsIt(const PropertyValue& value)
{
    if (const auto* whole = std::get_if<std::int64_t>(&value); whole && !std::in_range<std::int32_t>(*whole))
        return *whole >= -kLargestExact && *whole <= kLargestExact ? PropertyValue(double(*whole)) : plainText(value);
    return std::holds_alternative<CompoundValue>(value) ? plainText(value) : value;
}

void requireDeclaredSize(const Node& root)
{
    if (root.name == "map" && root.textOf("infinite", "0") == "0")
        requireSize(std::max(1, root.countOf("width")), std::max(1, root.countOf("height")), root.whole);
}

} // namespace

Node parseMarkup(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || (text[first] != '<' && text[first] != '{'))
        throw Fault{text, QObject::tr("this is not a file of Tiled's, which would begin with < or {")};
    return text[first] == '<' ? parseXml(text, requireDeclaredSize) : parseJson(text);
}

std::vector<const Node*> itemsOf(const Node& owner, TiledList list)
{
    std::vector<const Node*> items;
    const Node* holder = holderOf(owner, list);
    for (const Node& child : holder ? std::span(holder->children) : std::span<const Node>()) {
        if (child.isXml() ? child.kind == Node::Kind::Element && child.name == list.tag
                          : child.kind == Node::Kind::Object || (list == kPropertyList && isMember(child)))
            items.push_back(&child);
    }
    return items;
}

std::string typeOf(const Node& node, std::string_view absent)
{
    for (const char* key : {"type", "class"}) {
        if (std::string type = node.textOf(key); !type.empty())
            return type;
    }
    return std::string(absent);
}

Properties propertiesOf(const Node& owner)
{
    Properties properties;
    for (const Node* property : itemsOf(owner, kPropertyList)) {
        if (auto value = valueOfProperty(*property))
            properties.insert_or_assign(nameOfProperty(*property), std::move(*value));
    }
    return properties;
}

Properties takePrefixed(Properties& properties, std::string_view prefix)
{
    Properties taken;
    auto entry = properties.lower_bound(prefix);
    for (; entry != properties.end() && entry->first.starts_with(prefix); entry = properties.erase(entry))
        taken.emplace(entry->first.substr(prefix.size()), std::move(entry->second));
    return taken;
}

std::string MarkupEditor::item(TiledList list, const Fields& fields, const Properties& properties,
                               const Pieces& contents)
{
    Pieces spelled;
    for (const auto& [name, value] : properties)
        spelled.push_back(property(name, value));
    Pieces inside = spelled.empty() ? Pieces() : listed(kPropertyList, spelled);
    inside.insert(inside.end(), contents.begin(), contents.end());
    if (!isXml())
        return jsonObject(fields, inside);
    for (const auto& field : fields)
        m_hasLostCharacters |= !fitsXml(plainText(field.second));
    return xmlElement(list.tag, fields, inside);
}

Pieces MarkupEditor::listed(TiledList list, const Pieces& items) const
{
    if (!isXml())
        return {jsonMember(list.key, jsonArray(items))};
    return list == kPropertyList ? Pieces{xmlElement(list.key, {}, items)} : items;
}

std::string MarkupEditor::property(const std::string& name, const PropertyValue& value)
{
    constexpr std::array kTypeNames{"bool", "int", "float", "string"};
    const PropertyValue held = asTiledHoldsIt(value);
    m_hasLostTypes |= held.index() != value.index();
    return item(kPropertyList, {{"name", name}, {"type", kTypeNames[held.index()]}, {"value", held}});
}

void MarkupEditor::add(const Node& owner, TiledList list, std::string item)
{
    const Node* holder = holderOf(owner, list);
    if (!holder)
        m_newLists[{&owner, list}].push_back(std::move(item));
    else if (holder->isXml() || holder->kind == Node::Kind::Array)
        m_tree.add(*holder, std::move(item), list == kTilesetList ? TreeEditor::Side::First : TreeEditor::Side::Last);
    else
        throw Fault{holder->whole,
                    QObject::tr("\"%1\" is not a list; save the map with Tiled 1.2 or later").arg(stringOf(list.key))};
}

void MarkupEditor::remove(const Node& owner, TiledList list, const Node& item)
{
    m_tree.remove(*holderOf(owner, list), item);
}

void MarkupEditor::changeProperties(const Node& owner, const Properties& before, const Properties& after,
                                    const std::string& prefix)
{
    if (before == after)
        return;
    std::map<std::string, const Node*> nodes;
    for (const Node* node : itemsOf(owner, kPropertyList))
        nodes[nameOfProperty(*node)] = node;
    const Node* holder = holderOf(owner, kPropertyList);
    for (const auto& [key, value] : before) {
        if (const auto node = nodes.find(prefix + key); node != nodes.end() && !after.contains(key))
            m_tree.remove(*holder, *node->second);
    }
    for (const auto& [key, value] : after) {
        if (const auto old = before.find(key); old != before.end() && old->second == value)
            continue;
        const PropertyValue held = asTiledHoldsIt(value);
        m_hasLostTypes |= held.index() != value.index();
        const Node* node = nodes[prefix + key];
        if (holder && holder->kind == Node::Kind::Object) {
            m_tree.set(*holder, prefix + key, held);
        } else if (const auto old = node ? valueOfProperty(*node) : std::nullopt;
                   old && old->index() == held.index() && node->find("value")) {
            m_hasLostCharacters |= isXml() && !fitsXml(plainText(held));
            m_tree.set(*node, "value", held);
        } else {
            if (node)
                m_tree.remove(*holder, *node);
            add(owner, kPropertyList, property(prefix + key, held));
        }
    }
}

Diagnostics MarkupEditor::losses() const
{
    Diagnostics notes;
    if (m_hasLostCharacters)
        notes.push_back(
            loss("lost-characters", QObject::tr("XML cannot hold control characters, so they are replaced")));
    if (m_hasLostTypes)
        notes.push_back(loss(
            "lost-types",
            QObject::tr(
                "Tiled has no lists and no whole numbers above 32 bits, so such properties become text or decimals")));
    return notes;
}

std::string MarkupEditor::finish()
{
    for (const auto& [place, items] : m_newLists)
        m_tree.add(*place.first, listed(place.second, items)[0], TreeEditor::Side::First);
    return m_tree.finish();
}

} // namespace raywright
