#include "editor/formats/json/json_reader.h"

#include "editor/code/roles.h"
#include "editor/code/sprites/sprite_lists.h"
#include "editor/formats/common/data_game.h"
#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/json/game_layers.h"
#include "editor/formats/json/json_keys.h"
#include "editor/formats/json/json_layout.h"
#include "editor/formats/json/json_textures.h"
#include "editor/syntax/map_size.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QObject>

#include <set>

namespace raywright {
namespace {

Properties membersOf(const Node* object)
{
    Properties values;
    if (object && object->kind != Node::Kind::Object)
        throw Fault{object->value, QObject::tr("an object in braces should be here")};
    for (const Node& member : object ? std::span(object->children) : std::span<const Node>())
        values.emplace(member.key(), valueOfJson(member));
    return values;
}

template <typename Thing>
Thing withFields(Thing thing, const Node& object, const JsonOrigin& origin,
                 std::initializer_list<const char*> skipped = {})
{
    Properties fields = withOurKeys<Thing>(membersOf(&object), origin.keys);
    std::erase_if(fields, [](const auto& field) { return std::holds_alternative<NullValue>(field.second); });
    if (std::is_same_v<Thing, Tile> && object.numberOf("id") == kVoidNumber)
        fields.erase("id");
    for (const char* key : skipped)
        fields.erase(key);
    takeFields(thing, fields, {origin.folder, object.value});
    if constexpr (requires { thing.properties; })
        thing.properties = membersOf(object.find("properties"));
    return thing;
}

Pose poseOfJson(const Node& object)
{
    return {{object.at("x").number(), object.at("y").number()}, object.numberOf("angle")};
}

template <typename Thing>
Thing filled(Thing thing, const Node& object, const JsonOrigin& origin)
{
    return withFields(std::move(thing), object, origin);
}

Tile filled(Tile tile, const Node& object, const JsonOrigin& origin)
{
    object.at("kind");
    tile.symbol = 0;
    return withFields(std::move(tile), object, origin);
}

Zone filled(Zone zone, const Node& object, const JsonOrigin& origin)
{
    zone = withFields(std::move(zone), object, origin, {"key"});
    if (const QString why = whyPointsAreWrong(zone); !why.isEmpty())
        throw Fault{object.value, why};
    return zone;
}

Layer filled(Layer layer, const Node& object, const JsonOrigin& origin)
{
    layer.name = object.at("name").text();
    layer.role = object.textOf("role", usualRoleOf(layer.name));
    layer.properties = membersOf(object.find("properties"));
    const Node& values = object.at("values");
    if (values.elements().empty() || values.children[0].value != "null" || values.children.size() > kMaxTiles)
        throw Fault{
            values.value,
            QObject::tr("a layer has up to %1 values, and the first is null, for an empty cell").arg(kMaxTiles)};
    const std::string allSymbols = object.textOf("symbols");
    layer.values.edit().clear();
    for (std::string_view symbols = allSymbols; const Node& value : values.children) {
        const char32_t symbol = symbols.empty() ? ' ' : takeSymbol(symbols);
        layer.values.edit().push_back({valueOfJson(value), symbol == ' ' ? 0 : symbol});
    }
    if (const Node* surfaces = layer.plane() ? object.find("surfaces") : nullptr) {
        for (std::size_t i = 1; i < std::min(surfaces->elements().size(), layer.values->size()); ++i)
            layer.values.edit()[i].surface = textureOfJson(surfaces->children[i], origin.folder);
    } else if (layer.plane()) {
        for (LayerValue& value : layer.values.edit())
            value.surface = surfaceSpelledBy(value.value, origin.folder);
    }
    return layer;
}

/// Such as "startX", or "player": [3, 4].
bool namesStart(const Node& member)
{
    const source::NameMeaning meaning = source::meaningOf(member.name);
    const bool isPlayers = source::ownerNamed(member.name) == source::Owner::Player;
    return meaning.role == source::Role::Position
               ? isPlayers || meaning.saysStart
               : isPlayers && meaning.role == source::Role::None && !member.isScalar();
}

class JsonLevelReader {
public:
    JsonLevelReader(std::string_view text, const Node& root, const ReadRequest& request)
        : m_reading{.binding = request.known},
          m_layout(layoutOfJson(root, m_reading.binding, text)), m_origin{folderOf(request.path), laterKeysOf(root)},
          m_pieces(root.value)
    {
    }

    Reading read()
    {
        m_reading.isHandMade = !m_layout.isOurs;
        noteTakenKeys();
        readLevelWide();
        readPalette();
        readPlaced();
        noteKeysOfStart();
        readNumberedGrid(level(), m_layout.walls.rows(), m_layout.member("cell_tiles"));
        readGameLayers();
        readOurLayers();
        HeldPictures held;
        readJsonTextures(m_layout.root, m_origin.folder, held);
        level() = held.shownIn(std::move(level()));
        return std::move(m_reading);
    }

