#include "editor/formats/tiled/object_writer.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/tiled/object_reader.h"
#include "editor/syntax/numbers.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

class SpriteBodies {
public:
    explicit SpriteBodies(const Level& level)
    {
        for (const SpriteType& type : *level.spriteTypes)
            m_types.emplace(type.name, &type);
    }

    SpriteBody of(const Sprite& sprite) const
    {
        const auto type = m_types.find(sprite.type);
        return bodyOf(sprite, type == m_types.end() ? nullptr : type->second);
    }

private:
    std::map<std::string_view, const SpriteType*> m_types;
};

/// A tile object's size is its own, unless that is 0, which Tiled takes for the tile's.
Properties objectPropertiesOf(Sprite sprite, const SpriteBody& body, bool isTile)
{
    if (isTile) {
        sprite.width = body.width == 0 ? std::optional(0.0) : std::nullopt;
        sprite.height = body.height == 0 ? std::optional(0.0) : std::nullopt;
    }
    Properties properties = sprite.properties;
    addPrefixed(properties, kOurPrefix, fieldsOf(std::move(sprite), {}));
    return properties;
}

/// The map's counter is only a hint, so one that makes no sense does not stop a save.
std::int64_t nextIdOf(const TiledMap& map, std::string_view counter, int highestId)
{
    const Node* node = map.root.find(counter);
    const double hint = node ? parseNumber(node->content).value_or(0) : 0;
    return std::max(std::int64_t(std::clamp<double>(hint, 0, std::numeric_limits<int>::max())),
                    std::int64_t{1} + highestId);
}

class ObjectWriter {
public:
    ObjectWriter(MarkupEditor& editor, const TiledMap& original, const Level& level, const TiledPalette& palette)
        : m_editor(editor), m_map(original), m_before(original.loaded.level), m_level(level), m_palette(palette),
          m_oldBodies(m_before), m_bodies(level), m_nextId(nextIdOf(original, "nextobjectid", original.highestObjectId))
    {
        const Node* liked = !original.sprites.empty() ? original.sprites.back().layer
                            : original.player         ? original.player->layer
                                                      : nullptr;
        if (const auto layer = std::ranges::find(original.objectLayers, liked, &TiledLayer::node);
            layer != original.objectLayers.end())
            m_layer = *layer;
    }

    void write()
    {
        writePlayer();
        std::vector<bool> isKept(m_map.sprites.size());
        for (const Sprite& sprite : *m_level.sprites) {
            const auto place = std::size_t(&sprite - m_level.sprites->data());
            if (place < isKept.size() && !isKept[place] && (*m_before.sprites)[place].type == sprite.type) {
                isKept[place] = true;
                changeSprite(m_map.sprites[place], (*m_before.sprites)[place], sprite);
            } else {
                addSprite(sprite);
            }
        }
        for (std::size_t i = 0; i < isKept.size(); ++i) {
            if (!isKept[i])
                m_editor.remove(*m_map.sprites[i].layer, kObjectList, *m_map.sprites[i].node);
        }
        addNewObjects();
    }

private:
    Vec2 pixelsOf(Vec2 cells) const
    {
        constexpr double kFarthest = 1e100;
        return {std::clamp(cells.x, -kFarthest, kFarthest) * m_map.tileSize.width,
                std::clamp(cells.y, -kFarthest, kFarthest) * m_map.tileSize.height};
    }

    Vec2 positionOf(const TiledObject& object, Vec2 centre) const
    {
        const Vec2 position = pixelsOf(centre) + object.origin - object.toCentre();
        return object.toCentre() == Vec2{} ? position : tidied(position);
    }

    void move(const TiledObject& before, const TiledObject& after, Vec2 centre)
    {
        const Node& node = *after.node;
        const auto set = [&](const char* key, double old, double value) {
            if (old != value)
                m_editor.tree().set(node, key, value);
        };
        const Vec2 position = positionOf(after, centre);
        set("x", node.numberOf("x"), position.x);
        set("y", node.numberOf("y"), position.y);
        set("width", before.size.x, after.size.x);
        set("height", before.size.y, after.size.y);
        set("rotation", before.rotation, after.rotation);
    }

    void writePlayer()
    {
        if (m_level.player == m_before.player)
            return;
        if (!m_level.player)
            return m_editor.remove(*m_map.player->layer, kObjectList, *m_map.player->node);
        const auto& [position, angle] = *m_level.player;
        if (!m_map.player)
            return addObject({.type = "player"}, {position, angle}, {}, {});
        TiledObject object = *m_map.player;
        if (!object.hasAngleProperty)
            object.rotation = angle;
        else if (angle != m_before.player->angle)
            m_editor.changeProperties(*object.node, {}, {{"angle", angle}});
        move(*m_map.player, object, position);
    }

