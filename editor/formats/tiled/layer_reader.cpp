#include "editor/formats/tiled/layer_reader.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/tiled/palette_reader.h"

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

Layer layerOf(const TiledMap& map, const TiledLayer& source)
{
    Layer layer{.name = source.name.toStdString(), .properties = propertiesOf(*source.node, map.base)};
    if (const auto role = layer.properties.extract(kRoleKey))
        layer.role = plainText(role.mapped());
    Properties values = takePrefixed(layer.properties, kValuePrefix);
    std::map<Gid, TileIndex> indexes;
    for (const Gid gid : usedGidsOf(*source.cells)) {
        indexes[gid] = TileIndex(layer.values->size());
        layer.values.edit().push_back({values.emplace(std::to_string(gid), std::int64_t{gid}).first->second});
    }
    layer.cells = gridOfCells(*source.cells, map.area, std::move(indexes));
    return layer;
}

} // namespace

void readTiledLayers(TiledMap& map)
{
    Level& level = map.loaded.level;
    std::map<Gid, TileIndex> indexes;
    for (std::size_t i = 0; i < map.gidOfTile.size(); ++i) {
        if (map.gidOfTile[i])
            indexes.emplace(*map.gidOfTile[i], i);
    }
    level.grid = gridOfCells(*map.walls->cells, map.area, std::move(indexes));
    for (const TiledLayer& layer : map.tileLayers) {
        if (layer.cells && &layer != map.walls)
            level.layers.push_back(layerOf(map, layer));
        if (!layer.cells) {
            const QString message = QObject::tr("the layer \"%1\" is damaged or too far from the walls; it stays as it "
                                                "is, and does not move with them");
            map.loaded.notes.push_back(loss("ignored-layer", message.arg(layer.name)));
        }
    }
}

} // namespace raywright
