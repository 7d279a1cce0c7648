#include "editor/formats/json/json_writer.h"

#include "editor/formats/common/data_game.h"
#include "editor/formats/common/later_fields.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/pairing.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/json/game_layers.h"
#include "editor/formats/json/json_game_code.h"
#include "editor/formats/json/json_keys.h"
#include "editor/formats/json/json_layout.h"
#include "editor/formats/json/json_needs.h"
#include "editor/formats/json/json_objects.h"
#include "editor/formats/json/json_places.h"
#include "editor/formats/json/json_reader.h"
#include "editor/formats/json/json_textures.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "editor/syntax/tree/json_patch.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/palette.h"

#include <QObject>

#include <ranges>
#include <set>

namespace raywright {
namespace {

Pieces numberTexts(auto&& numbers)
{
    Pieces texts;
    for (const auto number : numbers)
        texts.push_back(std::to_string(number));
    return texts;
}

Pieces placeTexts(std::size_t count)
{
    return numberTexts(std::views::iota(std::size_t{0}, count));
}

bool isInPlace(const std::vector<Tie>& ties)
{
    return std::ranges::all_of(ties, [&](const Tie& tie) { return tie.place == &tie - ties.data(); });
}

/// Rewrites the values of a file that differ from the level's. Throws a Fault.
class JsonLevelEditor {
public:
    JsonLevelEditor(const Level& level, const Level& old, const WriteRequest& request, const JsonLayout& layout,
                    const JsonUnits& units, std::string_view text)
        : m_level(level), m_basis(*request.basis), m_old(old), m_layout(layout), m_root(layout.root), m_text(text),
          m_editor(text), m_before{folderOf(m_basis.path)}, m_after{folderOf(request.path)}
    {
        m_before.units = layout.units;
        m_after.units = units;
        m_before.keys = m_after.keys = laterKeysOf(m_root);
        const Node* sprites = layout.member("sprites");
        m_before.numbersTypes = m_after.numbersTypes =
            sprites && std::ranges::any_of(sprites->children, [](const Node& sprite) {
                return sprite.find("type") && sprite.at("type").kind == Node::Kind::Word;
            });
    }

    /// `textures` is empty where the file's stay as they are.
    std::string edited(const std::string& textures, Diagnostics& notes)
    {
        const Pieces numbers = numberTexts(numbersOfTiles(m_level));
        if (m_level.grid != m_old.grid || numbers != numberTexts(numbersOfTiles(m_old)))
            patchJsonGrid(m_editor, m_layout.walls, m_level.grid, numbers);
        if (m_root.kind != Node::Kind::Object)
            return m_editor.finish();
        if (canTakeNewVersion(m_root) && hasLaterFields(m_level)) {
            set("version", std::to_string(kJsonFormatVersion));
            m_after.keys = LaterKeys::Plain;
        }
        patchSettings();
        patchNumbers(notes);
        movePlaces(notes);
        patchTiles();
        if (!textures.empty())
            m_after.pictures = picturesOf(m_level);
        if (m_level.layers != m_old.layers || m_before.folder != m_after.folder || !textures.empty())
            patchLayers(notes);
        if (!m_layout.isTaken("sprites") || m_layout.member("sprite_types"))
            patchList("sprite_types", *m_level.spriteTypes, *m_old.spriteTypes,
                      tiesBetween(*m_level.spriteTypes, *m_old.spriteTypes, m_basis.reading));
        patchList("sprites", *m_level.sprites, *m_old.sprites, m_basis.sprites);
        for (const auto& [key, list] :
             {std::pair("zone_shapes", ZoneList::Outlines), std::pair(kJsonCellsKey, ZoneList::Cells)})
            patchList(key, zonesIn(list, m_level), zonesIn(list, m_old), tiesIn(list, m_level, m_basis));
        patchList("bookmarks", m_level.bookmarks, m_old.bookmarks,
                  tiesBetween(m_level.bookmarks, m_old.bookmarks, m_basis.reading));
        if (!textures.empty())
            set("textures", textures);
        return m_editor.finish();
    }

private:
    void set(std::string_view key, const std::string& value)
    {
        if (const auto member = std::ranges::find(m_root.children, key, &Node::name); member != m_root.children.end())
            m_editor.replaceValue(*member, value);
        else
            m_editor.add(m_root, jsonMember(key, value));
    }

    /// Where the player goes and has keys of the game's, only the place is taken out.
    bool leavePlayersOwnKeys()
    {
        const Node* player = m_old.player && !m_level.player ? m_layout.member(m_layout.playerKey) : nullptr;
        if (!player || std::ssize(player->children) == 2 + int(player->find("angle") != nullptr))
            return false;
        for (const char* key : {"x", "y"})
            m_editor.replaceValue(player->at(key), "null");
        return true;
    }

