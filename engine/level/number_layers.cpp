#include "engine/level/number_layers.h"

#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/level/shelf.h"
#include "engine/level/storeys.h"

#include <algorithm>
#include <map>

namespace raywright {

std::optional<Plane> planeOfHeights(std::string_view role)
{
    const auto* found = std::ranges::find(kHeightRoles, role);
    return found == kHeightRoles.end() ? std::nullopt : std::optional(Plane(found - kHeightRoles.begin()));
}

bool holdsNumbers(std::string_view role)
{
    return planeOfHeights(role) || role == kLightRole;
}

std::pair<double, double> rangeOfNumbers(std::string_view role)
{
    return role == kLightRole ? std::pair(0.0, 1.0) : std::pair(-kMaxHeight, kMaxHeight);
}

bool suitsRole(const Level& level, std::string_view role, const LayerValue& value)
{
    const auto number = value.number();
    if (role == kStoreyRole)
        return number == 0 || tileOfStoreyValue(level, value.value) != kVoid;
    const auto [least, most] = rangeOfNumbers(role);
    return !holdsNumbers(role) || (number && *number >= least && *number <= most);
}

LayerName layerOfHeights(const Level& level, Plane plane)
{
    const std::string role(kHeightRoles[std::size_t(plane)]);
    const Layer* layer = layerOfRole(level, role);
    return {layer ? layer->name : freeLayerName(level, role), role};
}

LayerValue valueOfNumber(const Layer* layer, double number)
{
    for (const LayerValue& value : layer ? std::span(*layer->values).subspan(1) : std::span<const LayerValue>()) {
        if (value.number() == number)
            return value;
    }
    return {number};
}

Level withHeights(Level level, Plane plane, const CellSet& cells,
                  const std::function<std::optional<double>(Cell)>& heightAt)
{
    std::map<std::optional<double>, std::vector<CellSet::Run>> runsByHeight;
    forEachCell(cells.clipped(level.grid.area()), [&](Cell cell) {
        const auto wanted = heightAt(cell);
        if (!wanted)
            return;
        const double height = tidied(std::clamp(*wanted, -kMaxHeight, kMaxHeight));
        // Over a wall, an empty cell has the highest ceiling beside it.
        const bool isUsual =
            plane == Plane::Floor ? height == 0 : height == 1 && level.tileAt(cell).kind != TileKind::Wall;
        auto& runs = runsByHeight[isUsual ? std::nullopt : std::optional(height)];
        if (!runs.empty() && runs.back().y == cell.y && runs.back().right == cell.x)
            ++runs.back().right;
        else
            runs.push_back({cell.y, cell.x, cell.x + 1});
    });
    const LayerName name = layerOfHeights(level, plane);
    for (auto& [height, runs] : runsByHeight) {
        const std::array values{height ? valueOfNumber(findLayer(level, name.name), *height) : LayerValue()};
        level = withLayerPainted(std::move(level), name, CellSet(std::move(runs)), values);
    }
    return level;
}

Level withoutLeftovers(Level level, const Level& before, const std::string& layer, const std::string& kept)
{
    const Layer* own = findLayer(level, layer);
    const Layer* old = findLayer(before, layer);
    if (!own || !old || own->cells.isSameAs(old->cells))
        return level;
    const Shelf shelf{Shelf::Kind::Values, layer};
    const std::vector<std::int64_t> counts = useCounts(level, shelf);
    const std::vector<std::int64_t> oldCounts = useCounts(before, shelf);
    std::vector<int> leftovers;
    for (int value = 1; value < std::ssize(counts); ++value) {
        if (const auto was = findValue(*old, (*own->values)[value]); counts[value] == 0 && was && oldCounts[*was] > 0)
            leftovers.push_back(value);
    }
    if (leftovers.empty())
        return level;
    level = withoutItems(std::move(level), shelf, leftovers);
    std::erase_if(level.layers, [&](const Layer& one) {
        // The storeys above would drop.
        return one.name == layer && layer != kept && one.values->size() == 1 && one.properties.empty()
               && one.role != kStoreyRole;
    });
    return level;
}

} // namespace raywright
