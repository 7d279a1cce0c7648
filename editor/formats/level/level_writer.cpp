#include "editor/formats/level/level_writer.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/named_parts.h"
#include "editor/formats/common/pairing.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/level/clashing_keys.h"
#include "editor/formats/level/format_keys.h"
#include "editor/formats/level/grid_spelling.h"
#include "editor/formats/level/row_comments.h"
#include "editor/formats/level/surface_tree.h"
#include "editor/formats/level/value_symbols.h"
#include "editor/syntax/toml/toml_elements.h"
#include "editor/syntax/toml/toml_order.h"
#include "editor/syntax/toml/toml_patch.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/palette.h"

#include <QObject>

#include <memory>
#include <ranges>
#include <set>

namespace raywright {
namespace {

TomlValue& memberOf(TomlValue& table, std::string_view key)
{
    return *std::ranges::find(table.children, key, &TomlValue::key);
}

TomlValue tableWith(const std::string& key, TomlValue member)
{
    TomlValue table = TomlValue::table();
    table.add(key, std::move(member));
    return table;
}

/// A file that says only what the layer's role is.
TomlValue roleTreeOf(const Layer& layer)
{
    const bool isUsual = layer.role == usualRoleOf(layer.name);
    const TomlValue role = isUsual ? TomlValue::table() : tableWith("role", TomlValue::spelled(tomlString(layer.role)));
    return tableWith("layers", tableWith(layer.name, role));
}

/// A new value may have taken the symbol of one that was removed.
bool isSamePart(const Level& level, const Level& former, const ReturningMember& member)
{
    const auto valueAt = [](const Level& in, const std::vector<std::string>& path) {
        std::string_view key = path.back();
        return *std::ranges::find(*findLayer(in, path[1])->values, takeSymbol(key), &LayerValue::symbol);
    };
    return member.path.size() <= 2 || valueAt(level, member.path) == valueAt(former, member.formerPath);
}

std::string newLevelText(const TomlValue& tree)
{
    std::string text;
    for (const TomlValue& member : tree.children) {
        if (member.isEmptyCollection())
            continue;
        if (member.isSection || member.kind == TomlValue::Kind::Array || member.key == "grid")
            text += '\n';
        text += member.isSection ? tomlSections(member.key, member, "\n") : tomlEntry(member, "\n");
        text += '\n';
    }
    return text;
}

/// The symbols in the grid, in the order in which they first appear.
std::u32string symbolsInUse(const Level& level)
{
    std::u32string symbols;
    std::vector<char> isSeen(level.tiles->size());
    isSeen[kVoid] = true;
    std::vector<TileIndex> row(level.grid.width());
    for (int y = 0; y < level.grid.height() && symbols.size() + 1 < isSeen.size(); ++y) {
        level.grid.readRow({0, y}, row);
        for (const TileIndex tile : row) {
            if (!isSeen[tile]) {
                isSeen[tile] = true;
                symbols += level.tile(tile).symbol;
            }
        }
    }
    return symbols;
}

bool hasValuesReordered(const Layer& layer, const Level& earlier)
{
    const auto partner = pairLayers({layer}, earlier.layers)[0];
    Partners places = partner ? pairValues(layer, earlier.layers[*partner]) : Partners();
    std::erase(places, std::nullopt);
    return !std::ranges::is_sorted(places);
}

void markOrigins(TomlValue& list, const std::vector<Tie>& ties)
{
    for (std::size_t i = 0; i < ties.size(); ++i)
        list.children[i].origin = ties[i].place;
}

/// As they are once the file has been patched.
void markInPlace(TomlValue& value)
{
    value.formerKey.reset();
    for (int i = 0; i < std::ssize(value.children); ++i) {
        value.children[i].origin = i;
        markInPlace(value.children[i]);
    }
}

/// By the level's tiles or types: the key of each in the file, where it is there.
template <typename Thing>
std::vector<std::optional<std::string>> keysInFile(const std::vector<Thing>& things, const std::vector<Thing>& old,
                                                   const auto& keyOf)
{
    std::vector<std::optional<std::string>> keys;
    for (const Tie& tie : tiesBetween(things, old))
        keys.push_back(tie.place ? std::optional(keyOf(old[*tie.place])) : std::nullopt);
    return keys;
}

/// By symbol: the tiles or values that were read from a file, beyond those that it lists.
template <typename Item>
std::map<char32_t, const Item*> impliedOf(const std::vector<Item>& all, const std::vector<Item>& listed)
{
    std::map<char32_t, const Item*> implied;
    for (const Item& item : std::span(all).subspan(listed.size()))
        implied[item.symbol] = &item;
    return implied;
}

template <typename Item>
bool isAmong(const std::map<char32_t, const Item*>& items, const Item& item)
{
    return items.contains(item.symbol) && *items.at(item.symbol) == item;
}

/// Changes a text step by step until it holds the level. Throws an Error.
class LevelEditor {
public:
    LevelEditor(const WriteRequest& request, std::string_view toml)
        : m_level(request.level), m_old(request.basis->reading.level), m_folder(folderOf(request.path)),
          m_earlier(request.basis->earlier), m_formerVersions(request.basis->reading.formerVersions),
          m_sprites(request.basis->sprites), m_zones(tiesIn(ZoneList::Outlines, m_level, *request.basis)),
          m_cells(tiesIn(ZoneList::Cells, m_level, *request.basis)),
          m_bookmarks(tiesBetween(m_level.bookmarks, m_old.bookmarks, request.basis->reading)),
          m_listsAllTiles(m_earlier && isReordered(*m_level.tiles, *m_earlier->tiles)),
          m_tileKeys(keysInFile(*m_level.tiles, *m_old.tiles, [](const Tile& tile) { return utf8Of(tile.symbol); })),
          m_typeKeys(keysInFile(*m_level.spriteTypes, *m_old.spriteTypes, std::mem_fn(&SpriteType::name))),
          m_document(parseLevelDocument(toml, m_folder))
    {
    }

