#include "editor/formats/tiled/plane_tiles.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/tiled/palette_reader.h"
#include "editor/formats/tiled/tile_matching.h"

namespace raywright {
namespace {

constexpr std::size_t kMostSparePlaneTiles = 256;
/// A surface tile says what it shows as a wall's tile does, so it looks the same in any layer.
const std::string kSurfaceField = "texture";

bool suitsPlanes(const TiledMap& map, Gid gid)
{
    const TilesetTile tile = tileOfGid(map.tilesets, gid);
    if (!tile.picture.isSet() || tile.properties.contains(kSpriteMark) || isOurTile(map, gid))
        return false;
    auto kind = tileKindNamed(tile.type);
    for (const std::string& key : {std::string("kind"), kOurPrefix + "kind"}) {
        if (const auto found = tile.properties.find(key); found != tile.properties.end())
            kind = tileKindNamed(plainText(found->second));
    }
    return kind.value_or(TileKind::Floor) == TileKind::Floor && surfaceOfGid(map, gid).isSet();
}

std::vector<int> firstIdsOf(const Tileset& tileset)
{
    std::vector<int> ids;
    if (tileset.atlas.isSet()) {
        for (int id = 0; id < std::min<int>(tileset.idCount, kMostSparePlaneTiles); ++id)
            ids.push_back(id);
    } else {
        for (const auto& entry : tileset.tiles)
            ids.push_back(entry.first);
    }
    return ids;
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
    for (const auto& [key, value] : fieldsOf(Tile{.texture = surface}, folder)) {
        if (key.starts_with(kSurfaceField))
            properties[kOurPrefix + key] = value;
    }
    return properties;
}

Surface surfaceOfGid(const TiledMap& map, Gid gid)
{
    TilesetTile source = tileOfGid(map.tilesets, gid);
    Tile tile{.kind = TileKind::Wall, .texture = std::move(source.picture)};
    if (source.properties.contains(kSurfaceMark)) {
        Properties fields = prefixed(source.properties, kOurPrefix);
        std::erase_if(fields, [](const auto& field) { return !field.first.starts_with(kSurfaceField); });
        takeFields(tile, fields, {map.base.folder(), source.node ? source.node->whole : ""});
    }
    return flippedTile(std::move(tile), gid).texture;
}

std::set<Gid> sparePlaneGidsOf(const TiledMap& map, const std::set<Gid>& used)
{
    std::set<const Tileset*> inUse;
    for (const Gid gid : used)
        inUse.insert(tilesetOf(map.tilesets, gid));
    std::vector<const Tileset*> tilesets;
    for (const Tileset& tileset : map.tilesets) {
        // Each tile of an embedded sheet holds a copy of it.
        if (tileset.atlas.path.size() * kMostSparePlaneTiles <= kMaxFileBytes / 4)
            tilesets.push_back(&tileset);
    }
    std::ranges::stable_partition(tilesets, [&](const Tileset* one) { return one->isOurs() || inUse.contains(one); });
    std::ranges::stable_partition(tilesets, &Tileset::isOurs);
    std::set<Gid> ofObjects{map.player ? map.player->gid & kGidMask : 0};
    for (const ObjectLook& look : map.looks)
        ofObjects.insert(look.gid);

    std::set<Gid> spare;
    for (const Tileset* tileset : tilesets) {
        for (const int id : firstIdsOf(*tileset)) {
            const Gid gid = tileset->firstGid + id;
            if (spare.size() == kMostSparePlaneTiles)
                return spare;
            if (gid <= kGidMask && tilesetOf(map.tilesets, gid) == tileset && !ofObjects.contains(gid)
                && suitsPlanes(map, gid))
                spare.insert(gid);
        }
    }
    return spare;
}

} // namespace raywright
