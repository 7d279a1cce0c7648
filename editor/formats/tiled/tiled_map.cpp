#include "editor/formats/tiled/tiled_map.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/tiled/object_reader.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace raywright {
namespace {

void collectLayers(TiledMap& map, const Node& owner, Vec2 groupOffset)
{
    const Node* list = owner.isXml() ? &owner : owner.find("layers");
    for (const Node& node : list ? std::span(list->children) : std::span<const Node>()) {
        const std::string type = node.isXml() ? std::string(node.name) : node.textOf("type");
        const bool isTiles = type == (node.isXml() ? "layer" : "tilelayer");
        if (node.kind == Node::Kind::Attribute
            || (!isTiles && type != "objectgroup" && type != "group" && type != "imagelayer"))
            continue;
        const TiledLayer layer{&node, stringOf(node.textOf("name")),
                               groupOffset + Vec2{node.numberOf("offsetx"), node.numberOf("offsety")}};
        map.highestLayerId = std::max(map.highestLayerId, node.countOf("id"));
        if (isTiles)
            map.tileLayers.push_back(layer);
        else if (type == "objectgroup")
            map.objectLayers.push_back(layer);
        else if (type == "group")
            collectLayers(map, node, layer.offset);
    }
}

QStringList nameLayersApart(std::vector<TiledLayer>& layers)
{
    QStringList names;
    std::set<QString> taken;
    for (TiledLayer& layer : layers) {
        while (layer.name.isEmpty() || !taken.insert(layer.name).second)
            layer.name = (layer.name + QString(" (%1)").arg(names.size() + 1)).trimmed();
        names.append(layer.name);
    }
    return names;
}

/// Walls leave some cells empty, where a ground fills them all and a new layer fills none.
bool isPartlyFilled(const TiledMap& map, const TiledLayer& layer)
{
    constexpr std::int64_t kMostCellsToTry = 1 << 20;
    constexpr std::size_t kMostLayersToTry = 16;
    const std::int64_t count = std::int64_t(layer.node->countOf("width")) * layer.node->countOf("height");
    if (count == 0 || count > kMostCellsToTry || map.tileLayers.size() > kMostLayersToTry || hasChunks(*layer.node))
        return false;
    const LayerCells cells = readLayerCells(map.root, *layer.node);
    const auto empty = cells.blocks.empty() ? 0 : std::ranges::count(cells.blocks[0].gids, 0);
    return empty > 0 && empty < count;
}

const TiledLayer& likeliestLayer(const TiledMap& map)
{
    static const QRegularExpression walls("wall|collision|collide|solid|block",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression others("floor|ground|ceil|roof|sky|deco|item|sprite|object",
                                           QRegularExpression::CaseInsensitiveOption);
    std::vector<int> scores;
    for (const TiledLayer& layer : map.tileLayers) {
        const bool isOther = layer.name.contains(others);
        if (map.tileLayers.size() == 1 || (layer.name.contains(walls) && !isOther))
            return layer;
        scores.push_back(4 * int(layer.name.contains(walls)) + 2 * int(!isOther) + int(isPartlyFilled(map, layer)));
    }
    return map.tileLayers[std::ranges::max_element(scores) - scores.begin()];
}

void chooseLayer(TiledMap& map, const QString& wanted)
{
    const QStringList names = nameLayersApart(map.tileLayers);
    if (names.isEmpty())
        throw Fault{map.root.whole,
                    QObject::tr("the map has no tile layer; add one in Tiled, and paint the walls on it")};
    const auto named = std::ranges::find(map.tileLayers, wanted, &TiledLayer::name);
    const QString choices = names.mid(0, 20).join(", ");
    if (!wanted.isEmpty() && named == map.tileLayers.end())
        throw Fault{{}, QObject::tr("there is no tile layer \"%1\"; choose from: %2").arg(wanted, choices)};
    const TiledLayer& layer = wanted.isEmpty() ? likeliestLayer(map) : *named;
    map.cells = readLayerCells(map.root, *layer.node);
    map.origin =
        layer.offset
        + Vec2{double(map.cells.area.left) * map.tileSize.width, double(map.cells.area.top) * map.tileSize.height};
    map.loaded.binding.map = layer.name;
    if (names.size() > 1)
        map.loaded.maps = names;
    if (names.size() > 1 && wanted.isEmpty()) {
        map.loaded.notes.push_back(
            {.severity = Severity::Note,
             .message =
                 QObject::tr("the walls are those of the layer \"%1\"; the map has: %2").arg(layer.name, choices),
             .code = "several-maps"});
    }
}

Properties tilePropertiesOf(TiledMap& map, Gid gid, Properties own)
{
    addPrefixed(own, "", takePrefixed(map.properties, prefixOfTile(map, gid)));
    return own;
}

/// Unless it says otherwise, the empty cell is floor and any other a wall.
struct GidTile {
    Tile tile;
    bool saysKind = false;
};

GidTile readGidTile(TiledMap& map, Gid gid)
{
    const TilesetTile source = tileOfGid(map.tilesets, gid);
    Tile tile{.symbol = 0, .properties = tilePropertiesOf(map, gid, source.properties)};
    Properties fields = takePrefixed(tile.properties, kOurPrefix);
    auto kind = tileKindNamed(source.type);
    const auto plain = tile.properties.find("kind");
    if (const auto ours = fields.find("kind"); ours != fields.end()) {
        kind = tileKindNamed(plainText(ours->second));
    } else if (plain != tile.properties.end() && tileKindNamed(plainText(plain->second))) {
        kind = tileKindNamed(plainText(plain->second));
        tile.properties.erase(plain);
    }
    tile.kind = kind.value_or(gid == 0 ? TileKind::Floor : TileKind::Wall);
    mainSurfaceOf(tile) = source.picture.orElse(tile.isWallOrDoor() ? tileOfNumber(int(gid)).texture : Surface{});
    if (!fields.contains("symbol"))
        tile.name = !source.type.empty() || source.picture.square
                        ? source.type
                        : QFileInfo(stringOf(source.picture.path)).completeBaseName().toStdString();
    takeFields(tile, fields, {map.folder, source.node ? source.node->whole : ""});
    return {std::move(tile), kind.has_value()};
}

std::set<Gid> usedGidsOf(const LayerCells& cells)
{
    std::set<Gid> used;
    TileLookup note([&](std::int64_t gid) {
        used.insert(Gid(gid));
        if (used.size() >= kMaxTiles)
            throw Fault{cells.layer->whole,
                        QObject::tr("there are more than the limit of %1 kinds of tile").arg(kMaxTiles - 1)};
        return kVoid;
    });
    for (const LayerCells::Block& block : cells.blocks) {
        for (const Gid gid : block.gids)
            note(gid & kGidMask);
    }
    return used;
}

/// Beside the tiles in use: those that have a kind, and as many others as a palette can sensibly show.
std::set<Gid> paletteGidsOf(const TiledMap& map, std::set<Gid> gids)
{
    constexpr std::size_t kMostSpareTiles = 256;
    std::set<Gid> ofSprites;
    for (const TiledSpriteType& type : map.spriteTypes)
        ofSprites.insert(type.gid);
    std::size_t spare = 0;
    for (const Tileset& tileset : map.tilesets) {
        const auto offer = [&](int id, bool isWanted) {
            const Gid gid = tileset.firstGid + id;
            if (gid <= kGidMask && tilesetOf(map.tilesets, gid) == &tileset
                && (isWanted || (!ofSprites.contains(gid) && spare++ < kMostSpareTiles)))
                gids.insert(gid);
        };
        for (const auto& [id, tile] : tileset.tiles) {
            const bool hasKind = tile.properties.contains("kind") || tile.properties.contains(kOurPrefix + "kind");
            if (const bool isSprite = tile.properties.contains(kSpriteMark);
                !isSprite && (hasKind || !tileset.atlas.isSet()))
                offer(id, hasKind);
        }
        for (int id = 0;
             tileset.atlas.isSet() && id < std::min<int>(tileset.idCount, kMostSpareTiles) && spare < kMostSpareTiles;
             ++id)
            offer(id, false);
    }
    gids.erase(0);
    return gids;
}

void readPalette(TiledMap& map)
{
    const std::set<Gid> used = usedGidsOf(map.cells);
    std::vector<std::pair<Gid, Tile>> found;
    bool usesFloor = false;
    std::set<int> ids;
    for (const Gid gid : paletteGidsOf(map, used)) {
        const Tile& tile = found.emplace_back(gid, readGidTile(map, gid).tile).second;
        usesFloor |= tile.kind == TileKind::Floor && used.contains(gid);
        ids.insert(tile.id);
    }
    const GidTile empty = readGidTile(map, 0);
    const bool emptyIsVoid = empty.saysKind ? empty.tile.kind == TileKind::Void : usesFloor;
    std::vector<Tile> tiles(1);
    map.gidOfTile = {emptyIsVoid ? std::optional<Gid>(0) : std::nullopt};
    if (!emptyIsVoid)
        found.emplace(found.begin(), 0, empty.tile);
    for (auto& [gid, tile] : found) {
        if (!map.gidOfTile[kVoid] && tile.kind == TileKind::Void && tile.symbol <= ' ') {
            map.gidOfTile[kVoid] = gid;
            continue;
        }
        if (tile.id == 0 && !ids.contains(int(gid)))
            tile.id = int(gid);
        appendTile(tiles, std::move(tile));
        map.gidOfTile.emplace_back(gid);
    }
    if (!empty.saysKind || !emptyIsVoid)
        completePalette(tiles);
    settleTiles(tiles);
    map.gidOfTile.resize(tiles.size());
    map.loaded.level.tiles = std::move(tiles);
}

void fillGrid(TiledMap& map)
{
    std::map<std::int64_t, TileIndex> places;
    for (std::size_t i = 0; i < map.gidOfTile.size(); ++i) {
        if (map.gidOfTile[i])
            places.emplace(*map.gidOfTile[i], i);
    }
    TileLookup tileOf([&](std::int64_t gid) { return places[gid]; });
    Grid& grid = map.loaded.level.grid = Grid(map.cells.area.size(), tileOf(0));
    for (const LayerCells::Block& block : map.cells.blocks) {
        std::vector<TileIndex> row(block.area.width());
        for (int y = 0; y < block.area.height(); ++y) {
            std::ranges::transform(std::span(block.gids).subspan(y * row.size(), row.size()), row.begin(),
                                   [&](Gid gid) { return tileOf(gid & kGidMask); });
            grid.writeRow(block.area.corner() + Cell{0, y} - map.cells.area.corner(), row);
        }
    }
}

void readMapProperties(TiledMap& map)
{
    Level& level = map.loaded.level;
    const FieldOrigin origin{map.folder, map.root.whole};
    Properties fields = takePrefixed(map.properties, kOurPrefix);
    takeFields(level, fields, origin);
    level.gameOverrides = gameOverridesOf(takePrefixed(fields, "setting."));
    if (Properties fog = takePrefixed(fields, "fog."); !fog.empty())
        takeFields(level.fog.emplace(), fog, origin);
    for (Properties mark;
         !(mark = takePrefixed(fields, "bookmark." + std::to_string(level.bookmarks.size()) + '.')).empty();)
        takeFields(level.bookmarks.emplace_back(), mark, origin);
    level.properties = std::move(map.properties);
}

} // namespace

Vec2 TiledObject::toCentre() const
{
    const Vec2 along = directionOf(rotation);
    return along * ((0.5 - anchor.x) * size.x) + Vec2{-along.y, along.x} * ((0.5 - anchor.y) * size.y);
}

TiledMap readTiledMap(std::string_view text, const QString& folder, const QString& layer)
{
    TiledMap map{.root = parseMarkup(text), .folder = folder};
    const Node& root = map.root;
    if (root.isXml() ? root.name != "map" : root.textOf("type", "map") != "map")
        throw Fault{root.whole,
                    QObject::tr("this is not a Tiled map; for a tileset or template, open a map that uses it")};
    if (const std::string shape = root.textOf("orientation", "orthogonal"); shape != "orthogonal")
        throw Fault{root.at("orientation").value,
                    QObject::tr("a raycaster needs square cells, so the orientation must be orthogonal")};
    map.tileSize = {root.at("tilewidth").integer(1, kMaxImageSide), root.at("tileheight").integer(1, kMaxImageSide)};
    map.properties = propertiesOf(root);
    collectLayers(map, root, {});
    chooseLayer(map, layer);
    LinkedFiles files;
    map.tilesets = readTilesets(root, folder, files);
    readTiledObjects(map, files);
    readPalette(map);
    fillGrid(map);
    readMapProperties(map);
    std::ranges::move(files.takeNotes(), std::back_inserter(map.loaded.notes));
    return map;
}

std::string prefixOfTile(const TiledMap& map, Gid gid)
{
    if (gid == 0)
        return kOurPrefix + "empty.";
    const Tileset* tileset = tilesetOf(map.tilesets, gid);
    return kOurPrefix + "tile."
           + (tileset ? tileset->name + '.' + std::to_string(gid - tileset->firstGid) : std::to_string(gid)) + '.';
}

std::string prefixOfSpriteType(const std::string& name)
{
    return kOurPrefix + "type." + name + '.';
}

} // namespace raywright