    /// In UTF-8, with the level as it is written.
    Written edited()
    {
        if (m_document.format < formatNeededBy(m_level))
            upgrade();
        putBack("sprites", m_sprites, m_document.level.sprites->size());
        putBack("zones", m_zones, zonesIn(ZoneList::Outlines, m_document.level).size());
        putBack("cells", m_cells, zonesIn(ZoneList::Cells, m_document.level).size());
        putBack("bookmarks", m_bookmarks, m_document.level.bookmarks.size());
        renameAndRemoveLayers();
        for (Layer& layer : m_level.layers)
            changeRole(layer);

        Level level = m_level;
        for (Layer& layer : level.layers)
            settleValueSymbols(layer, findLayer(m_old, layer.name));
        SpelledGrids grids = spelledGrids(level, m_document, m_old);
        grids.frame.format = m_document.format;
        NamedParts added = m_formerVersions.empty() ? NamedParts() : partsMissingFrom(m_old, level);
        const Level whole = level;
        dropImpliedValues(level);
        // Reading all the cells is only worth it where they decide which tiles the file has.
        const bool impliesTiles = m_old.tiles->size() > m_document.level.tiles->size();
        const std::u32string symbols = impliesTiles ? symbolsInUse(level) : U"";
        TomlValue wanted = wantedTree(level, grids.frame, symbols);
        const Isometry move = m_old.frame->inverse().then(*level.frame);
        const bool movesRows = move != Isometry() || level.grid.size() != m_old.grid.size();
        const auto comments = movesRows ? std::optional(RowComments(m_document)) : std::nullopt;
        patch(wanted, symbols);
        if (comments)
            setText(comments->putInto(m_document, move));
        markInPlace(wanted);
        for (const FormerVersion& version : m_formerVersions) {
            if (putBackFrom(version, added, whole))
                patch(wanted, symbols);
        }
        // A tile's place may decide its number.
        if (m_earlier && putInOrder(wanted))
            patch(wanted, symbols);
        return {.map = {.bytes = withGridTexts(m_document, level, std::move(grids.texts))},
                .notes = grids.losses,
                .amended = m_level};
    }

private:
    void setText(std::string text)
    {
        auto held = std::make_unique<const std::string>(std::move(text));
        m_document = parseLevelDocument(*held, m_folder);
        m_text = std::move(held);
    }

