#include "editor/formats/tiled/plane_tiles.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/tiled/palette_reader.h"
#include "editor/formats/tiled/tile_animation.h"
#include "editor/formats/tiled/tile_matching.h"

#include <numeric>

namespace raywright {
namespace {

/// A surface tile says what it shows as a wall's tile does, so it looks the same in any layer.
const std::string kSurfaceField = "texture";

bool suitsPlanes(const TiledMap& map, Gid gid)
{
    TilesetTile tile = tileOfGid(map.tilesets, gid);
    if (!tile.picture.isSet() || tile.properties.contains(kSpriteMark) || tile.properties.contains(kFrameMark)
        || isOurTile(map, gid))
        return false;
    const TileKind usual = tileKindNamed(tile.type).value_or(TileKind::Floor);
    return takeKind(tile.properties).value_or(usual) == TileKind::Floor && surfaceOfGid(map, gid).isSet();
}

} // namespace

bool isSurfaceTile(const TiledMap& map, Gid gid)
{
    const Tileset* tileset = tilesetOf(map.tilesets, gid);
    return tileset && tileset->isOurs() && tileOfGid(map.tilesets, gid).properties.contains(kSurfaceMark);
}

Properties propertiesOfSurfaceTile(const Surface& surface, const Surface& file, const QString& folder)
{
    Properties properties{{kSurfaceMark, true}};
    if (!surface.isSet())
        properties[kOurPrefix + kSurfaceField] = "";
    // Where the picture is the surface, it can be changed in Tiled.
    if (keyOfPicture(surface) == keyOfPicture(file))
        return properties;
    addPrefixed(properties, kOurPrefix, withListsAsText(fieldsOfTexture(surface, folder)));
    return properties;
}

Surface surfaceOfGid(const TiledMap& map, Gid gid)
{
    TilesetTile source = tileOfGid(map.tilesets, gid);
    Tile tile{.kind = TileKind::Wall, .texture = std::move(source.picture)};
    if (source.properties.contains(kSurfaceMark) || source.properties.contains(kFrameMark)) {
        takeTexture(tile.texture, prefixed(source.properties, kOurPrefix),
                    {map.base.folder(), source.node ? source.node->whole : ""});
    }
    return flippedTile(std::move(tile), gid).texture;
}

std::set<Gid> sparePlaneGidsOf(const TiledMap& map, const std::set<Gid>& used)
{
    std::set<const Tileset*> inUse;
    for (const Gid gid : used)
        inUse.insert(tilesetOf(map.tilesets, gid));
    std::vector<const Tileset*> tilesets(map.tilesets.size());
    std::iota(tilesets.begin(), tilesets.end(), map.tilesets.data());
    std::ranges::stable_partition(tilesets, [&](const Tileset* one) { return one->isOurs() || inUse.contains(one); });
    std::ranges::stable_partition(tilesets, &Tileset::isOurs);
    std::set<Gid> ofObjects{map.player ? map.player->gid & kGidMask : 0};
    for (const ObjectLook& look : map.looks)
        ofObjects.insert(look.gid);

    std::set<Gid> spare;
    for (const Tileset* tileset : tilesets) {
        for (const int id : tileset->offeredIds()) {
            const Gid gid = tileset->firstGid + id;
            if (std::ssize(spare) == kMostSpareTiles)
                return spare;
            if (gid <= kGidMask && tilesetOf(map.tilesets, gid) == tileset && !ofObjects.contains(gid)
                && suitsPlanes(map, gid))
                spare.insert(gid);
        }
    }
    return spare;
}

} // namespace raywright