    bool bringBackFog()
    {
        const std::string_view former = m_basis.reading.formerEntryOf(kTheFog);
        if (m_old.fog || !m_level.fog || former.empty() || m_layout.isTaken("fog"))
            return false;
        const Node object = parseJson(former);
        TreeEditor editor(former);
        patchObject(editor, object, thingOfJson<Fog>(object, m_before.origin()), *m_level.fog);
        set("fog", editor.finish());
        return true;
    }

    void patchSettings()
    {
        const auto objectOf = [&](const JsonSpeller& speller, const Level& level) {
            // A file may have a use of its own for one of our keys, such as a grid called "floor".
            Pieces members = speller.namesOf(level);
            std::erase_if(members, [&](const std::string& member) {
                const Node* node = m_root.find(outlineJson(member).content);
                return node && !holdsOurPictures(m_root, *node) && (!node->isScalar() || m_layout.isTaken(node->name));
            });
            for (const std::string& member : speller.settingsOf(level, m_layout.playerKey)) {
                if (!m_layout.isTaken(outlineJson(member).content))
                    members.push_back(member);
            }
            return jsonObject({}, members);
        };
        Level level = m_level;
        if (leavePlayersOwnKeys())
            level.player = m_old.player;
        if (bringBackFog())
            level.fog.reset();
        patchJsonObject(m_editor, m_root, objectOf(m_before, m_old), objectOf(m_after, level));
    }

    void patchNumbers(Diagnostics& notes)
    {
        const Size size = m_level.grid.size();
        for (const KeptNumber& number : m_layout.numbers) {
            const std::int64_t value = number.valueFor(size, m_level.sprites->size());
            if (value != number.valueFor(m_old.grid.size(), m_old.sprites->size()))
                m_editor.replace(number.node->value, std::to_string(value));
            if (number.measure == KeptNumber::Measure::Side && size.width != size.height) {
                notes.push_back(
                    loss("not-square", QObject::tr("the file has one \"%1\" for both sides, and the map is not square")
                                           .arg(stringOf(number.node->name))));
            }
        }
    }

    void movePlaces(Diagnostics& notes)
    {
        const Isometry move = m_old.frame->inverse().then(*m_level.frame);
        if (move == Isometry() && m_level.grid == m_old.grid)
            return;
        const auto isRewritten = [](const Tie& tie) { return !tie.place && !tie.formerText.empty(); };
        const auto isWalledUp = [&](Cell cell) {
            return m_old.tileAt(cell).isWalkable() && !m_level.tileAt(cellAt(move(centreOf(cell)))).isWalkable();
        };
        const Reshaping reshaping{move, m_level.grid.size(), std::ranges::none_of(m_basis.sprites, isRewritten),
                                  isWalledUp, membersOfStart(m_basis, m_root, m_text)};
        std::ranges::move(moveJsonPlaces(m_editor, m_layout, reshaping), std::back_inserter(notes));
        if (move != Isometry() && (m_layout.hasUnknownUnit || (m_layout.isTransposed && !m_layout.poses().empty()))) {
            notes.push_back(loss("unsure", QObject::tr("the player and sprites move as if x and y counted the map's "
                                                       "columns and rows, and in this file they may not")));
        }
    }

    template <typename Thing>
    JsonList listOf(const std::vector<Thing>& things, const std::vector<Tie>& ties) const
    {
        JsonList list{
            .spell = [&](std::size_t i) { return m_after.objectOf(things[i]); },
            .patch = [&](TreeEditor& editor, const Node& object,
                         std::size_t i) { patchObject(editor, object, inFile(object, things[i]), things[i]); }};
        for (const Tie& tie : ties)
            list.sources.push_back({tie.place, tie.formerText});
        return list;
    }

    /// What the file's entry for a thing says.
    template <typename Thing>
    Thing inFile(const Node& object, const Thing& thing) const
    {
        if constexpr (std::is_same_v<Thing, Zone>) {
            if (thing.kind == Zone::Kind::Cell)
                return cellOfJson(object, m_before.origin());
        }
        if constexpr (std::is_same_v<Thing, Tile>) {
            // The reader gives a symbol to one that has none.
            Tile tile = thingOfJson<Tile>(object, m_before.origin());
            if (const auto place = tiesBetween<Tile>({thing}, *m_old.tiles)[0].place; place && tile.symbol == 0)
                tile.symbol = m_old.tile(*place).symbol;
            else if (tile.symbol == 0 && utf8Of(thing.symbol) == std::to_string(tile.id))
                tile.symbol = thing.symbol;
            return tile;
        } else if constexpr (std::is_same_v<Thing, Sprite>)
            return spriteOfJson(object, m_before.origin(), m_before.units);
        else
            return thingOfJson<Thing>(object, m_before.origin());
    }