    /// For a step that only keeps more of the user's text, which may not be valid in its new place.
    bool trySetText(std::string text)
    try {
        setText(std::move(text));
        return true;
    } catch (const Error&) {
        return false;
    }

    void upgrade()
    {
        Upgrade moved = upgradeOf(m_document.outline, m_document.table);
        keepAsProperties(m_level.properties, moved.level);
        for (std::size_t i = 0; Tile & tile : m_level.tiles.edit())
            keepAsProperties(tile.properties, moved.tiles[m_tileKeys[i++].value_or(utf8Of(tile.symbol))]);
        for (std::size_t i = 0; SpriteType & type : m_level.spriteTypes.edit())
            keepAsProperties(type.properties, moved.spriteTypes[m_typeKeys[i++].value_or(type.name)]);
        for (std::size_t i = 0; Sprite & sprite : m_level.sprites.edit()) {
            if (const auto place = m_sprites[i++].place)
                keepAsProperties(sprite.properties, moved.sprites[*place]);
        }
        setText(std::move(moved.text));
    }

    /// The entry that a thing had, fit for the file's format; empty where it had none.
    std::string formerEntryOf(const std::string& key, std::size_t thing, std::string_view text)
    {
        if (key != "sprites" || !text.starts_with("format = 1") || m_document.format == 1)
            return std::string(text.starts_with("format = ") ? text : "");
        Upgrade moved = upgradeOf(outlineOf(text), parseToml(text));
        keepAsProperties(m_level.sprites.edit()[thing].properties, moved.sprites.at(0));
        return std::move(moved.text);
    }

    /// Puts former entries into a list of `count`, and ties their things to them.
    void putBack(const std::string& key, std::vector<Tie>& ties, std::size_t count)
    {
        std::vector<ReturningElement> returning;
        // The things in their new order: those that go first, and then each element with those that follow it.
        std::vector<std::vector<Tie*>> runs(count + 1, {nullptr});
        runs[0].clear();
        int latest = -1;
        for (Tie& tie : ties) {
            if (tie.place) {
                runs[*tie.place + 1][0] = &tie;
                latest = std::max(latest, *tie.place);
            } else if (std::string entry = formerEntryOf(key, &tie - ties.data(), tie.formerText); !entry.empty()) {
                returning.push_back({std::move(entry), latest});
                runs[latest + 1].push_back(&tie);
            }
        }
        if (returning.empty())
            return;
        int place = 0;
        for (Tie* tie : runs | std::views::join) {
            if (tie)
                tie->place = place;
            ++place;
        }
        setText(withElements(m_document.outline, key, returning));
    }

    /// From here on, a layer of the file is the level's of that name.
    void renameAndRemoveLayers()
    {
        TomlValue before = TomlValue::table();
        TomlValue after = TomlValue::table();
        std::vector<Layer> kept;
        const Partners partners = pairLayers(m_old.layers, m_level.layers);
        for (std::size_t i = 0; i < partners.size(); ++i) {
            const Layer& old = m_old.layers[i];
            before.add(old.name, {.kind = TomlValue::Kind::Table, .ownsComments = true});
            if (const auto partner = partners[i]) {
                kept.emplace_back(old).name = m_level.layers[*partner].name;
                after.add(kept.back().name, {.kind = TomlValue::Kind::Table, .formerKey = old.name});
                // The name must not change what its values mean.
                if (old.role == usualRoleOf(old.name) && old.role != usualRoleOf(kept.back().name))
                    after.children.back().add("role", TomlValue::spelled(tomlString(old.role)));
            }
        }
        const auto isInPlace = [](const TomlValue& layer) { return layer.formerKey == layer.key; };
        if (kept.size() < partners.size() || !std::ranges::all_of(after.children, isInPlace))
            setText(patchedToml(m_document.outline, tableWith("layers", before), tableWith("layers", after)));
        m_old.layers = std::move(kept);
    }

