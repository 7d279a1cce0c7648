#include "editor/formats/tiled/object_reader.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/syntax/numbers.h"
#include "engine/level/stopping.h"

#include <QRegularExpression>

namespace raywright {
namespace {

using Shape = TiledObject::Shape;

constexpr QLatin1StringView kTypeNameFact("sprite-type ");

void readShape(TiledObject& object, const Node& node)
{
    for (const Node& mark : node.children) {
        const auto* key = std::ranges::find(kShapeKeys, mark.name == "capsule" ? "ellipse" : mark.name);
        if (key == kShapeKeys.end() || mark.name.empty() || mark.value == "null"
            || (mark.kind == Node::Kind::Word && !mark.flag()))
            continue;
        object.shape = Shape(key - kShapeKeys.begin());
        if (key->starts_with("poly"))
            object.points = pointsOfShape(mark);
    }
}

bool isDrawing(const TiledObject& object)
{
    return object.shape == Shape::Polygon || object.shape == Shape::Line || object.shape == Shape::Text;
}

/// "player", "Start", "spawn_point" and the like.
bool namesPlayer(const std::string& name)
{
    static const QRegularExpression player(
        R"(\A(info_)?(player[ _-]?(start|spawn|1)?|start|spawn)([ _-]?(point|pos|position))?\z)",
        QRegularExpression::CaseInsensitiveOption);
    return !name.empty() && player.match(stringOf(name)).hasMatch();
}

bool isMarkedAsSprite(const TiledObject& object, const TilesetTile& tile)
{
    return object.properties.contains(kSpriteMark) || (object.type.empty() && tile.properties.contains(kSpriteMark));
}

class ObjectReader {
public:
    explicit ObjectReader(TiledMap& map) : m_map(map), m_level(map.loaded.level)
    {
        for (const auto& [name, look] : namedLooksOf(map.loaded.binding)) {
            m_takenNames.insert(name);
            m_knownNames[look] = name;
        }
    }

    void read()
    {
        for (const Tileset& tileset : m_map.tilesets) {
            for (const auto& [id, tile] : tileset.tiles) {
                if (tile.properties.contains(kSpriteMark))
                    spriteTypeFor({tile.type, tileset.firstGid + id});
            }
        }
        for (const TiledLayer& layer : m_map.objectLayers) {
            for (const Node* node : itemsOf(*layer.node, kObjectList))
                readObject(layer, *node);
        }
        if (const Node* version = m_map.root.find("version"); m_map.typeKey.empty())
            m_map.typeKey = version && version->content == "1.9" ? "class" : "type";
    }

private:
    std::string nameFor(const ObjectLook& look)
    {
        if (const auto known = m_knownNames.find(look); known != m_knownNames.end())
            return known->second;
        std::string name = look.type;
        while (!m_takenNames.insert(name).second)
            name += '-' + std::to_string(m_types.size() + 1);
        if (name != look.type)
            m_map.loaded.binding.facts.insert(factOfTypeName(look, name));
        return name;
    }

    const SpriteType& spriteTypeFor(const ObjectLook& look)
    {
        const auto known = look.gid == 0 ? m_types.lower_bound(look) : m_types.find(look);
        if (known != m_types.end() && known->first.type == look.type)
            return (*m_level.spriteTypes)[known->second];
        const std::string name = nameFor(look);
        SpriteType type = spriteTypeOf(m_map, look.gid, prefixed(m_map.properties, prefixOfSpriteType(name)));
        type.name = name;
        m_types.emplace(look, m_map.looks.size());
        m_map.looks.push_back(look);
        return m_level.spriteTypes.edit().emplace_back(std::move(type));
    }

    Vec2 cellsOf(const TiledObject& object, Vec2 pixel) const
    {
        const Vec2 point = m_map.cellsOf(*object.layer, pixel);
        if (!std::isfinite(point.x) || !std::isfinite(point.y))
            throw Fault{object.node->whole, QObject::tr("this object is too far away")};
        return object.shape == Shape::Point ? point : tidied(point);
    }

    Vec2 middleOf(const TiledObject& object) const { return cellsOf(object, object.position + object.toCentre()); }

    void readSprite(TiledObject object)
    {
        requireRoomForSprite(m_level, object.node->whole);
        const SpriteType& type = spriteTypeFor(lookOf(m_map, object));
        Sprite sprite{.type = type.name,
                      .position = middleOf(object),
                      .angle = object.rotation,
                      .properties = object.properties,
                      .name = object.name};
        const auto unless = [](double usual, double value) {
            return std::abs(value - usual) < kSizeTolerance ? std::nullopt : std::optional(value);
        };
        if (object.gid != 0) {
            sprite.width = unless(type.width, object.size.x / m_map.tileSize.width);
            sprite.height = unless(type.height, object.size.y / m_map.tileSize.height);
        }
        Properties fields = takePrefixed(sprite.properties, kOurPrefix);
        takeFields(sprite, fields, {m_map.base.folder(), object.node->whole});
        m_level.sprites.edit().push_back(std::move(sprite));
        m_map.sprites.push_back(std::move(object));
    }

