#include "editor/formats/tiled/tile_matching.h"

#include "editor/formats/common/surface_text.h"
#include "editor/formats/tiled/palette_reader.h"
#include "editor/formats/tiled/plane_tiles.h"
#include "editor/formats/tiled/tile_animation.h"
#include "editor/images/texture_library.h"
#include "engine/level/palette.h"

#include <numeric>

namespace raywright {
namespace {

class TileMatcher {
public:
    TileMatcher(const TiledMap& map, const Level& before, const WriteRequest& request, PictureIndex& pictures)
        : m_map(map), m_before(before), m_level(request.level), m_pictures(pictures), m_isExport(isExportInto(request)),
          m_matches(m_level.tiles->size()), m_order(m_matches.size() - 1), m_isPlaceTaken(map.gidOfTile.size())
    {
        for (std::size_t place = 0; place < map.gidOfTile.size(); ++place) {
            if (map.gidOfTile[place])
                m_placeOfGid[*map.gidOfTile[place]] = place;
        }
        // Tiles in use choose first.
        std::iota(m_order.begin(), m_order.end(), 1);
        std::ranges::stable_partition(m_order, [&](std::size_t tile) { return m_counts[tile] > 0; });
    }

    std::vector<TileMatch> match()
    {
        takePlace(kVoid, kVoid);
        if (!m_isExport)
            pairBy(Among::All, [](const Tile& tile) { return *tile.identity; });
        pairBy(Among::Ours, [](const Tile& tile) { return tile.id; });
        pairBy(Among::Ours, [](const Tile& tile) { return tile.symbol; });
        findBases();
        forEachUnmatched([&](std::size_t tile) { matchPicture(tile); });
        forEachUnmatched([&](std::size_t tile) { matchNumber(tile); });
        return std::move(m_matches);
    }

private:
    enum class Among : std::uint8_t { All, Ours };

    void forEachUnmatched(const std::function<void(std::size_t)>& visit)
    {
        for (const std::size_t tile : m_order) {
            if (const TileMatch& match = m_matches[tile]; !match.gid && !match.place && !match.base)
                visit(tile);
        }
    }

    void takePlace(std::size_t tile, std::size_t place)
    {
        m_matches[tile] = {m_map.gidOfTile[place], place};
        m_isPlaceTaken[place] = true;
        if (m_map.gidOfTile[place])
            m_takenGids.insert(*m_map.gidOfTile[place]);
    }

    bool takeGid(std::size_t tile, Gid gid)
    {
        if (!m_takenGids.insert(gid).second)
            return false;
        m_matches[tile].gid = gid;
        if (const auto place = m_placeOfGid.find(gid); place != m_placeOfGid.end())
            takePlace(tile, place->second);
        return true;
    }

    void pairBy(Among among, const std::function<std::uint64_t(const Tile&)>& keyOf)
    {
        std::map<std::uint64_t, std::size_t> places;
        for (std::size_t place = 1; place < m_map.gidOfTile.size(); ++place) {
            const Gid gid = m_map.gidOfTile[place].value_or(0);
            if (among == Among::All || (gid <= kGidMask && isOurTile(m_map, gid)))
                places.emplace(keyOf(m_before.tile(place)), place);
        }
        places.erase(0);
        forEachUnmatched([&](std::size_t tile) {
            const auto place = places.find(keyOf(m_level.tile(tile)));
            if (place == places.end() || m_isPlaceTaken[place->second])
                return;
            // Spare tiles come and go with the sprites, so one that no cell holds may have been taken for another.
            const bool isSure = m_counts[tile] > 0 || m_level.tile(tile).id == m_before.tile(place->second).id;
            // A flipped tile is another's gid with flags, unless the file has an entry of its own for it.
            const Gid flags = flagsOfTile(tile);
            const bool hasEntry = flags == 0 || flags == flagsOf(mainSurfaceOf(m_before.tile(place->second)));
            if (among == Among::All ? isSure : hasEntry)
                takePlace(tile, place->second);
        });
    }

    Gid flagsOfTile(std::size_t tile) const { return flagsOf(mainSurfaceOf(m_level.tile(tile))); }

    void findBases()
    {
        std::map<std::pair<int, Surface>, std::size_t> bases;
        const auto keyOf = [&](std::size_t tile) {
            return std::pair(m_level.tile(tile).id, keyOfPicture(mainSurfaceOf(m_level.tile(tile))));
        };
        for (const std::size_t tile : m_order) {
            if (flagsOfTile(tile) == 0 && m_matches[tile].gid.value_or(1) - 1 < kGidMask)
                bases.emplace(keyOf(tile), tile);
        }
        std::set<std::pair<std::size_t, Gid>> taken;
        forEachUnmatched([&](std::size_t tile) {
            const Gid flags = flagsOfTile(tile);
            const auto base = flags != 0 ? bases.find(keyOf(tile)) : bases.end();
            if (base == bases.end() || !taken.emplace(base->second, flags).second)
                return;
            if (const auto gid = m_matches[base->second].gid)
                takeGid(tile, *gid | flags);
            else
                m_matches[tile].base = base->second;
        });
    }

    void matchPicture(std::size_t tile)
    {
        std::vector<Gid> gids = m_pictures.gidsShowing(mainSurfaceOf(m_level.tile(tile)));
        std::ranges::stable_partition(gids, [&](Gid gid) { return gid == Gid(m_level.tile(tile).id); });
        for (const Gid gid : gids) {
            if (takeGid(tile, gid | flagsOfTile(tile)))
                return;
        }
    }