    /// A value that is a table keeps its text in a layer of another kind, and becomes what that text means there.
    void changeRole(Layer& layer)
    {
        const Layer* old = findLayer(m_old, layer.name);
        if (!old || old->plane().has_value() == layer.plane().has_value()
            || !trySetText(patchedToml(m_document.outline, roleTreeOf(*old), roleTreeOf(layer))))
            return;
        const Layer& read = *findLayer(m_document.level, layer.name);
        const Layer converted = withValuesForRole({.role = layer.role, .values = old->values}, m_folder);
        const Partners partners = pairValues(layer, converted);
        for (std::size_t i = 1; i < partners.size(); ++i) {
            const std::size_t place = partners[i].value_or(0);
            LayerValue& value = layer.values.edit()[i];
            if (place > 0 && (value.isSameAs((*converted.values)[place]) || value.isSameAs((*old->values)[place]))
                && m_document.table["layers"][layer.name]["values"][utf8Of((*old->values)[place].symbol)].is_table())
                value = (*read.values)[place];
        }
    }

    /// Gives the parts that have just been added the text that they had, and takes them off the list.
    bool putBackFrom(const FormerVersion& version, NamedParts& added, const Level& level)
    {
        std::vector<ReturningMember> returning;
        std::optional<Identity> wholeLayer;
        for (const auto& [key, formerPath] : added.empty() ? NamedParts() : namedPartsOf(version.level)) {
            const auto found = added.find(key);
            if (found == added.end() || !isSamePart(level, version.level, {found->second, formerPath}))
                continue;
            // A layer comes just before its values, and brings them along.
            if (key.first != wholeLayer)
                returning.push_back({found->second, formerPath});
            wholeLayer = key.second.empty() ? key.first : wholeLayer;
            added.erase(found);
        }
        if (returning.empty())
            return false;
        const QByteArray former = decodeText(version.bytes)->utf8;
        return trySetText(withFormerMembers(m_document.outline, outlineOf(viewOf(former)), returning));
    }

    /// False where the file has the order already.
    bool putInOrder(const TomlValue& wanted)
    {
        bool hasChanged = false;
        const auto order = [&](std::initializer_list<std::string> path) {
            const TomlPlace* place = m_document.outline.root.at(path);
            const TomlValue* table = &wanted;
            for (const std::string& key : path) {
                const auto member = std::ranges::find(table->children, key, &TomlValue::key);
                if (!place || member == table->children.end())
                    return;
                table = &*member;
            }
            std::vector<std::string> keys;
            std::ranges::transform(table->children, std::back_inserter(keys), &TomlValue::key);
            if (std::string text = withMembersInOrder(m_document.outline, *place, keys);
                text != m_document.outline.text) {
                setText(std::move(text));
                hasChanged = true;
            }
        };
        if (m_listsAllTiles)
            order({"tiles"});
        order({"sprite-types"});
        if (m_document.format >= kLayeredFormat)
            order({"layers"});
        for (const Layer& layer : m_level.layers)
            order({"layers", layer.name, "values"});
        return hasChanged;
    }

    /// Symbols that stand for themselves stay out of a layer's values, unless the user has put them in an order.
    void dropImpliedValues(Level& level) const
    {
        for (Layer& layer : level.layers) {
            if (const Layer* old = findLayer(m_old, layer.name);
                old && !(m_earlier && hasValuesReordered(layer, *m_earlier))) {
                const auto implied = impliedOf(*old->values, *findLayer(m_document.level, layer.name)->values);
                std::erase_if(layer.values.edit(), [&](const LayerValue& value) { return isAmong(implied, value); });
            }
        }
    }

    /// Tiles that the file only implies stay out of it for as long as they are untouched, and in their order.
    void markImpliedTiles(TomlValue& tiles, const std::set<char32_t>& used) const
    {
        const auto implied = impliedOf(*m_old.tiles, *m_document.level.tiles);
        std::vector<TomlValue> kept;
        for (std::size_t i = 1; i < m_level.tiles->size(); ++i) {
            const Tile& tile = m_level.tile(i);
            const bool isUntouched = !m_listsAllTiles && isAmong(implied, tile);
            TomlValue& entry = tiles.children[i - 1];
            entry.isImplied = isUntouched && tile.isGuessed;
            entry.formerKey = m_tileKeys[i];
            if (!isUntouched || used.contains(tile.symbol))
                kept.push_back(std::move(entry));
        }
        tiles.children = std::move(kept);
    }

