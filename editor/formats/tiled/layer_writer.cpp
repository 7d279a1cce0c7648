#include "editor/formats/tiled/layer_writer.h"

#include "editor/formats/common/surface_text.h"
#include "editor/formats/tiled/cell_writer.h"
#include "editor/formats/tiled/layer_reader.h"
#include "editor/syntax/numbers.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"

namespace raywright {
namespace {

struct TiledValues {
    /// By the layer's values.
    std::vector<Gid> gids;
    /// With its role, and the values that are not gids.
    Properties properties;
};

TiledValues tiledValuesOf(const Layer& layer, const Properties& old)
{
    TiledValues result{std::vector<Gid>(layer.values->size()), layer.properties};
    if (layer.role != Layer().role || old.contains(kRoleKey))
        result.properties[kRoleKey] = layer.role;
    std::set<Gid> taken{0};
    std::vector<std::size_t> others;
    for (std::size_t i = 1; i < result.gids.size(); ++i) {
        if (const auto* whole = std::get_if<std::int64_t>(&(*layer.values)[i].value);
            whole && std::in_range<Gid>(*whole))
            taken.insert(result.gids[i] = Gid(*whole));
        else
            others.push_back(i);
    }
    std::map<std::string, Gid> numbers;
    for (const auto& [key, value] : prefixed(old, kValuePrefix)) {
        if (const auto number = Gid(parseInteger(key).value_or(0)); taken.insert(number).second) {
            numbers[exactJson(value)] = number;
            result.properties[kValuePrefix + key] = value;
        }
    }
    Gid next = 1;
    for (const std::size_t i : others) {
        const PropertyValue& value = (*layer.values)[i].value;
        Gid& number = numbers[exactJson(value)];
        for (; number == 0; ++next)
            number = taken.contains(next) ? 0 : next;
        result.properties[kValuePrefix + std::to_string(result.gids[i] = number)] = value;
    }
    return result;
}

Area filledAreaOf(const WantedCells& wanted)
{
    std::vector<TileIndex> isFilled(wanted.gids.size());
    std::ranges::transform(wanted.gids, isFilled.begin(), [](Gid gid) { return TileIndex((gid & kGidMask) != 0); });
    const Area area = contentArea({.grid = renumbered(wanted.grid, isFilled)});
    return Area::of(area.corner() + wanted.oldArea.corner(), area.size());
}

/// An infinite map has no edges, so the level would be read back only as large as its tiles reach.
void writeInfiniteArea(MarkupEditor& editor, const TiledMap& map, Area area, Area filled)
{
    if (areaOfInfiniteMap(map, filled) == area && (area != filled || area == map.area))
        return;
    const Properties stated{{kAreaKey, regionText({area.left, area.top, area.width(), area.height()})}};
    editor.changeProperties(map.root, {{kAreaKey, ""}}, area == filled ? Properties() : stated);
}

void addLayer(MarkupEditor& editor, const TiledMap& map, const std::string& name, const Properties& properties,
              const WantedCells& wanted, IdCounter& ids)
{
    Fields fields = layerFields(editor, ids, name, "tilelayer");
    fields.insert(fields.end(), {{"width", wanted.grid.width()}, {"height", wanted.grid.height()}});
    if (const Vec2 offset = map.walls->offset; offset != Vec2{})
        fields.insert(fields.end(), {{"offsetx", offset.x}, {"offsety", offset.y}});
    const Pieces cells = markupOfCells(editor, newLayerCells(*map.walls->cells, wanted));
    editor.add(map.root, kTileLayerList, editor.item(kTileLayerList, fields, properties, cells));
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

void writeTiledLayers(MarkupEditor& editor, const TiledMap& map, const Level& before, const Level& level,
                      const std::vector<Gid>& gidOfTile, IdCounter& ids)
{
    const bool isInfinite = map.walls->cells->isChunked;
    const WantedCells walls{level.grid, gidOfTile, map.area};
    writeLayerCells(editor, *map.walls->cells, walls);
    Area filled = isInfinite ? filledAreaOf(walls) : Area{};

    std::map<std::string, const TiledLayer*> named;
    for (const TiledLayer& layer : map.tileLayers)
        named[layer.name.toStdString()] = &layer;
    for (const Layer& layer : level.layers) {
        const TiledLayer* own = named[layer.name];
        if (own && (own == map.walls || !own->cells))
            continue;
        const Properties old = own ? propertiesOf(*own->node, map.base) : Properties();
        const auto [gids, properties] = tiledValuesOf(layer, old);
        const WantedCells wanted{layer.cells, gids, map.area};
        filled = isInfinite ? filled.united(filledAreaOf(wanted)) : filled;
        if (const Layer* was = findLayer(before, layer.name); !own) {
            addLayer(editor, map, layer.name, properties, wanted, ids);
        } else if (!was || *was != layer) {
            editor.changeProperties(*own->node, old, properties);
            writeLayerCells(editor, *own->cells, wanted);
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