    DataGame::Holds holds() const
    {
        DataGame::Holds holds;
        for (const Node& member : m_layout.root.children)
            holds.spriteList |= member.kind == Node::Kind::Array && source::namesThings(member.name);
        if (const Node* player = m_layout.member(m_layout.playerKey)) {
            holds.facing = std::ranges::any_of(player->children, [](const Node& member) {
                const source::Role role = source::meaningOf(member.name).role;
                return role == source::Role::Angle || role == source::Role::Direction;
            });
        }
        return holds;
    }

private:
    Level& level() { return m_reading.level; }
    Entry entryOf(const Node& object) const { return {.text = m_pieces.pieceOf(object)}; }

    std::span<const Node> listOf(std::string_view key) const
    {
        const Node* list = m_layout.member(key);
        return list ? list->elements() : std::span<const Node>();
    }

    /// It may be a mistake, and not the game's own.
    void noteTakenKeys()
    {
        for (const Node& member : m_layout.root.children) {
            if (member.isScalar() || !m_layout.hasOtherUse(member.name) || m_layout.isGrid(member))
                continue;
            m_reading.notes.push_back(
                {.severity = Severity::Note,
                 .message =
                     QObject::tr("\"%1\" is not written as Raywright writes it, so it is taken for the game's own")
                         .arg(stringOf(member.name)),
                 .code = "own-key"});
        }
    }

    void readLevelWide()
    {
        Properties fields;
        for (const Node& member : m_layout.root.children) {
            if ((member.isScalar() || holdsOurPictures(m_layout.root, member)) && member.value != "null"
                && !m_layout.isTaken(member.name))
                fields.emplace(member.key(), valueOfJson(member));
        }
        fields = withOurKeys<Level>(std::move(fields), m_origin.keys);
        takeFields(level(), fields, {m_origin.folder, m_layout.root.value});
        level().properties = membersOf(m_layout.member("properties"));
        level().gameOverrides = gameOverridesOf(membersOf(m_layout.member("game_settings")));
        if (const Node* fog = m_layout.member("fog")) {
            level().fog = withFields(Fog(), *fog, m_origin);
            m_reading.singleEntries[kTheFog].text = fog->value;
        }
        for (const Node& object : listOf("bookmarks")) {
            level().bookmarks.push_back(thingOfJson<Bookmark>(object, m_origin));
            m_reading.bookmarkEntries.push_back(entryOf(object));
        }
    }

    void readPalette()
    {
        m_reading.tileEntries.emplace_back();
        for (const Node& object : listOf("tiles")) {
            if (Tile tile = thingOfJson<Tile>(object, m_origin); !isOutside(tile)) {
                appendTile(level().tiles.edit(), std::move(tile));
                m_reading.tileEntries.push_back(entryOf(object));
            }
        }
        std::set<std::string> names;
        for (const Node& object : listOf("sprite_types")) {
            if (!names.insert(level().spriteTypes.edit().emplace_back(thingOfJson<SpriteType>(object, m_origin)).name)
                     .second)
                throw Fault{object.value, QObject::tr("another sprite type has this name; give each its own")};
            m_reading.typeEntries.push_back(entryOf(object));
        }
    }

    void readPlaced()
    {
        const Node* player = m_layout.member(m_layout.playerKey);
        const auto isNull = [](const Node& member) {
            return member.value == "null" && (member.name == "x" || member.name == "y");
        };
        if (player && std::ranges::any_of(player->children, isNull)) {
            m_reading.notes.push_back(
                loss("ignored-start", QObject::tr("the x or y of \"%1\" is null, so the map has no player")
                                          .arg(stringOf(m_layout.playerKey))));
        } else if (player) {
            level().player = m_layout.units.read(poseOfJson(*player));
        }
        for (const Node& object : listOf("sprites")) {
            requireRoomForSprite(level(), object.value);
            level().sprites.edit().push_back(spriteOfJson(object, m_origin, m_layout.units));
            m_reading.spriteEntries.push_back(entryOf(object));
        }
        for (const Node& object : listOf("zone_shapes")) {
            level().zones.edit().push_back(thingOfJson<Zone>(object, m_origin));
            m_reading.zoneEntries.push_back(entryOf(object));
        }
        for (const Node& object : listOf(kJsonCellsKey)) {
            level().zones.edit().push_back(cellOfJson(object, m_origin));
            m_reading.zoneEntries.push_back(entryOf(object));
        }
    }

