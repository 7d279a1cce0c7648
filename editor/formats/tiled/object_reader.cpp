#include "editor/formats/tiled/object_reader.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/syntax/numbers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace raywright {
namespace {

/// What an object says, over what its template does.
struct ObjectFacts {
    std::string name;
    std::string type;
    Gid gid = 0;
    Vec2 size;
    double rotation = 0;
    bool isPoint = false;
    bool isDrawing = false;
    Properties properties;
};

ObjectFacts factsOf(const Node& node, ObjectFacts facts)
{
    facts.name = node.textOf("name", facts.name);
    facts.type = typeOf(node, facts.type);
    facts.gid = Gid(std::clamp<double>(node.numberOf("gid", facts.gid), 0, std::numeric_limits<Gid>::max())) & kGidMask;
    facts.size = {std::abs(node.numberOf("width", facts.size.x)), std::abs(node.numberOf("height", facts.size.y))};
    facts.rotation = node.numberOf("rotation", facts.rotation);
    if (const Node* point = node.find("point"))
        facts.isPoint = point->isXml() || point->flag();
    facts.isDrawing |= node.find("polygon") || node.find("polyline") || node.find("text");
    addPrefixed(facts.properties, "", propertiesOf(node));
    return facts;
}

class ObjectReader {
public:
    ObjectReader(TiledMap& map, LinkedFiles& files) : m_map(map), m_level(map.loaded.level), m_files(files) {}

    void read()
    {
        for (const Tileset& tileset : m_map.tilesets) {
            for (const auto& [id, tile] : tileset.tiles) {
                if (tile.properties.contains(kSpriteMark))
                    spriteTypeFor(tile.type, tileset.firstGid + id);
            }
        }
        for (const TiledLayer& layer : m_map.objectLayers) {
            for (const Node* node : itemsOf(*layer.node, kObjectList))
                readObject(layer, *node);
        }
    }

private:
    ObjectFacts templateOf(const Node& object)
    {
        const Node* source = object.find("template");
        if (!source)
            return {};
        const QString path = linkedPath(source->text(), m_map.folder);
        const auto [entry, isNew] = m_templates.try_emplace(path);
        ObjectFacts& facts = entry->second;
        if (!isNew)
            return facts;
        m_files.read(path, [&](const Node& root) {
            facts = factsOf(root.at("object"), {});
            const Gid gid = std::exchange(facts.gid, 0);
            if (gid == 0)
                return;
            const Node& link = root.at("tileset");
            const auto tileset = std::ranges::find(
                m_map.tilesets, linkedPath(link.textOf("source"), QFileInfo(path).path()), &Tileset::file);
            if (tileset != m_map.tilesets.end())
                facts.gid = (gid - link.countOf("firstgid") + tileset->firstGid) & kGidMask;
        });
        return facts;
    }

    const SpriteType& spriteTypeFor(const std::string& name, Gid gid)
    {
        auto known = gid == 0 ? m_types.lower_bound({name, 0}) : m_types.find({name, gid});
        if (known != m_types.end() && known->first.first == name)
            return (*m_level.spriteTypes)[known->second];
        const TilesetTile tile = tileOfGid(m_map.tilesets, gid);
        const bool isOurs = tile.properties.contains(kSpriteMark) && tile.type == name && tile.node;
        std::string unique = name;
        while (!m_typeNames.insert(unique).second)
            unique += '-' + std::to_string(m_types.size() + 1);
        SpriteType type{.texture = tile.picture, .properties = tile.properties};
        addPrefixed(type.properties, "", takePrefixed(m_map.properties, prefixOfSpriteType(unique)));
        Properties fields = takePrefixed(type.properties, kOurPrefix);
        takeFields(type, fields, {m_map.folder, tile.node ? tile.node->whole : ""});
        type.name = unique;
        m_types.emplace(std::pair(name, gid), m_map.spriteTypes.size());
        m_map.spriteTypes.push_back({gid, name, isOurs});
        return m_level.spriteTypes.edit().emplace_back(std::move(type));
    }

    Pose poseOf(const TiledObject& object) const
    {
        const Vec2 pixel =
            Vec2{object.node->numberOf("x"), object.node->numberOf("y")} + object.toCentre() - object.origin;
        const Vec2 position{pixel.x / m_map.tileSize.width, pixel.y / m_map.tileSize.height};
        if (!std::isfinite(position.x) || !std::isfinite(position.y))
            throw Fault{object.node->whole, QObject::tr("this object is too far away")};
        return {object.toCentre() == Vec2{} ? position : tidied(position), object.rotation};
    }

