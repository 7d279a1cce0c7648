#include "editor/formats/tiled/palette_writer.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/surface_text.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

#include <QObject>

namespace raywright {
namespace {

constexpr std::string_view kOurTileset = "raywright";
constexpr Vec2 kMiddleAnchor{0.5, 0.5};

/// The main surface is left out where the tile's picture is that surface, so that it can be changed in Tiled.
template <typename Thing>
Properties tiledPropertiesOf(Thing thing, Surface& (*mainOf)(Thing&), const char* mainKey, const Surface& picture,
                             const QString& folder)
{
    Properties properties = thing.properties;
    if (mainOf(thing) == picture)
        mainOf(thing) = {};
    else if (!mainOf(thing).isSet())
        properties[kOurPrefix + mainKey] = "";
    addPrefixed(properties, kOurPrefix, fieldsOf(std::move(thing), folder));
    return properties;
}

Properties tiledPropertiesOf(const Tile& tile, const Surface& picture, const QString& folder)
{
    Properties properties =
        tiledPropertiesOf(tile, mainSurfaceOf, tile.kind == TileKind::Floor ? "floor" : "texture", picture, folder);
    if (!tile.properties.contains("kind"))
        properties.emplace("kind", properties.extract(kOurPrefix + "kind").mapped());
    if (!tile.isWallOrDoor())
        properties.erase(kOurPrefix + "id");
    return properties;
}

Properties tiledPropertiesOf(const SpriteType& type, const Surface& picture, const QString& folder)
{
    const auto textureOf = [](SpriteType& own) -> Surface& { return own.texture; };
    Properties properties = tiledPropertiesOf<SpriteType>(type, textureOf, "texture", picture, folder);
    properties.erase(kOurPrefix + "name");
    return properties;
}

Surface shownFor(const Level& level, const Tile& tile)
{
    if (tile.kind == TileKind::Floor)
        return tile.floor.orElse(level.floor).orElse(gameOf(level).floor).orElse(Surface::ofColour(0x505050));
    return tile.kind == TileKind::Void ? Surface{}
                                       : tile.texture.orElse(tile.faces[0]).orElse(Surface::ofColour(0xa0a0a0));
}

Surface shownFor(const Level& /*level*/, const SpriteType& type)
{
    return type.texture.orElse(Surface::ofColour(0xa0a0a0));
}

class PaletteWriter {
public:
    PaletteWriter(MarkupEditor& editor, const TiledMap& original, const WriteRequest& request, TilePictures& pictures)
        : m_editor(editor), m_map(original), m_before(original.loaded.level), m_level(request.level),
          m_folder(folderOf(request.path)), m_pictures(pictures), m_counts(tileCounts(request.level))
    {
        findRoom();
    }

    TiledPalette write()
    {
        TiledPalette palette{.gidOfTile = writeTiles(), .lookOfType = writeSpriteTypes()};
        finishTileset();
        return palette;
    }

private:
    void findRoom()
    {
        constexpr Gid kRoomForUnknownTileset = 1 << 16;
        const Tileset* last = m_map.tilesets.empty() ? nullptr : &m_map.tilesets.back();
        if (last && last->node && last->name == kOurTileset && !last->atlas.isSet() && last->anchor == kMiddleAnchor)
            m_ours = last;
        if (last)
            m_firstGid = last->firstGid + (m_ours ? 0 : last->idCount > 0 ? last->idCount : kRoomForUnknownTileset);
        for (const auto& gid : m_map.gidOfTile)
            m_taken.insert(gid.value_or(0));
        if (m_ours) {
            for (const auto& entry : m_ours->tiles)
                m_taken.insert(m_firstGid + entry.first);
        } else {
            m_firstGid = std::max(m_firstGid, *m_taken.rbegin() + 1);
        }
        for (const Tile& tile : *m_level.tiles)
            m_nextId = std::max(m_nextId, tile.id < kMaxTiles ? tile.id + 1 : 0);
    }

    /// For each of the level's tiles, the one that it was when the map was read. Any pairing would give the right
    /// level, as all that differs is written; this one keeps the gids that a game relies on.
    std::vector<std::optional<std::size_t>> pairTiles() const
    {
        std::vector<std::optional<std::size_t>> pairs(m_level.tiles->size());
        std::vector<bool> isPaired(m_before.tiles->size());
        pairs[kVoid] = kVoid;
        const auto pairBy = [&](const auto& keyOf) {
            std::map<std::int64_t, std::size_t> places;
            for (std::size_t i = 1; i < isPaired.size(); ++i)
                places.emplace(keyOf(m_before.tile(i)), i);
            places.erase(0);
            for (std::size_t i = 1; i < pairs.size(); ++i) {
                if (const auto place = places.find(keyOf(m_level.tile(i)));
                    !pairs[i] && place != places.end() && !isPaired[place->second]) {
                    pairs[i] = place->second;
                    isPaired[place->second] = true;
                }
            }
        };
        pairBy([](const Tile& tile) { return tile.id; });
        pairBy([](const Tile& tile) { return tile.symbol; });
        return pairs;
    }

