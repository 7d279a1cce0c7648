#include "editor/formats/tiled/palette_reader.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/tiled/layer_reader.h"
#include "editor/formats/tiled/plane_tiles.h"
#include "editor/formats/tiled/tile_animation.h"

#include <QObject>

namespace raywright {
namespace {

constexpr Gid kFlipX = 0x80000000;
constexpr Gid kFlipY = 0x40000000;
constexpr Gid kFlipDiagonal = 0x20000000;
constexpr QLatin1StringView kSymbolsFact("tile-symbols");

void applyProperties(Tile& tile, Properties properties, const FieldOrigin& origin)
{
    Properties fields = takePrefixed(properties, kOurPrefix);
    addPrefixed(tile.properties, "", properties);
    takeFields(tile, fields, origin);
}

/// Beside the tiles in use: those that have a kind, and as many others as a palette can sensibly show.
std::set<Gid> paletteGidsOf(const TiledMap& map, std::set<Gid> gids)
{
    std::set<Gid> ofSprites;
    for (const ObjectLook& look : map.looks)
        ofSprites.insert(look.gid);
    int spare = 0;
    for (const Tileset& tileset : map.tilesets) {
        const auto isItsOwn = [&](Gid gid) { return gid <= kGidMask && tilesetOf(map.tilesets, gid) == &tileset; };
        std::set<int> settled;
        for (const auto& [id, tile] : tileset.tiles) {
            const bool hasKind = tile.properties.contains("kind") || tile.properties.contains(kOurPrefix + "kind");
            const bool isOther = tile.properties.contains(kSpriteMark) || tile.properties.contains(kSurfaceMark)
                                 || tile.properties.contains(kFrameMark);
            if (hasKind && !isOther && isItsOwn(tileset.firstGid + id))
                gids.insert(tileset.firstGid + id);
            if ((hasKind || isOther) && !tileset.atlas.isSet())
                settled.insert(id);
        }
        for (const int id : tileset.offeredIds()) {
            if (const Gid gid = tileset.firstGid + id;
                isItsOwn(gid) && !settled.contains(id) && !ofSprites.contains(gid) && spare++ < kMostSpareTiles)
                gids.insert(gid);
        }
    }
    return gids;
}

/// Where a tileset cannot be read, or is too large to offer, nothing else brings these into the palette.
std::set<Gid> wallGidsOfStoreys(const TiledMap& map)
{
    std::set<Gid> gids;
    for (const TiledLayer& layer : map.tileLayers) {
        const Properties properties = layer.cells ? propertiesOf(*layer.node, map.base) : Properties();
        const auto role = properties.find(kRoleKey);
        if (role == properties.end() || roleStatedAs(role->second) != kStoreyRole)
            continue;
        for (const Gid gid : usedGidsOf(*layer.cells)) {
            // One with a value of its own may be any free number.
            if (!properties.contains(kValuePrefix + std::to_string(gid))
                || !prefixed(map.properties, prefixOfTile(map, gid)).empty())
                gids.insert(gid);
        }
    }
    return gids;
}

class PaletteReader {
public:
    explicit PaletteReader(TiledMap& map) : m_map(map), m_used(usedGidsOf(*map.walls->cells))
    {
        const auto fact = map.loaded.binding.facts.find(kSymbolsFact);
        for (const QString& pair :
             fact != map.loaded.binding.facts.end() ? fact->second.value.split(' ') : QStringList())
            m_symbols[pair.section(':', 0, 0).toUInt()] = pair.section(':', 1).toUInt();
    }

    void read()
    {
        std::set<Gid> unflipped;
        for (const Gid gid : m_used)
            unflipped.insert(gid & kGidMask);
        std::set<Gid> wanted = unflipped;
        for (const Gid gid : wallGidsOfStoreys(m_map)) {
            m_used.insert(gid);
            wanted.insert(gid & kGidMask);
        }
        std::map<Gid, Tile> found;
        bool usesFloor = false;
        for (const Gid gid : paletteGidsOf(m_map, std::move(wanted))) {
            const Tile& tile = found[gid] = counted(paletteTileOf(m_map, gid, Overrides::Applied));
            usesFloor |= tile.kind == TileKind::Floor && unflipped.contains(gid);
        }
        Properties ofEmpty = prefixed(m_map.properties, prefixOfTile(m_map, 0));
        const auto emptyKind = takeKind(ofEmpty);
        const bool emptyIsVoid = emptyKind ? emptyKind == TileKind::Void : usesFloor;
        m_map.gidOfTile = {emptyIsVoid ? std::optional<Gid>(0) : std::nullopt};
        if (!emptyIsVoid)
            found[0] = paletteTileOf(m_map, 0, Overrides::Applied);
        addTiles(std::move(found));
        if (emptyKind != TileKind::Void)
            completePalette(m_tiles);
        settleTiles(m_tiles);
        m_map.gidOfTile.resize(m_tiles.size());
        addFlippedTiles();
        m_map.loaded.level.tiles = std::move(m_tiles);
    }

private:
    Tile counted(Tile tile)
    {
        if (m_pictureBytes += bytesOfSurface(mainSurfaceOf(tile)); m_pictureBytes > 4 * kMaxFileBytes)
            throw Fault{{}, QObject::tr("an embedded image is too large for so many tiles; keep it in a file")};
        return tile;
    }

    void add(Gid gid, Tile tile)
    {
        tile.symbol = tile.symbol != 0 ? tile.symbol : m_symbols[gid];
        appendTile(m_tiles, std::move(tile));
        m_map.gidOfTile.emplace_back(gid);
    }