    template <typename Thing>
    void patchObject(TreeEditor& editor, const Node& object, const Thing& old, const Thing& thing) const
    {
        patchJsonObject(editor, object, m_before.objectOf(old), m_after.objectOf(thing));
    }

    void patchObject(TreeEditor& editor, const Node& object, const Layer& old, Layer layer) const
    {
        if (const Layer* before = findLayer(m_old, old.name);
            object.find("grid") && (!before || before->cells != layer.cells))
            patchJsonGrid(editor, {.node = &object.at("grid")}, layer.cells, placeTexts(layer.values->size()));
        layer.cells = {};
        patchJsonObject(editor, object, m_before.objectOf(old), m_after.objectOf(layer));
    }

    template <typename Thing>
    void writeList(std::string_view key, const std::vector<Thing>& things, const std::vector<Tie>& ties)
    {
        if (const Node* list = m_layout.member(key))
            listOf(things, ties).writeOver(m_editor, *list);
        else if (!things.empty() && !m_layout.isTaken(key))
            set(key, listOf(things, ties).text());
    }

    template <typename Thing>
    void patchList(std::string_view key, const std::vector<Thing>& things, const std::vector<Thing>& old,
                   const std::vector<Tie>& ties)
    {
        if (things != old || !isInPlace(ties) || m_before.folder != m_after.folder || m_before.units != m_after.units)
            writeList(key, things, ties);
    }

    /// By the file's tiles: the place of each in its list, if it has one.
    std::vector<std::optional<int>> entriesOfTiles() const
    {
        std::vector<std::optional<int>> entries(1);
        const Node* list = m_layout.member("tiles");
        for (int place = 0; list && place < std::ssize(list->children); ++place)
            (isOutside(thingOfJson<Tile>(list->children[place], {})) ? entries[0] : entries.emplace_back()) = place;
        entries.resize(m_old.tiles->size());
        return entries;
    }

    /// Says whether cells now name their tiles by place.
    bool patchTilePlaces(bool isSameMap)
    {
        const Node* places = m_layout.member("cell_tiles");
        const Pieces placeLines = isSameMap ? Pieces() : placeRows(m_level);
        const bool hasPlaces = isSameMap ? places != nullptr : !placeLines.empty();
        if (places && !hasPlaces)
            m_editor.remove(m_root, *places);
        else if (places && !isSameMap)
            patchJsonGrid(m_editor, {.node = places}, m_level.grid, placeTexts(m_level.tiles->size()));
        else if (!placeLines.empty())
            set("cell_tiles", bracketedRows(placeLines));
        return !placeLines.empty();
    }

    void patchTiles()
    {
        if (m_layout.hasOtherUse("tiles") && !m_layout.isGrid(m_root.at("tiles")))
            return;
        const bool isSamePalette = m_level.tiles == m_old.tiles;
        const bool hasNewPlaces = patchTilePlaces(isSamePalette && m_level.grid == m_old.grid);
        if (isSamePalette && m_before.folder == m_after.folder && !hasNewPlaces)
            return;

        const auto entries = entriesOfTiles();
        const std::vector<Tie> paired = tiesBetween(*m_level.tiles, *m_old.tiles, m_basis.reading);
        std::vector<Tile> tiles;
        std::vector<Tie> ties;
        std::set<int> described;
        const bool listsAll =
            m_layout.isOurs || (m_basis.earlier && isReordered(*m_level.tiles, *m_basis.earlier->tiles));
        for (const Tile& tile : *m_level.tiles) {
            if (listsAll || !isImpliedByNumber(tile))
                described.insert(tile.kind == TileKind::Void ? kVoidNumber : tile.id);
        }
        for (std::size_t i = 0; Tile & tile : numberedTiles(m_level)) {
            const auto old = i == 0 ? 0 : paired[i].place;
            const auto entry = old ? entries[*old] : std::nullopt;
            const bool isImplied =
                !described.contains(tile.id) && isImpliedByNumber(m_level.tile(i)) && tile.id == m_level.tile(i).id;
            // Places count every tile.
            if (entry || !paired[i].formerText.empty() || hasNewPlaces || (i > 0 && !isImplied)) {
                tiles.push_back(std::move(tile));
                ties.push_back({entry, paired[i].formerText});
            }
            ++i;
        }
        writeList("tiles", tiles, ties);
    }