    /// The gid that the map's game knows by a tile's number.
    std::optional<Gid> gidOfNumber(const Tile& tile) const
    {
        for (std::size_t place = 1; place < m_map.gidOfTile.size(); ++place) {
            const Tile& own = m_before.tile(place);
            if (const auto gid = m_map.gidOfTile[place]; gid && own.id == tile.id && own.kind != TileKind::Void)
                return isOurTile(m_map, *gid) && tile.isWallOrDoor() ? std::nullopt : gid;
        }
        const auto gid = Gid(tile.id);
        const bool isThere = !m_placeOfGid.contains(gid) && gid <= kGidMask && isInMapsOwnTileset(m_map.tilesets, gid);
        return isThere ? std::optional(gid) : std::nullopt;
    }

    void matchNumber(std::size_t index)
    {
        const Tile& tile = m_level.tile(index);
        if (!m_map.loaded.isHandMade || tile.kind == TileKind::Void || !isStandIn(mainSurfaceOf(tile)))
            return;
        const auto gid = gidOfNumber(tile);
        if (!gid)
            return;
        // In the level's own map a built-in texture was chosen, unless it is the one that a tile with no picture gets.
        const Tile own = paletteTileOf(m_map, *gid, Overrides::Applied);
        if (!m_isExport && keyOfPicture(mainSurfaceOf(own)) != keyOfPicture(mainSurfaceOf(tile)))
            return;
        // To the game, all floors are one.
        if (!takeGid(index, *gid | flagsOfTile(index)) && m_isExport && tile.kind == TileKind::Floor)
            m_matches[index].gid = gid;
    }

    const TiledMap& m_map;
    const Level& m_before;
    const Level& m_level;
    PictureIndex& m_pictures;
    bool m_isExport;
    std::vector<std::int64_t> m_counts = tileCounts(m_level);
    std::vector<TileMatch> m_matches;
    std::vector<std::size_t> m_order;
    std::vector<bool> m_isPlaceTaken;
    std::map<Gid, std::size_t> m_placeOfGid;
    std::set<Gid> m_takenGids;
};

} // namespace

PictureIndex::PictureIndex(const TiledMap& map, const WriteRequest& request)
    : m_map(map), m_textures(request.textures), m_comparesPixels(isExportInto(request))
{
}

std::size_t PictureIndex::pixelHashOf(const Surface& picture) const
{
    const QImage image = m_textures.image(picture);
    return qHashBits(image.constBits(), image.sizeInBytes());
}

void PictureIndex::build()
{
    std::set<Gid> gids;
    for (const auto& gid : m_map.gidOfTile)
        gids.insert(gid.value_or(0) & kGidMask);
    for (const ObjectLook& look : m_map.looks)
        gids.insert(look.gid);
    for (const Tileset& tileset : m_map.tilesets) {
        for (const auto& entry : tileset.tiles)
            gids.insert((tileset.firstGid + entry.first) & kGidMask);
    }
    for (const Gid gid : gids) {
        const TilesetTile tile = tileOfGid(m_map.tilesets, gid);
        if (!tile.picture.isSet() || isOurTile(m_map, gid) || isSurfaceTile(m_map, gid)
            || tile.properties.contains(kFrameMark))
            continue;
        m_byName.emplace(keyOfPicture(tile.picture), gid);
        if (m_comparesPixels && m_textures.whyMissing(tile.image).isEmpty())
            m_byPixels.emplace(pixelHashOf(tile.image), std::pair(gid, tile.image));
    }
}

std::vector<Gid> PictureIndex::gidsShowing(const Surface& surface)
{
    Surface picture = surface;
    std::vector<Gid> gids;
    if (picture.kind != Surface::Kind::Image)
        return gids;
    if (!std::exchange(m_isBuilt, true))
        build();
    if (flagsOf(picture) != 0)
        picture = withFlips(picture, {});
    const Surface key = keyOfPicture(picture);
    for (auto [named, end] = m_byName.equal_range(key); named != end; ++named)
        gids.push_back(named->second);
    // A large sheet has squares that the palette does not offer.
    for (const Tileset& tileset : m_map.tilesets) {
        if (const int id = picture.square.value_or(kGidMask);
            id < tileset.idCount && tileset.atlas.isSet() && keyOfPicture(tileset.tile(id).picture) == key)
            gids.push_back(tileset.firstGid + id);
    }
    if (m_byPixels.empty() || !picture.isStill() || !m_textures.whyMissing(picture).isEmpty())
        return gids;
    for (auto [same, end] = m_byPixels.equal_range(pixelHashOf(picture)); same != end; ++same) {
        if (const auto& [gid, own] = same->second; m_textures.image(own) == m_textures.image(picture)) {
            gids.push_back(gid);
            m_copies.push_back({surface, fileOf(own)});
        }
    }
    return gids;
}

std::vector<TileMatch> matchTiles(const TiledMap& map, const Level& before, const WriteRequest& request,
                                  PictureIndex& pictures)
{
    return TileMatcher(map, before, request, pictures).match();
}

Surface keyOfPicture(Surface picture)
{
    changeStills(picture, [](Surface& still) {
        if (still.kind == Surface::Kind::Image && !isEmbedded(still))
            still.path = fileOf(still).toStdString();
        still.folder.clear();
    });
    return flagsOf(picture) != 0 ? withFlips(picture, {}) : picture;
}

bool isExportInto(const WriteRequest& request)
{
    return request.basis && !request.basis->isOwn;
}

Isometry moveSinceRead(const WriteRequest& request)
{
    return request.basis ? request.basis->reading.level.frame->inverse().then(*request.level.frame) : Isometry();
}

} // namespace raywright