    TomlValue wantedTree(const Level& level, const LevelFrame& frame, std::u32string_view symbols) const
    {
        TomlValue tree = treeOf(level, frame, m_folder);
        markInPlace(tree);
        markImpliedTiles(memberOf(tree, "tiles"), {symbols.begin(), symbols.end()});
        for (std::size_t i = 0; TomlValue & type : memberOf(tree, "sprite-types").children)
            type.formerKey = m_typeKeys[i++];
        markOrigins(memberOf(tree, "sprites"), m_sprites);
        markOrigins(memberOf(tree, "bookmarks"), m_bookmarks);
        if (frame.format >= kLayeredFormat) {
            markOrigins(memberOf(tree, "zones"), m_zones);
            markOrigins(memberOf(tree, "cells"), m_cells);
        }
        return tree;
    }

    /// Empty where the file has that already.
    std::string textWith(TomlValue wanted, TomlValue found) const
    {
        if (found.hasValueOf(wanted))
            return {};
        if (m_document.format >= kLayeredFormat)
            followFilesSurfaces(found, wanted, m_document.table, m_folder);
        return patchedToml(m_document.outline, found, wanted);
    }

    /// An edit may change what other lines imply, such as a tile's number. So the result is read, and fixed in turn.
    void patch(TomlValue wanted, std::u32string_view symbols)
    {
        constexpr int kMaxPasses = 6;
        const std::u32string oldSymbols = symbolsOf(*m_old.tiles);
        for (int pass = 0; pass < kMaxPasses; ++pass) {
            Level level = m_document.level;
            level.tiles = tilesWith(m_document, pass == 0 ? oldSymbols : symbols);
            if (m_listsAllTiles)
                level.tiles.edit().resize(m_document.level.tiles->size());
            std::string text = textWith(wanted, treeOf(level, frameOf(m_document), m_folder));
            if (!text.empty() && text != m_document.outline.text)
                setText(std::move(text));
            else if (pass > 0 || symbols.empty())
                return;
            markInPlace(wanted);
        }
        throw Error{.message = QObject::tr("the edits do not fit into the file's text")};
    }

    Level m_level;
    Level m_old;
    QString m_folder;
    const Level* m_earlier;
    std::span<const FormerVersion> m_formerVersions;
    std::vector<Tie> m_sprites;
    std::vector<Tie> m_zones;
    std::vector<Tie> m_cells;
    std::vector<Tie> m_bookmarks;
    /// The user has reordered them, which only a list of all can show.
    bool m_listsAllTiles;
    std::vector<std::optional<std::string>> m_tileKeys;
    std::vector<std::optional<std::string>> m_typeKeys;
    /// What the document points into, once it has been changed.
    std::unique_ptr<const std::string> m_text;
    LevelDocument m_document;
};

QByteArray newLevelFile(Level level, const QString& folder)
{
    for (Layer& layer : level.layers)
        settleValueSymbols(layer, nullptr);
    SpelledGrids grids = spelledGrids(level, {}, {});
    grids.frame.format = formatNeededBy(level);
    const std::string text = newLevelText(treeOf(level, grids.frame, folder));
    return withGridTexts(parseLevelDocument(text, folder), level, std::move(grids.texts));
}

} // namespace

Result<Written> writeLevel(const WriteRequest& request)
try {
    if (!request.basis)
        return Written{.map = {.bytes = newLevelFile(request.level, folderOf(request.path))}};
    const auto original = decodeText(request.basis->bytes);
    if (!original)
        return original.error();
    Written written = LevelEditor(request, viewOf(original->utf8)).edited();
    if (original->marked)
        written.map.bytes = encodeText(viewOf(written.map.bytes), original->marked);
    if (written.amended == request.level)
        written.amended.reset();
    return written;
} catch (const Error& cause) {
    return Error{.message =
                     QObject::tr("the level was not written, as it would not open again: %1").arg(cause.message)};
}

} // namespace raywright
