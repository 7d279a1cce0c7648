#include "engine/level/layer.h"

#include "engine/level/limits.h"

namespace raywright {

std::optional<TileIndex> ensureValue(Layer& layer, const LayerValue& value)
{
    const auto found = std::ranges::find(*layer.values, value.value, &LayerValue::value);
    const auto index = found - layer.values->begin();
    if (index >= kMaxTiles)
        return std::nullopt;
    if (found == layer.values->end()) {
        const bool isTaken = std::ranges::count(*layer.values, value.symbol, &LayerValue::symbol) > 0;
        layer.values.edit().push_back({value.value, isTaken ? 0 : value.symbol});
    }
    return TileIndex(index);
}

std::vector<TileIndex> adoptValues(Layer& layer, const Layer& other)
{
    std::vector<TileIndex> indexes;
    for (const LayerValue& value : *other.values) {
        // Two versions of a layer have most values in one order, which spares the search.
        const std::size_t place = indexes.empty() ? 0 : indexes.back() + 1;
        const bool isNext = place < layer.values->size() && (*layer.values)[place].value == value.value;
        indexes.push_back(isNext ? TileIndex(place) : ensureValue(layer, value).value_or(kVoid));
    }
    return indexes;
}

} // namespace raywright