    std::vector<Gid> writeTiles()
    {
        const auto pairs = pairTiles();
        std::vector<Gid> gids(pairs.size());
        std::set<Gid> kept;
        bool usesFloor = false;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const Tile& tile = m_level.tile(i);
            if (const auto gid = pairs[i] ? m_map.gidOfTile[*pairs[i]] : std::nullopt)
                kept.insert(gids[i] = *gid);
            else if (!pairs[i] || m_counts[i] > 0 || tile != m_before.tile(*pairs[i]))
                gids[i] = addTile(tile);
            usesFloor |= gids[i] != 0 && m_counts[i] > 0 && tile.kind == TileKind::Floor;
        }
        bool isEmptyKindWritten = false;
        for (std::size_t i = 1; i < pairs.size(); ++i) {
            if (!pairs[i] || !m_map.gidOfTile[*pairs[i]])
                continue;
            changeTile(gids[i], m_before.tile(*pairs[i]), m_level.tile(i));
            isEmptyKindWritten |= gids[i] == 0 && m_before.tile(*pairs[i]).kind != m_level.tile(i).kind;
        }
        // The reader would go by whether floor tiles are in use.
        const std::string emptyKind = prefixOfTile(m_map, 0) + "kind";
        const bool emptyIsVoid = m_map.gidOfTile[kVoid] == 0U;
        if (usesFloor != emptyIsVoid && !isEmptyKindWritten && !propertiesOf(m_map.root).contains(emptyKind))
            m_editor.changeProperties(m_map.root, {}, {{emptyKind, emptyIsVoid ? "void" : "floor"}});
        for (const auto& gid : m_map.gidOfTile) {
            // Another layer may be using it.
            if (gid && !kept.contains(*gid) && m_map.tileLayers.size() == 1)
                removeIfOurs(*gid);
        }
        return gids;
    }

    std::map<std::string, ObjectLook> writeSpriteTypes()
    {
        std::map<std::string_view, std::size_t> places;
        for (std::size_t i = 0; i < m_map.spriteTypes.size(); ++i)
            places.emplace((*m_before.spriteTypes)[i].name, i);
        std::map<std::string, ObjectLook> looks;
        for (const SpriteType& type : *m_level.spriteTypes) {
            const auto place = places.extract(type.name);
            if (!place) {
                looks[type.name] = {addSpriteType(type), kMiddleAnchor};
                continue;
            }
            const auto& [gid, name, isOurs] = m_map.spriteTypes[place.mapped()];
            const Tileset* tileset = tilesetOf(m_map.tilesets, gid);
            const TilesetTile source = tileOfGid(m_map.tilesets, gid);
            looks[type.name] = {gid, tileset ? tileset->anchor : Tileset{}.anchor, source.type == name ? "" : name};
            const auto [before, after] = changeOf(source, isOurs, (*m_before.spriteTypes)[place.mapped()], type);
            m_editor.changeProperties(isOurs ? *source.node : m_map.root, before, after,
                                      isOurs ? "" : prefixOfSpriteType(type.name));
        }
        for (const auto& entry : places) {
            if (m_map.spriteTypes[entry.second].isOurs)
                removeIfOurs(m_map.spriteTypes[entry.second].gid);
        }
        return looks;
    }

    static bool isOurs(const TilesetTile& tile)
    {
        return tile.node && tile.node->find("image")
               && (tile.properties.contains(kOurPrefix + "symbol") || tile.properties.contains(kSpriteMark));
    }

    void removeIfOurs(Gid gid)
    {
        if (const TilesetTile tile = tileOfGid(m_map.tilesets, gid);
            m_ours && tilesetOf(m_map.tilesets, gid) == m_ours && isOurs(tile)) {
            m_editor.remove(*m_ours->node, kTileList, *tile.node);
            ++m_removed;
        }
    }

    Fields imageFields(const Surface& file) const
    {
        const bool isXml = m_editor.isXml();
        return {{isXml ? "source" : "image", imagePathFrom(file, m_folder).toStdString()},
                {isXml ? "width" : "imagewidth", m_pictures.size().width},
                {isXml ? "height" : "imageheight", m_pictures.size().height}};
    }

