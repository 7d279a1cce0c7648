#pragma once

#include "editor/syntax/tree/tree_editor.h"

namespace raywright {

// Tiled's XML and JSON hold the same things, and differ mostly in how they list them. This hides the difference.

enum class Syntax : std::uint8_t { Xml, Json };

/// In XML the items are elements with the tag; in JSON they are in an array with the key.
struct TiledList {
    std::string_view tag;
    std::string_view key;

    auto operator<=>(const TiledList&) const = default;
};

constexpr TiledList kTilesetList{"tileset", "tilesets"};
constexpr TiledList kTileList{"tile", "tiles"};
constexpr TiledList kObjectLayerList{"objectgroup", "layers"};
constexpr TiledList kObjectList{"object", "objects"};
constexpr TiledList kChunkList{"chunk", "chunks"};
constexpr TiledList kPropertyList{"property", "properties"};

/// XML or JSON, by the first character.
Node parseMarkup(std::string_view text);
std::vector<const Node*> itemsOf(const Node& owner, TiledList list);
/// Tiled 1.9 alone calls it "class".
std::string typeOf(const Node& node, std::string_view absent = {});
/// Those of a custom class are left out.
Properties propertiesOf(const Node& owner);

/// Moves out the properties whose names begin so, and takes that beginning off.
Properties takePrefixed(Properties& properties, std::string_view prefix);
/// Adds the fields, or replaces those that are there.
void addPrefixed(Properties& properties, std::string_view prefix, const auto& fields)
{
    for (const auto& [key, value] : fields)
        properties.insert_or_assign(std::string(prefix) + key, value);
}

/// Spells new markup, and changes what a file has.
class MarkupEditor {
public:
    MarkupEditor(std::string_view text, Syntax syntax) : m_tree(text), m_syntax(syntax) {}

    bool isXml() const { return m_syntax == Syntax::Xml; }
    TreeEditor& tree() { return m_tree; }
    /// For text and values that Tiled cannot hold as they were.
    Diagnostics losses() const;

    std::string item(TiledList list, const Fields& fields, const Properties& properties = {},
                     const Pieces& contents = {});
    /// Items as the contents of another.
    Pieces listed(TiledList list, const Pieces& items) const;

    void add(const Node& owner, TiledList list, std::string item);
    void remove(const Node& owner, TiledList list, const Node& item);
    /// Touches only those that differ, so the others keep their spelling and type.
    void changeProperties(const Node& owner, const Properties& before, const Properties& after,
                          const std::string& prefix = {});

    std::string finish();

private:
    std::string property(const std::string& name, const PropertyValue& value);

    TreeEditor m_tree;
    Syntax m_syntax;
    bool m_hasLostCharacters = false;
    bool m_hasLostTypes = false;
    /// Items for lists that the file does not have yet.
    std::map<std::pair<const Node*, TiledList>, Pieces> m_newLists;
};

} // namespace raywright
