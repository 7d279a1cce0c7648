#include "engine/level/layer.h"

#include "engine/level/limits.h"

namespace raywright {

std::optional<double> LayerValue::number() const
{
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return double(*whole);
    const auto* real = std::get_if<double>(&value);
    return real && std::isfinite(*real) ? std::optional(*real) : std::nullopt;
}

bool LayerValue::isSky() const
{
    const auto* text = std::get_if<std::string>(&value);
    return text && *text == kSkyValue && !surface.isSet();
}

std::optional<Plane> Layer::planeOfRole(std::string_view role)
{
    const auto* found = std::ranges::find(kPlaneRoles, role);
    return found == kPlaneRoles.end() ? std::nullopt : std::optional(Plane(found - kPlaneRoles.begin()));
}

std::optional<TileIndex> findValue(const Layer& layer, const LayerValue& value)
{
    const auto found = std::ranges::find_if(*layer.values, [&](const LayerValue& own) { return own.isSameAs(value); });
    return found == layer.values->end() ? std::nullopt : std::optional(TileIndex(found - layer.values->begin()));
}

std::optional<TileIndex> ensureValue(Layer& layer, const LayerValue& value)
{
    if (const auto index = findValue(layer, value); index || std::ssize(*layer.values) >= kMaxTiles)
        return index;
    const bool isTaken = std::ranges::count(*layer.values, value.symbol, &LayerValue::symbol) > 0;
    layer.values.edit().push_back({value.value, isTaken ? 0 : value.symbol, value.surface});
    return TileIndex(layer.values->size() - 1);
}

std::vector<TileIndex> adoptValues(Layer& layer, const Layer& other)
{
    std::vector<TileIndex> indexes;
    for (const LayerValue& value : *other.values) {
        // Two versions of a layer have most values in one order, which spares the search.
        const std::size_t place = indexes.empty() ? 0 : indexes.back() + 1;
        const bool isNext = place < layer.values->size() && (*layer.values)[place].isSameAs(value);
        // An empty cell is empty in every layer, whatever number a file has for it.
        indexes.push_back(indexes.empty() || isNext ? TileIndex(place) : ensureValue(layer, value).value_or(kVoid));
    }
    return indexes;
}

} // namespace raywright
