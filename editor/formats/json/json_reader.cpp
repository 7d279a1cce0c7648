#include "editor/formats/json/json_reader.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/bracket_nodes.h"

#include <QObject>

namespace raywright {
namespace {

Properties membersOf(const Node* object)
{
    Properties values;
    if (object && object->kind != Node::Kind::Object)
        throw Fault{object->value, QObject::tr("an object in braces should be here")};
    for (const Node& member : object ? std::span(object->children) : std::span<const Node>()) {
        if (member.value != "null" && !values.emplace(member.key(), valueOfJson(member)).second)
            throw Fault{member.name, QObject::tr("this key stands twice")};
    }
    return values;
}

class JsonLevelReader {
public:
    JsonLevelReader(const Node& root, const QString& folder) : m_root(root), m_folder(folder) {}

    JsonLevel read()
    {
        if (m_root.kind == Node::Kind::Object) {
            checkVersion();
            readLevelWide();
            readPalette();
            readPlaced();
        }
        readNumberedGrid(level(), gridOfJson(m_root), m_root.find("cell_tiles"));
        return std::move(m_result);
    }

private:
    Level& level() { return m_result.loaded.level; }

    void checkVersion() const
    {
        if (m_root.textOf("format") == "raywright" && m_root.countOf("version") > kJsonFormatVersion) {
            throw Fault{
                m_root.at("version").value,
                QObject::tr(
                    "this level is in version %1, and this Raywright reads up to version %2; open it with a newer one")
                    .arg(m_root.countOf("version"))
                    .arg(kJsonFormatVersion)};
        }
    }

    std::span<const Node> listOf(std::string_view key) const
    {
        const Node* list = m_root.find(key);
        return list ? list->elements() : std::span<const Node>();
    }

    template <typename... Things>
    void take(std::string_view member, const Node& object, std::initializer_list<const char*> known, Things&... things)
    {
        Properties fields = membersOf(&object);
        for (const char* key : known)
            fields.erase(key);
        (takeFields(things, fields, {m_folder, object.value}), ...);
        if (!fields.empty())
            m_result.membersWithUnknownKeys.insert(member);
    }

    void readLevelWide()
    {
        Properties fields;
        for (const Node& member : m_root.children) {
            if (member.isScalar() && member.value != "null")
                fields.emplace(member.key(), valueOfJson(member));
        }
        takeFields(level(), fields, {m_folder, m_root.value});
        level().properties = membersOf(m_root.find("properties"));
        level().gameOverrides = gameOverridesOf(membersOf(m_root.find("game_settings")));
        if (const Node* fog = m_root.find("fog"))
            take("fog", *fog, {}, level().fog.emplace());
        for (const Node& bookmark : listOf("bookmarks"))
            take("bookmarks", bookmark, {}, level().bookmarks.emplace_back());
    }

    void readPalette()
    {
        for (const Node& object : listOf("tiles")) {
            Tile tile{.symbol = 0, .properties = membersOf(object.find("properties"))};
            object.at("kind");
            if (object.numberOf("id") == kVoidNumber)
                take("tiles", object, {"properties", "id"}, tile);
            else
                take("tiles", object, {"properties"}, tile);
            if (tile.kind != TileKind::Void || tile.symbol != ' ')
                appendTile(level().tiles.edit(), std::move(tile));
        }
        std::set<std::string> names;
        for (const Node& object : listOf("sprite_types")) {
            SpriteType type{.properties = membersOf(object.find("properties"))};
            take("sprite_types", object, {"properties"}, type);
            if (!names.insert(type.name).second)
                throw Fault{object.value, QObject::tr("another sprite type has this name; give each its own")};
            level().spriteTypes.edit().push_back(std::move(type));
        }
    }

    void readPlaced()
    {
        if (const Node* player = m_root.find("player")) {
            take("player", *player, {}, level().player.emplace());
            level().player->position = {player->at("x").number(), player->at("y").number()};
        }
        for (const Node& object : listOf("sprites")) {
            requireRoomForSprite(level(), object.value);
            Sprite sprite{.type = object.textOf("type"),
                          .position = {object.at("x").number(), object.at("y").number()},
                          .angle = object.numberOf("angle"),
                          .properties = membersOf(object.find("properties"))};
            take("sprites", object, {"type", "x", "y", "angle", "properties"}, sprite);
            level().sprites.edit().push_back(std::move(sprite));
        }
    }

    const Node& m_root;
    const QString& m_folder;
    JsonLevel m_result;
};

} // namespace

JsonLevel levelOfJson(const Node& root, const QString& folder)
{
    return JsonLevelReader(root, folder).read();
}

const Node& gridOfJson(const Node& root)
{
    if (root.kind == Node::Kind::Array)
        return root;
    const Node* map = root.find("map");
    return map && !root.find("grid") ? *map : root.at("grid");
}

} // namespace raywright