    /// The game's own grid that holds a layer, if any.
    const JsonGrid* gridOf(const Layer& layer, const Layer* old) const
    {
        const auto found = std::ranges::find(m_layout.layers, old ? old->name : layer.name, &JsonGrid::name);
        return found == m_layout.layers.end() || (!old && findLayer(m_old, layer.name)) ? nullptr : &*found;
    }

    /// False where the grid has no name of its own, or the key is in use.
    bool rename(const JsonGrid& grid, const std::string& name, Diagnostics& notes)
    {
        if (grid.name == name)
            return true;
        const std::string spelled = jsonString(name);
        const Node* title = grid.parent == &m_root ? nullptr : grid.parent->find("name");
        if (title && title->content == grid.name) {
            m_editor.replaceValue(*title, spelled);
            return true;
        }
        if (grid.parent->kind == Node::Kind::Object && grid.node->key() == grid.name && !grid.parent->find(name)) {
            m_editor.replace(grid.node->name, spelled.substr(1, spelled.size() - 2));
            return true;
        }
        const QString message = QObject::tr("the grid \"%1\" cannot be called \"%2\" where it is, so it moves into "
                                            "\"cell_layers\", where your game may not find it");
        notes.push_back(loss("moved-layer", message.arg(stringOf(grid.name), stringOf(name))));
        return false;
    }

    /// Gives the layer as its description would have it.
    Layer patchGameGrid(const JsonGrid& grid, const Layer& meant, const Layer* old)
    {
        Layer layer = withValuesForGrid(meant, old, m_after.folder);
        if (!old || *old != layer)
            patchJsonGrid(m_editor, grid, layer.cells, cellTexts(layer, emptyCellOf(grid.rows())));
        layer.cells = {};
        return layer;
    }

    void patchLayers(Diagnostics& notes)
    {
        std::map<std::string, int> places;
        const Node* list = m_layout.member("cell_layers");
        for (int place = 0; list && place < std::ssize(list->children); ++place)
            places.emplace(list->children[place].textOf("name"), place);

        std::vector<Layer> entries;
        std::vector<Tie> ties;
        std::set<const JsonGrid*> keptGrids;
        const Detail detail = m_basis.isOwn ? Detail::All : Detail::WhatAGameNeeds;
        for (std::size_t i = 0; const auto partner : pairLayers(m_level.layers, m_old.layers)) {
            const Layer& layer = m_level.layers[i++];
            const Layer* old = partner ? &m_old.layers[*partner] : nullptr;
            const auto place = old && places.contains(old->name) ? std::optional(places[old->name]) : std::nullopt;
            const JsonGrid* grid = gridOf(layer, old);
            if (!grid || !rename(*grid, layer.name, notes)) {
                entries.push_back(layer);
                ties.push_back({grid ? std::nullopt : place});
                continue;
            }
            keptGrids.insert(grid);
            if (Layer description = patchGameGrid(*grid, layer, old);
                place || needsDescription(description, detail, m_after.folder)) {
                entries.push_back(std::move(description));
                ties.push_back({place});
            }
        }
        for (const JsonGrid& grid : m_layout.layers) {
            if (findLayer(m_old, grid.name) && !keptGrids.contains(&grid))
                m_editor.remove(*grid.parent, *grid.node);
        }
        // A description stays where its grid is not a layer just now, as when that was opened as the walls.
        for (const auto& [name, place] : places) {
            if (!findLayer(m_old, name) && !findLayer(m_level, name)) {
                entries.push_back(thingOfJson<Layer>(list->children[place], m_before.origin()));
                ties.push_back({place});
            }
        }
        writeList("cell_layers", entries, ties);
    }

    Pieces cellTexts(const Layer& layer, std::string_view empty) const
    {
        Pieces texts{std::string(empty)};
        for (const LayerValue& value : std::span(*layer.values).subspan(1))
            texts.push_back(value.isSameAs({}) ? texts[0] : exactJson(withLinksFrom(m_after.folder, value.value)));
        return texts;
    }