    void readZone(TiledObject object)
    {
        if (m_map.zones.size() >= kMaxSprites)
            throw Fault{object.node->whole, QObject::tr("there are more than the limit of %1 shapes").arg(kMaxSprites)};
        Zone zone{.name = object.name,
                  .type = object.type,
                  .kind = object.shape == Shape::Text ? Zone::Kind::Box : Zone::Kind(object.shape),
                  .properties = object.properties};
        for (const Vec2 pixel : outlineOf(object))
            zone.points.push_back(cellsOf(object, pixel));
        if (zone.properties.erase(kCellMark) > 0) {
            zone.kind = Zone::Kind::Cell;
            zone.points = {centreOf(cellAt(middleOf(object)))};
        }
        if (const auto key = zone.properties.extract(kDoorKey))
            zone.key = plainText(key.mapped());
        zone.properties.erase(kZoneMark);
        m_level.zones.edit().push_back(std::move(zone));
        m_map.zones.push_back(std::move(object));
    }

    void readObject(const TiledLayer& layer, const Node& node)
    {
        throwIfStopped();
        TiledObject object = objectOf(m_map, node, m_map.base, templateOf(m_map, node, m_map.base));
        object.layer = &layer;
        object.place = m_count++;
        if (m_map.typeKey.empty())
            m_map.typeKey = node.find("class") ? "class" : node.find("type") ? "type" : "";
        const bool canBeZone = object.gid == 0 && object.shape != Shape::Point;
        const bool isCell = object.gid == 0 && !isDrawing(object) && object.properties.contains(kCellMark);
        const bool isZone = isCell || (canBeZone && object.properties.contains(kZoneMark));
        const bool isSprite = object.properties.contains(kSpriteMark);
        if (!m_map.player && !isZone && !isSprite && looksLikePlayer(m_map, object)) {
            m_level.player = Pose{middleOf(object), anglePropertyOf(object).value_or(object.rotation)};
            m_map.player = std::move(object);
        } else if (!isZone && (isSprite || looksLikeSprite(m_map, object))) {
            readSprite(std::move(object));
        } else if (!outlineOf(object).empty()) {
            readZone(std::move(object));
        }
    }

