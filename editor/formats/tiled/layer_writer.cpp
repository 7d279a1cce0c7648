#include "editor/formats/tiled/layer_writer.h"

#include "editor/formats/common/surface_text.h"
#include "editor/formats/tiled/cell_writer.h"
#include "editor/syntax/numbers.h"
#include "engine/level/number_layers.h"

namespace raywright {
namespace {

/// An infinite map has no edges, so the level would be read back only as large as its tiles reach.
void writeInfiniteArea(MarkupEditor& editor, const TiledMap& map, Area area, Area filled)
{
    if (areaOfInfiniteMap(map, filled) == area && (area != filled || area == map.area))
        return;
    const Properties stated{{kAreaKey, regionText({area.left, area.top, area.width(), area.height()})}};
    editor.changeProperties(map.root, {{kAreaKey, ""}}, area == filled ? Properties() : stated);
}

/// A game may know the walls as the first layer, so a new one lies over them. Only floors beside them can be opaque.
bool wouldHideTheWalls(const Level& level, const Layer& layer)
{
    bool hides = layer.plane() != Plane::Floor;
    for (int y = 0; y < level.grid.height() && !hides; ++y) {
        for (int x = 0; x < level.grid.width() && !hides; ++x)
            hides = layer.cells.at({x, y}) != kVoid && level.tileAt({x, y}).isWallOrDoor();
    }
    return hides;
}

void addLayer(MarkupEditor& editor, const TiledMap& map, const Level& level, const LayerInMap& placed,
              const WantedCells& wanted, IdCounter& ids)
{
    Fields fields = layerFields(editor, ids, placed.layer->name, "tilelayer");
    fields.insert(fields.end(), {{"width", wanted.grid.width()}, {"height", wanted.grid.height()}});
    if (wouldHideTheWalls(level, *placed.layer)) {
        std::erase_if(fields, [](const auto& field) { return field.first == "opacity"; });
        fields.emplace_back("opacity", 0.5);
    }
    // Its gids stand for numbers, so their pictures would only mislead.
    if (holdsNumbers(placed.layer->role)) {
        std::erase_if(fields, [](const auto& field) { return field.first == "visible"; });
        fields.emplace_back("visible", editor.isXml() ? PropertyValue(0) : PropertyValue(false));
    }
    if (const Vec2 offset = map.walls->offset; offset != Vec2{})
        fields.insert(fields.end(), {{"offsetx", offset.x}, {"offsety", offset.y}});
    const Pieces cells = markupOfCells(editor, newLayerCells(*map.walls->cells, wanted));
    editor.add(map.root, kTileLayerList, editor.item(kTileLayerList, fields, placed.properties, cells));
}

void renameAndRemoveLayers(MarkupEditor& editor, const TiledMap& map, const std::vector<LayerInMap>& layers)
{
    std::map<const TiledLayer*, std::string> names;
    std::set<std::string> fixed;
    for (const TiledLayer& layer : map.tileLayers) {
        if (&layer == map.walls || !layer.cells)
            fixed.insert(names[&layer] = layer.name.toStdString());
    }
    for (const LayerInMap& placed : layers) {
        if (const std::string& name = placed.layer->name; placed.own)
            names[placed.own] = fixed.contains(name) ? placed.own->name.toStdString() : name;
    }
    // Layers that share a name are told apart by their places. Where those change, they get the names that they had.
    bool hasShifted = false;
    std::set<std::string> freed;
    for (const TiledLayer& layer : map.tileLayers) {
        const std::string written = layer.node->textOf("name");
        if (!names.contains(&layer)) {
            editor.remove(layer.group ? *layer.group : map.root, kTileLayerList, *layer.node);
            hasShifted = true;
        } else if (const std::string& name = names[&layer];
                   name != written && (name != layer.name.toStdString() || hasShifted || freed.contains(written))) {
            editor.tree().set(*layer.node, "name", name);
            freed.insert(written);
        }
    }
}

} // namespace

IdCounter::IdCounter(const TiledMap& map, std::string_view key, std::int64_t highest) : m_root(map.root), m_key(key)
{
    // The map's counter is only a hint, so one that makes no sense does not stop a save.
    const Node* node = map.root.find(key);
    const double hint = node ? parseNumber(node->content).value_or(0) : 0;
    m_first = m_next =
        std::max(std::int64_t(std::clamp<double>(hint, 0, std::numeric_limits<int>::max())), highest + 1);
}

void IdCounter::write(MarkupEditor& editor) const
{
    if (m_next != m_first)
        editor.tree().set(m_root, m_key, m_next);
}

Fields layerFields(const MarkupEditor& editor, IdCounter& ids, const std::string& name, const std::string& type)
{
    Fields fields{{"id", ids.next()}, {"name", name}};
    if (!editor.isXml())
        fields.insert(fields.end(), {{"type", type}, {"x", 0}, {"y", 0}, {"opacity", 1}, {"visible", true}});
    return fields;
}

void writeTiledLayers(MarkupEditor& editor, const TiledMap& map, const Level& level, const Isometry& move,
                      const TiledPalette& palette, IdCounter& ids)
{
    const bool isInfinite = map.walls->cells->isChunked;
    const WantedCells walls{level.grid, palette.gidOfTile, map.area, move};
    writeLayerCells(editor, *map.walls->cells, walls);
    Area filled = isInfinite ? walls.filledArea() : Area{};

    renameAndRemoveLayers(editor, map, palette.layers);
    for (const LayerInMap& placed : palette.layers) {
        const WantedCells wanted{placed.layer->cells, placed.gids, map.area, move};
        filled = isInfinite ? filled.united(wanted.filledArea()) : filled;
        if (!placed.own) {
            addLayer(editor, map, level, placed, wanted, ids);
        } else if (*placed.was != *placed.layer || move != Isometry() || !palette.redrawn.empty()
                   || (placed.layer->role == kStoreyRole && level.tiles != map.loaded.level.tiles)) {
            editor.changeProperties(*placed.own->node, propertiesOf(*placed.own->node, map.base), placed.properties);
            writeLayerCells(editor, *placed.own->cells, wanted);
        }
    }

    if (isInfinite) {
        writeInfiniteArea(editor, map, walls.area(), filled);
    } else if (walls.area() != map.area) {
        editor.tree().set(map.root, "width", level.grid.width());
        editor.tree().set(map.root, "height", level.grid.height());
    }
}

} // namespace raywright