    const Level& m_level;
    const Basis& m_basis;
    const Level& m_old;
    const JsonLayout& m_layout;
    const Node& m_root;
    std::string_view m_text;
    TreeEditor m_editor;
    JsonSpeller m_before;
    JsonSpeller m_after;
};

/// Flips and turns alone give no angle to the player or the sprites of a game whose file has none.
Level withoutUnaskedAngles(Level level, const JsonLayout& layout, WritePurpose purpose)
{
    const Node* player = layout.member(layout.playerKey);
    if (purpose == WritePurpose::Save && player && !player->find("angle") && level.player
        && level.player->angle == level.frame->turned(0))
        level.player->angle = 0;
    if (std::ranges::none_of(layout.poses(), [&](const Node* pose) { return pose != player && pose->find("angle"); })) {
        for (Sprite& sprite : level.sprites.edit())
            sprite.angle = sprite.angle == *sprite.unaimedAngle ? 0 : sprite.angle;
    }
    return level;
}

/// With 0, which is the same in any unit.
std::set<double> anglesOf(const Level& level)
{
    std::set<double> angles{0, level.player ? level.player->angle : 0};
    std::ranges::transform(*level.sprites, std::inserter(angles, angles.end()), &Sprite::angle);
    return angles;
}

/// In an export, any point that is no middle shows that the level is not in cells.
bool canNameCells(const Level& level)
{
    const auto suits = [](Vec2 point) { return point == centreOf(cellAt(point)); };
    return (!level.player || suits(level.player->position))
           && std::ranges::all_of(*level.sprites, suits, &Sprite::position);
}

std::string editedJson(Level level, const Level& old, const WriteRequest& request, const Node& root,
                       std::string_view text, const std::string& textures, Written& written)
{
    const Basis& basis = *request.basis;
    Binding binding = basis.reading.binding;
    const JsonLayout layout = layoutOfJson(root, binding);
    JsonUnits units = layout.units;
    units.namesCells = units.namesCells && (basis.isOwn || canNameCells(level));
    if (basis.isOwn && !layout.isOurs)
        level = withoutUnaskedAngles(std::move(level), layout, request.options.purpose);
    if (binding.isUnsure(kJsonAngleFact) && std::ranges::includes(anglesOf(old), anglesOf(level)))
        binding.facts.erase(kJsonAngleFact);
    if (binding.isUnsure(kJsonAngleFact))
        written.notes.push_back(
            loss("unsure", QObject::tr("it is only a guess that %1").arg(binding.facts[kJsonAngleFact].evidence)));
    if (binding.facts.contains(kJsonWidthFact) && level.grid != old.grid) {
        warnOfGuesses(binding, {kJsonWidthFact}, written);
        if (level.grid.width() != old.grid.width())
            written.notes.push_back(
                loss("unstated-width",
                     QObject::tr("the file does not say its width, so your game must be told that it is now %1")
                         .arg(level.grid.width())));
        if (level.grid.size() != old.grid.size())
            written.binding.facts[kJsonWidthFact] = {QString::number(level.grid.width()), {}, Fact::Standing::Told};
    }
    // The new values might not show the units: an angle of 0, say.
    for (const auto& [key, fact] : binding.facts) {
        const bool hasNoPlaces = !level.player && level.sprites->empty();
        if (key == kJsonAngleFact ? units.isInRadians || anglesOf(level).size() > 1
                                  : hasNoPlaces && (key == kJsonSideFact || key == kJsonWholeFact))
            written.binding.facts[key] = {fact.value, fact.evidence, Fact::Standing::Told};
    }
    return JsonLevelEditor(level, old, request, layout, units, text).edited(textures, written.notes);
}

} // namespace

Result<Written> writeJsonLevel(const WriteRequest& request)
{
    return withDecodedText<Written>(request.basis ? request.basis->bytes : QByteArray(), [&](const DecodedText& text) {
        const Node root = request.basis ? outlineJson(viewOf(text.utf8)) : Node{};
        const Basis* basis = request.basis;
        HeldPictures held(request);
        readJsonTextures(root, basis ? folderOf(basis->path) : QString(), held);
        const auto inFileAlone = withoutGameCode(request);
        const Level named = held.namedIn(inFileAlone(request.level));
        const Level old = basis ? held.namedIn(inFileAlone(basis->reading.level)) : Level();
        Written written;
        held.addCopies(written, request.path);
        const std::string textures = texturesToWrite(
            {named, request.path, basis, request.files, request.textures, request.options}, old, root, held, written);
        const bool isGames = basis && !basis->isOwn && basis->reading.isHandMade && textures.empty();
        const Level level = isGames ? neededIn(root, old, named) : named;
        if (root.kind == Node::Kind::Object || (basis && textures.empty() && isOnlyRows(level))) {
            written.map.bytes =
                encodeText(editedJson(level, old, request, root, viewOf(text.utf8), textures, written), text.marked);
        } else {
            const JsonSpeller speller{.folder = folderOf(request.path),
                                      .pictures = textures.empty() ? std::vector<Surface>() : picturesOf(named)};
            written.map.bytes = encodeText(speller.wholeFile(named, textures));
        }
        rewritePlacesInCode(request, written);
        return written;
    });
}

} // namespace raywright