    void noteKeysOfStart()
    {
        m_reading.binding.facts.erase(kStartInKeysFact);
        if (!m_layout.member(m_layout.playerKey) && !m_layout.isOurs
            && std::ranges::any_of(m_layout.root.children, namesStart))
            m_reading.binding.facts[kStartInKeysFact] = {"yes"};
        const auto quoted = std::ranges::find_if(m_layout.root.children, [](const Node& member) {
            return namesStart(member) && member.kind == Node::Kind::String && parseNumber(member.content);
        });
        if (quoted != m_layout.root.children.end() && !level().player) {
            m_reading.notes.push_back(
                loss("ignored-start", QObject::tr("the number of \"%1\" is in quotes, so it is not read as the start")
                                          .arg(stringOf(quoted->name))));
        }
    }

    Layer withDescription(Layer bare) const
    {
        for (const Node& object : listOf("cell_layers")) {
            if (!object.find("grid") && object.textOf("name") == bare.name)
                return describedLayer(bare, thingOfJson<Layer>(object, m_origin), m_origin.folder);
        }
        return impliedLayer(std::move(bare), m_origin.folder);
    }

    void readGameLayers()
    {
        const Size size = level().grid.size();
        if (const auto refusal = layersError(size, m_layout.layers.size() + listOf("cell_layers").size()))
            throw Fault{m_layout.root.value, refusal->message};
        for (const JsonGrid& grid : m_layout.layers) {
            if (auto layer = layerOfJson(grid, size)) {
                level().layers.push_back(withDescription(std::move(*layer)));
            } else {
                m_reading.notes.push_back(loss(
                    "ignored-layer",
                    QObject::tr("\"%1\" has too many different values for a layer, so it will not move with the map")
                        .arg(stringOf(grid.name))));
            }
            if (grid.parent == &m_layout.root)
                m_reading.maps << stringOf(grid.name);
        }
        if (!m_reading.maps.isEmpty())
            m_reading.maps.prepend(m_reading.binding.map);
    }

    void readOurLayers()
    {
        const Size size = level().grid.size();
        for (const Node& object : listOf("cell_layers")) {
            Layer layer = thingOfJson<Layer>(object, m_origin);
            if (!object.find("grid"))
                continue;
            if (layer.name.empty())
                throw Fault{object.value, QObject::tr("a layer needs a name")};
            if (findLayer(level(), layer.name))
                throw Fault{object.value, QObject::tr("another layer has this name; give each its own")};
            layer.cells = gridOfJson(object.at("grid"), size, [&](const PropertyValue& cell) {
                const auto place = parseInteger(jsonValue(cell));
                if (!place || *place < 0 || *place >= std::ssize(*layer.values))
                    throw Fault{object.at("grid").value,
                                QObject::tr("each cell of a layer is a place in its \"values\", from 0")};
                return TileIndex(*place);
            });
            level().layers.push_back(std::move(layer));
        }
    }

    Reading m_reading;
    JsonLayout m_layout;
    JsonOrigin m_origin;
    TreeEditor m_pieces;
};

void checkJsonVersion(const Node& root)
{
    const Node* format = root.find("format");
    if (format && format->content == "raywright" && root.countOf("version") > kJsonFormatVersion) {
        throw Fault{
            root.at("version").value,
            QObject::tr(
                "this level is in version %1, and this Raywright reads up to version %2; open it with a newer one")
                .arg(root.countOf("version"))
                .arg(kJsonFormatVersion)};
    }
}

} // namespace

template <typename Thing>
Thing thingOfJson(const Node& object, const JsonOrigin& origin)
{
    return filled(Thing(), object, origin);
}

template Tile thingOfJson(const Node&, const JsonOrigin&);
template SpriteType thingOfJson(const Node&, const JsonOrigin&);
template Fog thingOfJson(const Node&, const JsonOrigin&);
template Zone thingOfJson(const Node&, const JsonOrigin&);
template Bookmark thingOfJson(const Node&, const JsonOrigin&);
template Layer thingOfJson(const Node&, const JsonOrigin&);

Sprite spriteOfJson(const Node& object, const JsonOrigin& origin, const JsonUnits& units)
{
    const auto [position, angle] = units.read(poseOfJson(object));
    Sprite sprite{.type = object.textOf("type"), .position = position, .angle = angle};
    // An id that is a number is the game's own business.
    if (const Node* id = object.find("id"); id && id->kind == Node::Kind::String)
        sprite.name = id->content;
    return withFields(std::move(sprite), object, origin);
}

Zone cellOfJson(const Node& object, const JsonOrigin& origin)
{
    return withFields(cellZoneAt({object.at("x").number(), object.at("y").number()}), object, origin,
                      {"kind", "points"});
}

Result<Reading> readJsonLevel(const ReadRequest& request)
{
    return withDecodedText<Reading>(request.bytes, [&](const DecodedText& text) {
        const Node root = parseJson(viewOf(text.utf8));
        checkJsonVersion(root);
        JsonLevelReader reader(viewOf(text.utf8), root, request);
        Reading reading = reader.read();
        if (reading.isHandMade)
            DataGame(request, reading.binding).addTo(reading, reader.holds());
        return reading;
    });
}

} // namespace raywright
