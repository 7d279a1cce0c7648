#pragma once

#include "editor/syntax/tree/tree_editor.h"

#include <optional>
#include <span>

namespace raywright {

// Tiled's XML and JSON hold the same things, and differ mostly in how they list them. This hides the difference.

enum class Syntax : std::uint8_t { Xml, Json };

/// In XML the items are elements with the tag; in JSON they are in an array with the key.
struct TiledList {
    std::string_view tag;
    std::string_view key;
    /// In XML too they stand inside an element, which has this tag.
    std::string_view wrapper;

    auto operator<=>(const TiledList&) const = default;
};

constexpr TiledList kTilesetList{"tileset", "tilesets"};
constexpr TiledList kTileList{"tile", "tiles"};
constexpr TiledList kTileLayerList{"layer", "layers"};
constexpr TiledList kObjectLayerList{"objectgroup", "layers"};
constexpr TiledList kObjectList{"object", "objects"};
constexpr TiledList kChunkList{"chunk", "chunks"};
constexpr TiledList kFrameList{"frame", "animation", "animation"};
constexpr TiledList kPropertyList{"property", "properties", "properties"};

/// By the first character.
std::optional<Syntax> syntaxOf(std::string_view text);
Node parseMarkup(std::string_view text);
/// The node whose children are the items; null where there is none.
const Node* holderOf(const Node& owner, TiledList list);
std::vector<const Node*> itemsOf(const Node& owner, TiledList list);
/// Tiled 1.9 alone calls it "class".
std::string typeOf(const Node& node, std::string_view absent = {});
/// As JSON names it: tilelayer, objectgroup, imagelayer or group. Empty for a node that is no layer.
std::string layerTypeOf(const Node& node);
/// Those of a map or a group, among other nodes.
std::span<const Node> layersOf(const Node& owner);

/// Writes new markup, and changes what a file has.
class MarkupEditor {
public:
    /// Links to files are written from `folder`.
    MarkupEditor(std::string_view text, Syntax syntax, QString folder)
        : m_tree(text), m_syntax(syntax), m_folder(std::move(folder))
    {
    }

    Syntax syntax() const { return m_syntax; }
    bool isXml() const { return m_syntax == Syntax::Xml; }
    const QString& folder() const { return m_folder; }
    TreeEditor& tree() { return m_tree; }

    /// The properties keep the types that they have in `model`.
    std::string item(TiledList list, const Fields& fields, const Properties& properties = {},
                     const Pieces& contents = {}, const Node* model = nullptr) const;
    /// Items as the contents of another.
    Pieces listed(TiledList list, const Pieces& items) const;

    void add(const Node& owner, TiledList list, std::string item);
    void remove(const Node& owner, TiledList list, const Node& item);
    /// An attribute, element or member, if the owner has it.
    void remove(const Node& owner, std::string_view key);
    /// Touches only those that differ, and each keeps its type where the value suits it. So does one that overrides a
    /// property of `pattern`, the owner's template.
    void changeProperties(const Node& owner, const Properties& before, const Properties& after,
                          const std::string& prefix = {}, const Node* pattern = nullptr);

    std::string finish();

private:
    TreeEditor m_tree;
    Syntax m_syntax;
    QString m_folder;
    /// Items for lists that the file does not have yet.
    std::map<std::pair<const Node*, TiledList>, Pieces> m_newLists;
    /// By their owner, for the lists that have changed.
    std::map<const Node*, std::size_t> m_propertyCounts;
};

} // namespace raywright
