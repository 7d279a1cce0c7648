#include "editor/formats/tiled/layer_reader.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/plane_layers.h"
#include "editor/formats/tiled/palette_reader.h"
#include "editor/formats/tiled/plane_tiles.h"
#include "editor/formats/tiled/tile_animation.h"
#include "editor/syntax/map_size.h"
#include "editor/syntax/text.h"

#include <QObject>

namespace raywright {
namespace {

Grid gridOfCells(const LayerCells& cells, Area area, std::map<Gid, TileIndex> indexes)
{
    TileLookup indexOf([&](std::int64_t gid) { return indexes[(gid & kGidMask) == 0 ? 0 : Gid(gid)]; });
    Grid grid(area.size(), indexOf(0));
    for (const LayerCells::Block& block : cells.blocks) {
        std::vector<TileIndex> row(block.area.width());
        for (int y = 0; y < block.area.height(); ++y) {
            std::ranges::transform(std::span(block.gids).subspan(y * row.size(), row.size()), row.begin(),
                                   [&](Gid gid) { return indexOf(gid); });
            grid.writeRow(block.area.corner() + Cell{0, y} - area.corner(), row);
        }
    }
    return grid;
}

/// In a storey, a wall's tile stands for that wall.
PropertyValue usualValueOf(const TiledMap& map, const Layer& layer, Gid gid)
{
    if (layer.role != kStoreyRole)
        return std::int64_t{gid};
    auto found = std::ranges::find(map.gidOfTile, std::optional(gid));
    if (found == map.gidOfTile.end())
        found = std::ranges::find(map.gidOfTile, std::optional(gid & kGidMask));
    if (found == map.gidOfTile.end())
        return std::int64_t{gid};
    return utf8Of(map.loaded.level.tile(TileIndex(found - map.gidOfTile.begin())).symbol);
}

/// `pictureBytes` is what is left of the memory for surfaces, of which each may hold an embedded image.
Layer layerOf(const TiledMap& map, const TiledLayer& source, std::int64_t& pictureBytes)
{
    Layer layer{.name = source.name.toStdString(), .properties = propertiesOf(*source.node, map.base)};
    const auto role = layer.properties.extract(kRoleKey);
    layer.role = role ? roleStatedAs(role.mapped()) : roleNamedBy(layer.name);
    Properties values = takePrefixed(layer.properties, kValuePrefix);
    std::set<Gid> gids = usedGidsOf(*source.cells);
    if (std::set<Gid> spare = layer.plane() && pictureBytes > 0 ? sparePlaneGidsOf(map, gids) : std::set<Gid>();
        gids.size() + spare.size() < kMaxTiles)
        gids.merge(spare);
    std::map<Gid, TileIndex> indexes;
    for (const Gid gid : gids) {
        indexes[gid] = TileIndex(layer.values->size());
        LayerValue& value = layer.values.edit().emplace_back();
        value.value = values.emplace(std::to_string(gid), usualValueOf(map, layer, gid)).first->second;
        if (layer.plane() && pictureBytes > 0) {
            value.surface = surfaceOfGid(map, gid);
            pictureBytes -= bytesOfSurface(value.surface);
        }
    }
    layer.cells = gridOfCells(*source.cells, map.area, std::move(indexes));
    return layer;
}

} // namespace

std::string roleStatedAs(const PropertyValue& value)
{
    const QString word = stringOf(plainText(value)).toLower();
    const bool isPlane = QStringList{"floor", "floors", "ground", "ceiling", "ceilings", "roof"}.contains(word);
    return isPlane ? roleNamedBy(word.toStdString()) : plainText(value);
}

void readTiledLayers(TiledMap& map)
{
    Level& level = map.loaded.level;
    std::map<Gid, TileIndex> indexes;
    for (std::size_t i = 0; i < map.gidOfTile.size(); ++i) {
        if (map.gidOfTile[i])
            indexes.emplace(*map.gidOfTile[i], i);
    }
    level.grid = gridOfCells(*map.walls->cells, map.area, std::move(indexes));
    if (const auto refusal = layersError(level.grid.size(), map.tileLayers.size() - 1))
        throw Fault{{}, refusal->message};
    std::int64_t pictureBytes = 2 * kMaxFileBytes;
    for (const TiledLayer& layer : map.tileLayers) {
        if (layer.cells && &layer != map.walls)
            level.layers.push_back(layerOf(map, layer, pictureBytes));
        if (!layer.cells) {
            const QString message = QObject::tr("the layer \"%1\" is damaged or too far from the walls; it stays as it "
                                                "is, and does not move with them");
            map.loaded.notes.push_back(loss("ignored-layer", message.arg(layer.name)));
        }
    }
}

} // namespace raywright