    void changeSprite(const TiledObject& object, const Sprite& before, const Sprite& sprite)
    {
        const SpriteBody oldBody = m_oldBodies.of(before);
        const SpriteBody body = m_bodies.of(sprite);
        const bool isResized = object.isTile && (body.width != oldBody.width || body.height != oldBody.height);
        TiledObject changed = object;
        changed.rotation = sprite.angle;
        if (isResized)
            changed.size = sizeOf(body);
        if (isResized || sprite.position != before.position || sprite.angle != before.angle)
            move(object, changed, sprite.position);
        if (isResized || sprite != before) {
            m_editor.changeProperties(*object.node, objectPropertiesOf(before, oldBody, object.isTile),
                                      objectPropertiesOf(sprite, body, object.isTile));
        }
    }

    Vec2 sizeOf(const SpriteBody& body) const
    {
        return pixelsOf({body.width > 0 ? body.width : 1, body.height > 0 ? body.height : 1});
    }

    void addSprite(const Sprite& sprite)
    {
        const auto known = m_palette.lookOfType.find(sprite.type);
        const ObjectLook look = known != m_palette.lookOfType.end() ? known->second : ObjectLook{.type = sprite.type};
        const SpriteBody body = m_bodies.of(sprite);
        Properties properties = objectPropertiesOf(sprite, body, look.gid != 0);
        if (namesPlayer(look.type) || (look.gid == 0 && look.type.empty()))
            properties[kSpriteMark] = true;
        addObject(look, {sprite.position, sprite.angle}, look.gid != 0 ? sizeOf(body) : Vec2{}, properties);
    }

    void addObject(const ObjectLook& look, const Pose& pose, Vec2 size, const Properties& properties)
    {
        const Vec2 position = positionOf(
            {.origin = m_map.origin - m_layer.offset, .anchor = look.anchor, .size = size, .rotation = pose.angle},
            pose.position);
        const bool isJson = !m_editor.isXml();
        Fields fields{{"id", m_nextId++}};
        const auto addIf = [&](bool isWanted, const char* key, const PropertyValue& value) {
            if (isWanted)
                fields.emplace_back(key, value);
        };
        addIf(isJson, "name", "");
        addIf(isJson || !look.type.empty(), "type", look.type);
        addIf(look.gid != 0, "gid", look.gid);
        fields.insert(fields.end(), {{"x", position.x}, {"y", position.y}});
        addIf(isJson || look.gid != 0, "width", size.x);
        addIf(isJson || look.gid != 0, "height", size.y);
        addIf(isJson || pose.angle != 0, "rotation", pose.angle);
        addIf(isJson, "visible", true);
        addIf(isJson && look.gid == 0, "point", true);
        m_added.push_back(
            m_editor.item(kObjectList, fields, properties, !isJson && look.gid == 0 ? Pieces{"<point/>"} : Pieces()));
    }

    void addNewObjects()
    {
        if (m_added.empty())
            return;
        m_editor.tree().set(m_map.root, "nextobjectid", m_nextId);
        for (const std::string& object : m_layer.node ? m_added : Pieces())
            m_editor.add(*m_layer.node, kObjectList, object);
        if (m_layer.node)
            return;
        const std::int64_t id = nextIdOf(m_map, "nextlayerid", m_map.highestLayerId);
        m_editor.tree().set(m_map.root, "nextlayerid", id + 1);
        Fields fields{{"id", id}, {"name", "Objects"}};
        if (!m_editor.isXml())
            fields.insert(fields.end(), {{"type", "objectgroup"},
                                         {"draworder", "topdown"},
                                         {"x", 0},
                                         {"y", 0},
                                         {"opacity", 1},
                                         {"visible", true}});
        m_editor.add(m_map.root, kObjectLayerList,
                     m_editor.item(kObjectLayerList, fields, {}, m_editor.listed(kObjectList, m_added)));
    }

    MarkupEditor& m_editor;
    const TiledMap& m_map;
    const Level& m_before;
    const Level& m_level;
    const TiledPalette& m_palette;
    SpriteBodies m_oldBodies;
    SpriteBodies m_bodies;
    std::int64_t m_nextId;
    /// Where new objects go: with the others, or else into a new layer.
    TiledLayer m_layer;
    Pieces m_added;
};

} // namespace

void writeTiledObjects(MarkupEditor& editor, const TiledMap& original, const Level& level, const TiledPalette& palette)
{
    ObjectWriter(editor, original, level, palette).write();
}

} // namespace raywright
