#include "engine/level/layer_edits.h"

#include "engine/level/free_name.h"
#include "engine/level/number_layers.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "engine/level/reshape.h"

#include <utility>

namespace raywright {
namespace {

/// Those whose tile is in the mask. It reads only their rows: a mirrored stroke is a few cells in a box as large as the
/// level.
CellSet matchingAmong(const CellSet& cells, const Grid& grid, const TileMask& mask)
{
    std::vector<CellSet::Run> runs;
    std::vector<TileIndex> row;
    const auto matches = [&](TileIndex tile) { return mask[tile] != 0; };
    for (const CellSet::Run& run : cells.runs()) {
        row.resize(run.right - run.left);
        grid.readRow({run.left, run.y}, row);
        for (auto start = std::ranges::find_if(row, matches); start != row.end();) {
            const auto end = std::find_if_not(start, row.end(), matches);
            runs.push_back({run.y, run.left + int(start - row.begin()), run.left + int(end - row.begin())});
            start = std::find_if(end, row.end(), matches);
        }
    }
    return CellSet(std::move(runs));
}

/// A cell's own properties belong to its wall or door.
void restoreCellZones(Level& level, const Level& old)
{
    if (level.zones == old.zones)
        return;
    const auto isCell = [](const Zone& zone) { return zone.cell().has_value(); };
    std::vector<Zone> oldOutlines = *old.zones;
    std::erase_if(oldOutlines, isCell);
    std::erase_if(level.zones.edit(), isCell);
    if (*level.zones == oldOutlines)
        level.zones = old.zones;
    else
        std::ranges::copy_if(*old.zones, std::back_inserter(level.zones.edit()), isCell);
}

/// Each empty cell takes the lowest height of those beside it that could be walked on.
void continueHeights(Layer& layer, const Level& before, const CellSet& cells)
{
    const Grid old = layer.cells;
    const double usual = planeOfHeights(layer.role) == Plane::Ceiling ? 1 : 0;
    forEachCell(cells, [&](Cell cell) {
        double lowest = HUGE_VAL;
        for (const Face side : {Face::North, Face::West, Face::South, Face::East}) {
            const Cell next = neighbourOf(cell, side);
            const TileIndex value = old.at(next);
            const double height = value == kVoid ? usual : (*layer.values)[value].number().value_or(usual);
            if (old.at(cell) == kVoid && before.tileAt(next).isWalkable() && height < lowest) {
                lowest = height;
                layer.cells.set(cell, value);
            }
        }
    });
}

} // namespace

std::string freeLayerName(const Level& level, const std::string& stem)
{
    return freeName(stem, [&](const std::string& name) { return findLayer(level, name); });
}

LayerName layerOfPlane(const Level& level, Plane plane)
{
    const std::string role(kPlaneRoles[std::size_t(plane)]);
    const Layer* layer = planeLayer(level, plane);
    return {layer ? layer->name : freeLayerName(level, role), role};
}

Layer& ensureLayer(Level& level, const LayerName& layer)
{
    const auto found = std::ranges::find(level.layers, layer.name, &Layer::name);
    return found != level.layers.end()
               ? *found
               : level.layers.emplace_back(Layer{layer.name, layer.role, Grid(level.grid.size())});
}

Level withLayerPainted(Level level, const LayerName& layer, const CellSet& cells, std::span<const LayerValue> values,
                       std::uint32_t seed)
{
    const bool clears = std::ranges::all_of(values, [](const LayerValue& value) { return value.isSameAs({}); });
    CellSet inside = cells.clipped(level.grid.area());
    if (layer.plane() && !clears) {
        TileMask isInside(level.tiles->size(), 1);
        isInside[kVoid] = 0;
        inside = matchingAmong(inside, level.grid, isInside);
    }
    if (inside.isEmpty() || (clears && !findLayer(level, layer.name)))
        return level;

    Layer& own = ensureLayer(level, layer);
    std::vector<TileIndex> indexes(clears ? 1 : 0);
    for (const LayerValue& value : values) {
        if (const auto index = value.isSameAs({}) ? kVoid : ensureValue(own, value))
            indexes.push_back(*index);
    }
    own.cells = painted({.grid = std::move(own.cells)}, inside, indexes, seed).grid;
    return level;
}

Level withDoorwaysCovered(Level level, const Level& before, const CellSet& cells)
{
    if (std::ranges::none_of(level.layers,
                             [](const Layer& layer) { return layer.plane() || planeOfHeights(layer.role); }))
        return level;
    const CellSet opened = matchingAmong(matchingAmong(cells, level.grid, maskOfWalkable(level)), before.grid,
                                         maskOfKind(before, TileKind::Wall));
    for (Layer& layer : level.layers) {
        if (planeOfHeights(layer.role))
            continueHeights(layer, before, opened);
        const Grid old = layer.cells;
        const auto own = layer.plane() == Plane::Floor ? &Tile::floor : &Tile::ceiling;
        forEachCell(layer.plane() ? opened : CellSet(), [&](Cell cell) {
            if ((level.tileAt(cell).*own).isSet() || old.at(cell) != kVoid)
                return;
            for (const Face side : {Face::North, Face::West, Face::South, Face::East}) {
                const Cell next = neighbourOf(cell, side);
                if (const LayerValue& value = (*layer.values)[old.at(next)];
                    before.tileAt(next).isWalkable() && value.surface.isSet()
                    && std::holds_alternative<NullValue>(value.value))
                    return layer.cells.set(cell, old.at(next));
            }
        });
    }
    return level;
}

CellSet sameValueCells(const Level& level, const LayerName& layer, Cell cell, Area area)
{
    const Layer* own = findLayer(level, layer.name);
    if (!own)
        return CellSet(area.intersected(level.grid.area()));
    TileMask mask(own->values->size());
    mask[own->cells.at(cell)] = 1;
    return cellsMatching(own->cells, mask, area);
}

std::optional<std::string> restoreLayers(Level& level, const Level& before, const std::set<std::string>& names)
{
    if (names.empty())
        return std::nullopt;
    const Level old = laidOver(before, level, level.grid.area());
    std::optional<std::string> changed;
    if (names.contains({})) {
        if (std::exchange(level.grid, old.grid) != old.grid)
            changed = "";
        restoreCellZones(level, old);
    }
    for (const std::string& name : names) {
        const auto layer = std::ranges::find(level.layers, name, &Layer::name);
        const Layer* was = findLayer(old, name);
        if (layer == level.layers.end() || (was && *was == *layer))
            continue;
        changed = changed.value_or(name);
        if (was)
            *layer = *was;
        else
            level.layers.erase(layer);
    }
    return changed;
}

Level withCellChanged(Level level, Cell cell, const std::function<void(Zone&)>& change)
{
    const auto place = findCellZone(level, cell);
    std::vector<Zone>& zones = level.zones.edit();
    if (!place)
        zones.push_back({.kind = Zone::Kind::Cell, .points = {centreOf(cell)}});
    const auto zone = place ? zones.begin() + *place : zones.end() - 1;
    change(*zone);
    if (zone->name.empty() && zone->type.empty() && zone->key.empty() && zone->properties.empty())
        zones.erase(zone);
    return level;
}

Level withoutStaleCells(Level level, const Level& before)
{
    const auto isStale = [&](const Zone& zone) {
        const auto cell = zone.cell();
        return cell && level.tileAt(*cell).kind != before.tileAt(*cell).kind;
    };
    if (std::ranges::any_of(*level.zones, isStale))
        std::erase_if(level.zones.edit(), isStale);
    return level;
}

} // namespace raywright