    void readPlayer(TiledObject object, const ObjectFacts& facts)
    {
        const auto property = facts.properties.find("angle");
        const auto angle = property == facts.properties.end() ? std::nullopt : parseNumber(plainText(property->second));
        object.hasAngleProperty = angle.has_value();
        m_level.player = Pose{poseOf(object).position, angle.value_or(object.rotation)};
        m_map.player = object;
    }

    void readSprite(const TiledObject& object, ObjectFacts facts, const SpriteType& type)
    {
        requireRoomForSprite(m_level, object.node->whole);
        Sprite sprite{.type = type.name, .position = poseOf(object).position, .angle = object.rotation};
        // Tiled saves six digits.
        const auto unless = [](double usual, double value) {
            return std::abs(value - usual) < 1e-5 ? std::nullopt : std::optional(value);
        };
        if (object.isTile) {
            sprite.width = unless(type.width, object.size.x / m_map.tileSize.width);
            sprite.height = unless(type.height, object.size.y / m_map.tileSize.height);
        }
        Properties fields = takePrefixed(facts.properties, kOurPrefix);
        takeFields(sprite, fields, {m_map.folder, object.node->whole});
        sprite.properties = std::move(facts.properties);
        m_level.sprites.edit().push_back(std::move(sprite));
        m_map.sprites.push_back(object);
    }

    bool isThing(const ObjectFacts& facts) const
    {
        constexpr double kLargestInCells = 2;
        const bool isSmall = facts.size.x <= kLargestInCells * m_map.tileSize.width
                             && facts.size.y <= kLargestInCells * m_map.tileSize.height;
        return !facts.isDrawing && (facts.gid != 0 || facts.isPoint || (isSmall && !(facts.type + facts.name).empty()));
    }

    void readObject(const TiledLayer& layer, const Node& node)
    {
        m_map.highestObjectId = std::max(m_map.highestObjectId, node.countOf("id"));
        const ObjectFacts facts = factsOf(node, templateOf(node));
        TiledObject object{
            layer.node,     &node,         m_map.origin - layer.offset, {}, facts.isPoint ? Vec2{} : facts.size,
            facts.rotation, facts.gid != 0};
        if (const Tileset* tileset = tilesetOf(m_map.tilesets, facts.gid); object.isTile) {
            const Size usual = tileset && tileset->atlas.isSet() ? tileset->tileSize : m_map.tileSize;
            object.anchor = tileset ? tileset->anchor : Tileset{}.anchor;
            object.size = {facts.size.x > 0 ? facts.size.x : usual.width,
                           facts.size.y > 0 ? facts.size.y : usual.height};
        }
        const TilesetTile tile = tileOfGid(m_map.tilesets, facts.gid);
        const bool isMarked =
            facts.properties.contains(kSpriteMark) || (facts.type.empty() && tile.properties.contains(kSpriteMark));
        std::string type = facts.type.empty() ? tile.type : facts.type;
        if (!m_map.player && !isMarked && !facts.isDrawing && (namesPlayer(type) || namesPlayer(facts.name)))
            return readPlayer(object, facts);
        if (!isThing(facts))
            return;
        if (type.empty() && !isMarked)
            type = facts.name;
        if (type.empty() && !isMarked)
            type = !tile.picture.isSet() ? "point"
                   : tile.picture.square ? "tile-" + std::to_string(facts.gid)
                                         : QFileInfo(stringOf(tile.picture.path)).completeBaseName().toStdString();
        readSprite(object, facts, spriteTypeFor(type, facts.gid));
    }

    TiledMap& m_map;
    Level& m_level;
    LinkedFiles& m_files;
    std::map<QString, ObjectFacts> m_templates;
    /// Places in the level's sprite types, by the name and picture that objects give.
    std::map<std::pair<std::string, Gid>, std::size_t> m_types;
    std::set<std::string> m_typeNames;
};

} // namespace

void readTiledObjects(TiledMap& map, LinkedFiles& files)
{
    ObjectReader(map, files).read();
}

bool namesPlayer(const std::string& name)
{
    static const QRegularExpression player(
        R"(\A(info_)?(player[ _-]?(start|spawn|1)?|start|spawn)([ _-]?(point|pos|position))?\z)",
        QRegularExpression::CaseInsensitiveOption);
    return !name.empty() && player.match(stringOf(name)).hasMatch();
}

} // namespace raywright