    /// The properties before and after, once a picture of ours has been brought up to date.
    template <typename Thing>
    std::pair<Properties, Properties> changeOf(const TilesetTile& source, bool ownsPicture, const Thing& before,
                                               const Thing& after)
    {
        Surface picture = source.picture;
        if (ownsPicture && isOurs(source) && !picture.square
            && shownFor(m_before, before) != shownFor(m_level, after)) {
            picture = m_pictures.fileFor(shownFor(m_level, after));
            for (const auto& [key, value] : imageFields(picture))
                m_editor.tree().set(m_editor.isXml() ? source.node->at("image") : *source.node, key, value);
        }
        return {tiledPropertiesOf(before, source.picture, m_map.folder), tiledPropertiesOf(after, picture, m_folder)};
    }

    void changeTile(Gid gid, const Tile& old, const Tile& tile)
    {
        const TilesetTile source = tileOfGid(m_map.tilesets, gid);
        const Tileset* tileset = tilesetOf(m_map.tilesets, gid);
        const auto [before, after] = changeOf(source, tileset == m_ours, old, tile);
        if (source.node)
            m_editor.changeProperties(*source.node, before, after);
        else
            m_editor.changeProperties(m_map.root, before, after, prefixOfTile(m_map, gid));
    }

    Gid addEntry(std::optional<int> wishedId, Fields fields, const Surface& file, const Properties& properties)
    {
        Gid gid = m_firstGid + (wishedId >= 0 && wishedId < kMaxTiles ? *wishedId : m_nextId++);
        while (!m_taken.insert(gid).second)
            gid = m_firstGid + m_nextId++;
        if (gid > kGidMask)
            throw Fault{{}, QObject::tr("the map's tilesets leave no number for a new tile")};
        fields.emplace(fields.begin(), "id", gid - m_firstGid);
        Pieces contents;
        if (m_editor.isXml())
            contents.push_back(m_editor.item({"image", {}}, imageFields(file)));
        else
            std::ranges::move(imageFields(file), std::back_inserter(fields));
        m_entries[gid] = m_editor.item(kTileList, fields, properties, contents);
        return gid;
    }

    /// Its id in the tileset is its number in the palette where that is free, which Tiled's own CSV export then shows.
    Gid addTile(const Tile& tile)
    {
        const Surface file = m_pictures.fileFor(shownFor(m_level, tile));
        return addEntry(tile.kind == TileKind::Void ? std::nullopt : std::optional(tile.id), {}, file,
                        tiledPropertiesOf(tile, file, m_folder));
    }

    Gid addSpriteType(const SpriteType& type)
    {
        const Surface file = m_pictures.fileFor(shownFor(m_level, type));
        Properties properties = tiledPropertiesOf(type, file, m_folder);
        properties[kSpriteMark] = true;
        return addEntry(std::nullopt, {{"type", type.name}}, file, properties);
    }

    void finishTileset()
    {
        Pieces entries;
        for (auto& entry : m_entries)
            entries.push_back(std::move(entry.second));
        if (m_ours && std::ssize(entries) != m_removed)
            m_editor.tree().set(*m_ours->node, "tilecount",
                                std::ssize(m_ours->tiles) + std::ssize(entries) - m_removed);
        for (const std::string& entry : m_ours ? entries : Pieces())
            m_editor.add(*m_ours->node, kTileList, entry);
        if (m_ours || entries.empty())
            return;
        const Fields fields{{"firstgid", m_firstGid},
                            {"name", std::string(kOurTileset)},
                            {"tilewidth", m_pictures.size().width},
                            {"tileheight", m_pictures.size().height},
                            {"tilecount", std::ssize(entries)},
                            {"columns", 0},
                            {"margin", 0},
                            {"spacing", 0},
                            {"objectalignment", "center"}};
        m_editor.add(m_map.root, kTilesetList,
                     m_editor.item(kTilesetList, fields, {}, m_editor.listed(kTileList, entries)));
    }

    MarkupEditor& m_editor;
    const TiledMap& m_map;
    const Level& m_before;
    const Level& m_level;
    QString m_folder;
    TilePictures& m_pictures;
    std::vector<std::int64_t> m_counts;
    /// Where new tiles go, if the map has that tileset already.
    const Tileset* m_ours = nullptr;
    Gid m_firstGid = 1;
    int m_nextId = 1;
    std::set<Gid> m_taken;
    std::map<Gid, std::string> m_entries;
    int m_removed = 0;
};

} // namespace

TiledPalette writeTiledPalette(MarkupEditor& editor, const TiledMap& original, const WriteRequest& request,
                               TilePictures& pictures)
{
    return PaletteWriter(editor, original, request, pictures).write();
}

} // namespace raywright