    TiledMap& m_map;
    Level& m_level;
    int m_count = 0;
    /// Places in the level's sprite types.
    std::map<ObjectLook, std::size_t> m_types;
    std::map<ObjectLook, std::string> m_knownNames;
    std::set<std::string> m_takenNames;
};

} // namespace

void readTiledObjects(TiledMap& map)
{
    ObjectReader(map).read();
}

TiledObject objectOf(const TiledMap& map, const Node& node, const LinkBase& base, TiledObject pattern)
{
    TiledObject object = std::move(pattern);
    object.pattern = std::exchange(object.node, &node);
    object.name = node.textOf("name", object.name);
    object.type = typeOf(node, object.type);
    object.gid = Gid(std::clamp<double>(node.numberOf("gid", object.gid), 0, std::numeric_limits<Gid>::max()));
    object.position = {node.numberOf("x"), node.numberOf("y")};
    object.size = {node.numberOf("width", object.size.x), node.numberOf("height", object.size.y)};
    object.rotation = node.numberOf("rotation", object.rotation);
    addPrefixed(object.properties, "", propertiesOf(node, base));
    readShape(object, node);
    if ((object.gid & kGidMask) == 0) {
        object.gid = 0;
        object.size = object.shape == Shape::Point ? Vec2{} : object.size;
        return object;
    }
    const TilesetTile tile = tileOfGid(map.tilesets, object.gid);
    const Size usual = tile.size == Size{} ? map.tileSize : tile.size;
    object.shape = Shape::Box;
    object.anchor = tile.anchor;
    object.size = {object.size.x != 0 ? std::abs(object.size.x) : usual.width,
                   object.size.y != 0 ? std::abs(object.size.y) : usual.height};
    return object;
}

TiledObject templateOf(TiledMap& map, const Node& node, const LinkBase& base)
{
    const Node* source = node.find("template");
    if (!source)
        return {};
    const auto [entry, isNew] = map.templates.try_emplace(base.pathOf(source->text()));
    TiledObject& object = entry->second;
    if (!isNew)
        return object;
    map.files.read(entry->first, [&](const Node& root, const LinkBase& own) {
        const Node& pattern = root.at("object");
        object = objectOf(map, pattern, own, {});
        // Its gid counts from a tileset of its own, so it is not yet known which tile gives the size.
        object.size = {pattern.numberOf("width"), pattern.numberOf("height")};
        object.anchor = {};
        const Gid gid = std::exchange(object.gid, 0);
        if (gid == 0)
            return;
        const Node& link = root.at("tileset");
        const auto tileset = std::ranges::find(map.tilesets, own.pathOf(link.textOf("source")), &Tileset::file);
        if (tileset != map.tilesets.end())
            object.gid = gid - link.countOf("firstgid") + tileset->firstGid;
    });
    return object;
}

bool looksLikePlayer(const TiledMap& map, const TiledObject& object)
{
    const TilesetTile tile = tileOfGid(map.tilesets, object.gid);
    const std::string& type = object.type.empty() ? tile.type : object.type;
    const bool isInLayerOfStart = type.empty() && object.layer && namesPlayer(object.layer->name.toStdString());
    return !isDrawing(object) && !(object.type.empty() && tile.properties.contains(kSpriteMark))
           && (namesPlayer(type) || namesPlayer(object.name) || (isInLayerOfStart && object.name.empty()));
}

bool looksLikeSprite(const TiledMap& map, const TiledObject& object)
{
    constexpr double kLargestInCells = 2;
    const bool isSmall = std::abs(object.size.x) <= kLargestInCells * map.tileSize.width
                         && std::abs(object.size.y) <= kLargestInCells * map.tileSize.height;
    return !isDrawing(object)
           && (object.gid != 0 || object.shape == Shape::Point || (isSmall && !(object.type + object.name).empty()));
}

ObjectLook lookOf(const TiledMap& map, const TiledObject& object)
{
    const TilesetTile tile = tileOfGid(map.tilesets, object.gid);
    ObjectLook look{object.type.empty() ? tile.type : object.type, object.gid & kGidMask};
    if (!look.type.empty() || isMarkedAsSprite(object, tile))
        return look;
    look.type = object.name.empty() ? nameOfPicture(tile.image) : object.name;
    if (look.type.empty())
        look.type = tile.picture.isSet() ? "tile-" + std::to_string(look.gid) : "point";
    return look;
}

std::optional<double> anglePropertyOf(const TiledObject& object)
{
    const auto property = object.properties.find("angle");
    return property == object.properties.end() ? std::nullopt : parseNumber(plainText(property->second));
}

std::string prefixOfSpriteType(const std::string& name)
{
    return kOurPrefix + "type." + name + '.';
}

SpriteType spriteTypeOf(const TiledMap& map, Gid gid, const Properties& overrides)
{
    const TilesetTile tile = tileOfGid(map.tilesets, gid);
    SpriteType type{.texture = tile.picture, .properties = tile.properties};
    addPrefixed(type.properties, "", overrides);
    Properties fields = takePrefixed(type.properties, kOurPrefix);
    takeFields(type, fields, {map.base.folder(), tile.node ? tile.node->whole : ""});
    return type;
}

std::pair<QString, Fact> factOfTypeName(const ObjectLook& look, const std::string& name)
{
    return {kTypeNameFact + QString::number(look.gid) + ' ' + stringOf(look.type),
            {stringOf(name), QObject::tr("objects of the class \"%1\" with the tile %2 are sprites of the type \"%3\"")
                                 .arg(stringOf(look.type), QString::number(look.gid), stringOf(name))}};
}

std::map<std::string, ObjectLook> namedLooksOf(const Binding& binding)
{
    std::map<std::string, ObjectLook> looks;
    for (const auto& [key, fact] : binding.facts) {
        if (key.startsWith(kTypeNameFact))
            looks[fact.value.toStdString()] = {key.section(' ', 2).toStdString(), key.section(' ', 1, 1).toUInt()};
    }
    return looks;
}

Vec2 rotated(Vec2 point, double angle)
{
    const Vec2 along = directionOf(angle);
    return along * point.x + Vec2{-along.y, along.x} * point.y;
}

std::vector<Vec2> pointsOfShape(const Node& shape)
{
    std::vector<Vec2> points;
    if (!shape.isXml()) {
        for (const Node& point : shape.elements())
            points.push_back({point.numberOf("x"), point.numberOf("y")});
        return points;
    }
    for (const QString& pair : stringOf(shape.textOf("points")).simplified().split(' ', Qt::SkipEmptyParts)) {
        const auto x = parseNumber(pair.section(',', 0, 0).toStdString());
        const auto y = parseNumber(pair.section(',', 1).toStdString());
        if (!x || !y)
            throw Fault{shape.whole, QObject::tr("each point must be two finite numbers with a comma between them")};
        points.push_back({*x, *y});
    }
    return points;
}

std::vector<Vec2> outlineOf(const TiledObject& object)
{
    std::vector<Vec2> points = object.points;
    if (object.shape != Shape::Polygon && object.shape != Shape::Line)
        points = {{}, {object.size.x, 0}, object.size, {0, object.size.y}};
    for (Vec2& point : points)
        point = object.position + rotated(point, object.rotation);
    return points;
}

} // namespace raywright
