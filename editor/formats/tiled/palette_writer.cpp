#include "editor/formats/tiled/palette_writer.h"

#include "editor/formats/common/later_fields.h"
#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/tiled/object_reader.h"
#include "editor/formats/tiled/our_tileset.h"
#include "editor/formats/tiled/palette_reader.h"
#include "editor/formats/tiled/plane_tiles.h"
#include "editor/formats/tiled/tile_matching.h"
#include "engine/games/game.h"
#include "engine/level/fields.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"

#include <functional>

namespace raywright {
namespace {

/// The main surface is left out where the tile's picture is that surface, so that it can be changed in Tiled.
template <typename Thing>
Properties tiledPropertiesOf(Thing& thing, Surface& main, const char* mainKey, const Surface& picture,
                             const QString& folder)
{
    Properties properties = thing.properties;
    if (keyOfPicture(main) == keyOfPicture(picture) && main.flips == picture.flips)
        main = {};
    else if (!main.isSet())
        properties[kOurPrefix + mainKey] = "";
    addPrefixed(properties, kOurPrefix, withListsAsText(fieldsOf(thing, folder)));
    return properties;
}

Properties tiledPropertiesOf(Tile tile, const Surface& picture, const QString& folder)
{
    const char* mainKey = tile.kind == TileKind::Floor ? "floor" : "texture";
    Properties properties = tiledPropertiesOf(tile, mainSurfaceOf(tile), mainKey, picture, folder);
    if (!tile.properties.contains("kind"))
        properties.emplace("kind", properties.extract(kOurPrefix + "kind").mapped());
    if (!tile.isWallOrDoor())
        properties.erase(kOurPrefix + "id");
    return properties;
}

Properties tiledPropertiesOf(SpriteType type, const Surface& picture, const QString& folder)
{
    Properties properties = tiledPropertiesOf(type, type.texture, "texture", picture, folder);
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

/// An export leaves a map's own tile its picture, its names and its properties, and adds what else the level says.
Tile withAdditions(Tile own, const Tile& tile)
{
    Surface picture = std::exchange(mainSurfaceOf(own), {});
    own.kind = tile.kind;
    mainSurfaceOf(own) = std::move(picture);
    for (std::size_t face = 0; face < own.faces.size(); ++face)
        own.faces[face] = isStandIn(tile.faces[face]) ? own.faces[face] : tile.faces[face];
    own.ceiling = isStandIn(tile.ceiling) ? own.ceiling : tile.ceiling;
    own.height = tile.height ? tile.height : own.height;
    own.shape = tile.shape != WallShape::Block ? tile.shape : own.shape;
    own.isTransparent = own.isTransparent || tile.isTransparent;
    own.solid = tile.solid ? tile.solid : own.solid;
    addPrefixed(own.properties, "", tile.properties);
    return own;
}

SpriteType withAdditions(const SpriteType& own, SpriteType type)
{
    if (isStandIn(type.texture) && own.texture.isSet())
        type.texture = own.texture;
    type.symbol = own.symbol;
    type.light = type.light ? type.light : own.light;
    type.properties.insert(own.properties.begin(), own.properties.end());
    return type;
}

/// Whether empty text takes the field away.
bool canBeCleared(std::string_view key)
{
    const std::string_view field = key.starts_with(kOurPrefix) ? key.substr(kOurPrefix.size()) : "";
    return field == "name" || field == "texture" || field == "floor" || field == "ceiling"
           || std::ranges::count(kFaceKeys, field) > 0 || isLaterField<Tile>(field) || isLaterField<SpriteType>(field);
}

class PaletteWriter {
public:
    PaletteWriter(MarkupEditor& editor, const TiledMap& map, const Level& before, const WriteRequest& request)
        : m_editor(editor), m_map(map), m_before(before), m_request(request), m_level(request.level),
          m_isExport(isExportInto(request)), m_isHandMade(map.loaded.isHandMade), m_ours(editor, map, request),
          m_pictures(map, request), m_matches(matchTiles(map, before, request, m_pictures)),
          m_counts(tileCounts(m_level))
    {
        std::ranges::transform(m_counts, storeyCounts(m_level), m_counts.begin(), std::plus<>());
        for (std::size_t i = 0; i < m_matches.size(); ++i) {
            if (m_matches[i].base)
                m_counts[*m_matches[i].base] += m_counts[i];
        }
    }

    TiledPalette write(Written& written)
    {
        giveGids();
        changeTiles();
        writeSpriteTypes(written.binding);
        const TileSupply supply{m_ours, m_pictures, m_palette.gidOfTile, m_palette.redrawn, m_editor.folder()};
        m_palette.layers = placeLayers(m_map, m_before, m_request, supply);
        if (m_isHandMade && !m_isExport)
            written.binding.facts.insert(factOfSymbols(*m_level.tiles, m_palette.gidOfTile));
        std::ranges::move(m_pictures.takeCopies(), std::back_inserter(written.pictures));
        m_ours.finish(written);
        return std::move(m_palette);
    }

private:
    bool isWorthAdding(std::size_t index) const
    {
        const Tile& tile = m_level.tile(index);
        if (m_counts[index] > 0)
            return true;
        if (const auto place = m_matches[index].place)
            return tile != m_before.tile(*place);
        // A plain floor or wall may be the one that an earlier reading added.
        Tile plain = tileOfNumber(int(tile.isWallOrDoor()));
        plain.symbol = tile.symbol;
        return !m_isHandMade || (!m_isExport && tile != plain);
    }

    void giveGids()
    {
        std::vector<Gid>& gids = m_palette.gidOfTile = std::vector<Gid>(m_matches.size());
        for (std::size_t i = 0; i < gids.size(); ++i) {
            const Tile& tile = m_level.tile(i);
            gids[i] = m_matches[i].gid.value_or(0);
            if (m_matches[i].gid || m_matches[i].base || !isWorthAdding(i))
                continue;
            // Its id in the tileset is its number where that is free, which Tiled's own CSV export then shows.
            const Surface picture = m_ours.pictureFor(shownFor(m_level, tile));
            gids[i] = m_ours.add(tile.kind == TileKind::Void ? std::nullopt : std::optional(tile.id), {}, picture,
                                 tiledPropertiesOf(tile, picture, m_editor.folder()));
            m_palette.added.insert(gids[i]);
        }
        for (std::size_t i = 0; i < gids.size(); ++i) {
            if (const auto base = m_matches[i].base; base && gids[*base] != 0)
                gids[i] = gids[*base] | flagsOf(mainSurfaceOf(m_level.tile(i)));
        }
    }

    void changeTiles()
    {
        const std::vector<Gid>& gids = m_palette.gidOfTile;
        std::map<Gid, const Tile*> tiles;
        bool usesFloor = false;
        bool isEmptyKindWritten = false;
        for (std::size_t i = 1; i < gids.size(); ++i) {
            const Tile& tile = m_level.tile(i);
            const TileMatch& match = m_matches[i];
            usesFloor |= gids[i] != 0 && m_counts[i] > 0 && tile.kind == TileKind::Floor;
            if ((!match.gid && gids[i] == 0) || !tiles.emplace(gids[i], &tile).second || !match.gid
                || gids[i] > kGidMask)
                continue;
            if (isKeptAsItIs(gids[i]) && m_counts[i] == 0)
                continue;
            const Tile old = formerTile(i);
            changeTile(gids[i], old, isKeptAsItIs(gids[i]) ? withAdditions(old, tile) : tile);
            isEmptyKindWritten |= gids[i] == 0 && old.kind != tile.kind;
        }
        std::set<Gid> kept{gids[kVoid]};
        for (std::size_t i = 1; i < gids.size(); ++i) {
            kept.insert(gids[i] & kGidMask);
            if (gids[i] > kGidMask && m_counts[i] > 0 && !isKeptAsItIs(gids[i]))
                changeFlippedTile(i, tiles[gids[i] & kGidMask]);
        }
        for (const auto& gid : m_map.gidOfTile) {
            if (gid && !kept.contains(*gid & kGidMask) && isOurTile(m_map, *gid))
                m_ours.remove(*gid & kGidMask);
        }
        // The reader would go by whether floor tiles are in use.
        const std::string emptyKind = prefixOfTile(m_map, 0) + "kind";
        const bool emptyIsVoid = m_map.gidOfTile[kVoid] == 0U;
        if (usesFloor != emptyIsVoid && !isEmptyKindWritten && !m_map.properties.contains(emptyKind))
            m_editor.changeProperties(m_map.root, {}, {{emptyKind, emptyIsVoid ? "void" : "floor"}});
    }

    /// An export does not change the map's own tiles. One that we are adding has no tileset yet.
    bool isKeptAsItIs(Gid gid) const
    {
        return m_isExport && !isOurTile(m_map, gid) && !m_palette.added.contains(gid & kGidMask);
    }

    Tile formerTile(std::size_t index) const
    {
        if (const auto place = m_matches[index].place)
            return m_before.tile(*place);
        Tile tile = paletteTileOf(m_map, m_palette.gidOfTile[index], Overrides::Applied);
        tile.symbol = m_level.tile(index).symbol;
        tile.id = tile.id != 0 || !tile.isWallOrDoor() ? tile.id : int(m_palette.gidOfTile[index]);
        return tile;
    }

    /// Writes the change into the map's properties. What is again as `plain` has it needs none.
    void changeOverrides(const std::string& prefix, const Properties& plain, const Properties& before,
                         const Properties& after)
    {
        const Properties present = prefixed(m_map.properties, prefix);
        Properties wanted = present;
        for (const auto& entry : before) {
            if (!after.contains(entry.first) && plain.contains(entry.first) && canBeCleared(entry.first))
                wanted[entry.first] = "";
            else if (!after.contains(entry.first))
                wanted.erase(entry.first);
        }
        const auto has = [](const Properties& properties, const auto& entry) {
            const auto found = properties.find(entry.first);
            return found != properties.end() && found->second == entry.second;
        };
        for (const auto& entry : after) {
            if (!has(before, entry) && has(plain, entry))
                wanted.erase(entry.first);
            else if (!has(before, entry))
                wanted[entry.first] = entry.second;
        }
        m_editor.changeProperties(m_map.root, present, wanted, prefix);
    }

    /// Of a tile that we wrote, the picture too.
    template <typename Thing>
    void changeEntry(Gid gid, const Thing& old, const Thing& thing)
    {
        const TilesetTile source = tileOfGid(m_map.tilesets, gid);
        Surface picture = source.picture;
        Properties before = tiledPropertiesOf(old, source.picture, m_map.base.folder());
        if (isOurTile(m_map, gid) && !source.image.square
            && keyOfPicture(shownFor(m_before, old)) != keyOfPicture(shownFor(m_level, thing))) {
            picture = m_ours.redraw(gid, shownFor(m_level, thing));
            addPrefixed(before, "", source.overruled);
            m_palette.redrawn.insert(gid);
        }
        m_editor.changeProperties(*source.node, before, tiledPropertiesOf(thing, picture, m_editor.folder()));
    }

    template <typename Thing>
    void changeOverrides(const std::string& prefix, Gid gid, const Thing& plain, const Thing& old, const Thing& thing)
    {
        const Surface picture = tileOfGid(m_map.tilesets, gid).picture;
        changeOverrides(prefix, tiledPropertiesOf(plain, picture, m_editor.folder()),
                        tiledPropertiesOf(old, picture, m_map.base.folder()),
                        tiledPropertiesOf(thing, picture, m_editor.folder()));
    }

    void changeTile(Gid gid, const Tile& old, const Tile& tile)
    {
        const std::string prefix = prefixOfTile(m_map, gid);
        if (tileOfGid(m_map.tilesets, gid).node && !isKeptAsItIs(gid) && !isSurfaceTile(m_map, gid)
            && prefixed(m_map.properties, prefix).empty())
            changeEntry(gid, old, tile);
        else
            changeOverrides(prefix, gid, paletteTileOf(m_map, gid, Overrides::Ignored), old, tile);
    }

    /// It is read as its base with the flips, so the map's properties say where it differs from that.
    void changeFlippedTile(std::size_t index, const Tile* base)
    {
        const Gid gid = m_palette.gidOfTile[index];
        const Tile& tile = m_level.tile(index);
        Tile plain = flippedTile(base ? *base : paletteTileOf(m_map, gid & kGidMask, Overrides::Applied), gid);
        const auto place = m_matches[index].place;
        plain.symbol = place ? m_before.tile(*place).symbol : m_isHandMade ? tile.symbol : 0;
        plain.id = tile.id;
        const std::string prefix = prefixOfTile(m_map, gid);
        Properties usual = tiledPropertiesOf(plain, mainSurfaceOf(plain), m_editor.folder());
        Properties before = usual;
        addPrefixed(before, "", prefixed(m_map.properties, prefix));
        usual.erase(kOurPrefix + "symbol");
        changeOverrides(prefix, usual, before, tiledPropertiesOf(tile, mainSurfaceOf(plain), m_editor.folder()));
    }

    bool hasOwnTile(const ObjectLook& look) const
    {
        const TilesetTile tile = tileOfGid(m_map.tilesets, look.gid);
        return isOurTile(m_map, look.gid) && tile.properties.contains(kSpriteMark) && tile.type == look.type;
    }

    void changeSpriteType(const ObjectLook& look, const SpriteType& old, SpriteType type)
    {
        if (hasOwnTile(look))
            return changeEntry(look.gid, old, type);
        // A game would not miss a built-in texture.
        if (m_isExport && m_isHandMade && m_request.options.purpose == WritePurpose::Export && isStandIn(type.texture))
            type.texture = old.texture;
        changeOverrides(prefixOfSpriteType(type.name), look.gid, spriteTypeOf(m_map, look.gid), old,
                        m_isExport ? withAdditions(old, type) : type);
    }

    /// For a type that has no objects in the map, or no longer has any. Nothing where it needs a tile of ours.
    std::optional<ObjectLook> lookAmongTheMaps(const SpriteType& type)
    {
        if (const auto named = m_namedLooks.find(type.name); named != m_namedLooks.end() && !m_isExport)
            return named->second;
        if (const std::vector<Gid> gids = m_pictures.gidsShowing(type.texture); !gids.empty())
            return ObjectLook{type.name, gids[0]};
        const bool isPoint = m_isExport ? isStandIn(type.texture) : !type.texture.isSet();
        return m_isHandMade && isPoint ? std::optional(ObjectLook{type.name}) : std::nullopt;
    }

    void addSpriteType(const SpriteType& type, bool isUsed)
    {
        if (const auto look = lookAmongTheMaps(type)) {
            const Properties overrides = prefixed(m_map.properties, prefixOfSpriteType(type.name));
            if (isUsed)
                changeSpriteType(m_palette.looks[type.name] = *look, spriteTypeOf(m_map, look->gid, overrides), type);
        } else if (isUsed || !m_isExport || !m_isHandMade) {
            const Surface picture = m_ours.pictureFor(shownFor(m_level, type));
            Properties properties = tiledPropertiesOf(type, picture, m_editor.folder());
            properties[kSpriteMark] = true;
            const Gid gid = m_ours.add(std::nullopt, {{m_map.typeKey, type.name}}, picture, properties);
            m_palette.looks[type.name] = {type.name, gid};
            m_palette.added.insert(gid);
        }
    }

    void writeSpriteTypes(Binding& binding)
    {
        std::set<std::string_view> used;
        for (const Sprite& sprite : *m_level.sprites)
            used.insert(sprite.type);
        std::map<std::string_view, std::size_t> places;
        for (std::size_t i = 0; i < m_map.looks.size(); ++i)
            places.emplace((*m_map.loaded.level.spriteTypes)[i].name, i);
        for (const SpriteType& type : *m_level.spriteTypes) {
            if (const auto place = places.extract(type.name)) {
                changeSpriteType(m_palette.looks[type.name] = m_map.looks[place.mapped()],
                                 (*m_map.loaded.level.spriteTypes)[place.mapped()], type);
            } else {
                addSpriteType(type, used.contains(type.name));
            }
        }
        for (const auto& [name, place] : places) {
            if (const ObjectLook& look = m_map.looks[place]; used.contains(name))
                m_palette.looks[std::string(name)] = look;
            else if (hasOwnTile(look))
                m_ours.remove(look.gid);
        }
        for (const auto& [name, look] : m_namedLooks)
            binding.facts.insert(factOfTypeName(look, name)).first->second.standing = Fact::Standing::Told;
    }

    MarkupEditor& m_editor;
    const TiledMap& m_map;
    const Level& m_before;
    const WriteRequest& m_request;
    const Level& m_level;
    bool m_isExport;
    bool m_isHandMade;
    OurTileset m_ours;
    PictureIndex m_pictures;
    std::vector<TileMatch> m_matches;
    std::vector<std::int64_t> m_counts;
    std::map<std::string, ObjectLook> m_namedLooks = namedLooksOf(m_map.loaded.binding);
    TiledPalette m_palette;
};

} // namespace

TiledPalette writeTiledPalette(MarkupEditor& editor, const TiledMap& map, const Level& before,
                               const WriteRequest& request, Written& written)
{
    return PaletteWriter(editor, map, before, request).write(written);
}

} // namespace raywright