    void addTiles(std::map<Gid, Tile> found)
    {
        std::set<int> ids;
        for (const auto& entry : found)
            ids.insert(entry.second.id);
        for (auto& [gid, tile] : found) {
            if (!m_map.gidOfTile[kVoid] && tile.kind == TileKind::Void && tile.symbol <= ' ') {
                m_map.gidOfTile[kVoid] = gid;
                continue;
            }
            if (tile.id == 0 && !ids.contains(int(gid)))
                tile.id = int(gid);
            add(gid, std::move(tile));
        }
    }

    void addFlippedTiles()
    {
        std::map<std::optional<Gid>, std::size_t> places;
        for (const auto& gid : m_map.gidOfTile)
            places[gid] = &gid - m_map.gidOfTile.data();
        for (auto gid = m_used.upper_bound(kGidMask); gid != m_used.end(); ++gid) {
            Tile tile = counted(flippedTile(m_tiles[places[*gid & kGidMask]], *gid));
            Properties overrides = prefixed(m_map.properties, prefixOfTile(m_map, *gid));
            tile.kind = takeKind(overrides).value_or(tile.kind);
            applyProperties(tile, std::move(overrides), {m_map.base.folder(), m_map.root.whole});
            add(*gid, std::move(tile));
        }
        settleTiles(m_tiles);
    }

    TiledMap& m_map;
    std::set<Gid> m_used;
    std::map<Gid, char32_t> m_symbols;
    std::vector<Tile> m_tiles = std::vector<Tile>(1);
    std::int64_t m_pictureBytes = 0;
};

} // namespace

void readTiledPalette(TiledMap& map)
{
    PaletteReader(map).read();
}

std::pair<QString, Fact> factOfSymbols(const std::vector<Tile>& tiles, const std::vector<Gid>& gids)
{
    QStringList pairs;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (gids[i] != 0)
            pairs << QString::number(gids[i]) + ':' + QString::number(uint(tiles[i].symbol));
    }
    return {kSymbolsFact, {pairs.join(' '), QObject::tr("the tiles keep their symbols"), Fact::Standing::Told}};
}

std::set<Gid> usedGidsOf(const LayerCells& cells)
{
    std::set<Gid> used;
    TileLookup note([&](std::int64_t gid) {
        if ((gid & kGidMask) != 0)
            used.insert(Gid(gid));
        if (used.size() >= kMaxTiles)
            throw Fault{cells.layer->whole,
                        QObject::tr("there are more than the limit of %1 kinds of tile").arg(kMaxTiles - 1)};
        return kVoid;
    });
    for (const LayerCells::Block& block : cells.blocks) {
        for (const Gid gid : block.gids)
            note(gid);
    }
    return used;
}

std::optional<TileKind> takeKind(Properties& properties)
{
    for (const std::string& key : {kOurPrefix + "kind", std::string("kind")}) {
        const auto found = properties.find(key);
        if (const auto kind = found == properties.end() ? std::nullopt : tileKindNamed(plainText(found->second))) {
            properties.erase(found);
            return kind;
        }
    }
    return std::nullopt;
}

std::string prefixOfTile(const TiledMap& map, Gid gid)
{
    if (gid == 0)
        return kOurPrefix + "empty.";
    const Tileset* tileset = tilesetOf(map.tilesets, gid);
    const Gid plain = gid & kGidMask;
    return kOurPrefix + "tile."
           + (tileset ? tileset->name + '.' + std::to_string(plain - tileset->firstGid) : std::to_string(plain))
           + (gid == plain ? "" : "-flipped-" + std::to_string(gid >> 28)) + '.';
}

Tile paletteTileOf(const TiledMap& map, Gid gid, Overrides overrides)
{
    TilesetTile source = tileOfGid(map.tilesets, gid);
    // These are then a sprite's, and not a wall's.
    if (source.properties.contains(kSpriteMark)) {
        source.properties.erase(kOurPrefix + "height");
        source.properties.erase(kOurPrefix + "solid");
    }
    if (overrides == Overrides::Applied)
        addPrefixed(source.properties, "", prefixed(map.properties, prefixOfTile(map, gid)));
    const TileKind usual = tileKindNamed(source.type).value_or(gid == 0 ? TileKind::Floor : TileKind::Wall);
    Tile tile{.symbol = 0, .kind = takeKind(source.properties).value_or(usual)};
    mainSurfaceOf(tile) = source.picture.orElse(tile.isWallOrDoor() ? tileOfNumber(int(gid)).texture : Surface{});
    if (!source.properties.contains(kOurPrefix + "symbol"))
        tile.name = source.type.empty() ? nameOfPicture(source.image) : source.type;
    applyProperties(tile, std::move(source.properties), {map.base.folder(), source.node ? source.node->whole : ""});
    return tile;
}

Tile flippedTile(Tile tile, Gid gid)
{
    tile.symbol = 0;
    tile.identity = newIdentity();
    if (Surface& surface = mainSurfaceOf(tile); surface.isSet() && gid > kGidMask)
        surface = withFlips(surface, {(gid & kFlipX) != 0, (gid & kFlipY) != 0, (gid & kFlipDiagonal) != 0});
    return tile;
}

Surface withFlips(Surface surface, Flips flips)
{
    changeStills(surface, [&](Surface& still) { still.flips = flips; });
    return surface;
}

Gid flagsOf(const Surface& surface)
{
    const Flips flips = surface.flips;
    if (!surface.isStill() && surface != withFlips(surface, flips))
        return 0;
    return (flips.x ? kFlipX : 0) | (flips.y ? kFlipY : 0) | (flips.diagonal ? kFlipDiagonal : 0);
}

} // namespace raywright
