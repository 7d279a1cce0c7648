#include "editor/formats/json/game_layers.h"

#include "editor/formats/common/plane_layers.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/spelling.h"
#include "engine/level/limits.h"

#include <set>

namespace raywright {
namespace {

/// 3.0 is 3, as some programs write it.
std::optional<std::int64_t> wholeNumberIn(const PropertyValue& value)
{
    return parseInteger(jsonValue(value));
}

Surface impliedSurface(std::optional<Plane> plane, const PropertyValue& value, const QString& folder)
{
    const auto* text = std::get_if<std::string>(&value);
    if (!plane || (text && *text == "sky"))
        return {};
    if (const auto number = wholeNumberIn(value))
        return standInFor(*plane, *number);
    return surfaceSpelledBy(value, folder).orElse(standInFor(*plane, value));
}

template <typename Kind>
bool hasValueOfKind(const Layer& layer)
{
    return std::ranges::any_of(*layer.values,
                               [](const LayerValue& one) { return std::holds_alternative<Kind>(one.value); });
}

/// Fractions are heights, and flags say whether there is a floor at all.
std::string impliedRole(const Layer& layer)
{
    const bool hasFraction = std::ranges::any_of(*layer.values, [](const LayerValue& one) {
        return std::holds_alternative<double>(one.value) && !wholeNumberIn(one.value);
    });
    return hasFraction || hasValueOfKind<bool>(layer) ? Layer().role : roleNamedBy(layer.name);
}

} // namespace

Layer impliedLayer(Layer bare, const QString& folder)
{
    bare.role = impliedRole(bare);
    for (LayerValue& value : bare.values.edit())
        value.surface = impliedSurface(bare.plane(), value.value, folder);
    return bare;
}

Layer describedLayer(const Layer& bare, Layer description, const QString& folder)
{
    std::vector<LayerValue>& values = description.values.edit();
    std::map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < values.size(); ++i)
        places.emplace(jsonValue(values[i].value), i);
    std::vector<TileIndex> indexes;
    for (const LayerValue& value : *bare.values) {
        const auto [entry, isNew] = places.emplace(jsonValue(value.value), values.size());
        if (isNew && values.size() >= kMaxTiles)
            return impliedLayer(bare, folder);
        if (isNew)
            values.push_back({value.value, 0, impliedSurface(description.plane(), value.value, folder)});
        indexes.push_back(TileIndex(entry->second));
    }
    description.cells = renumbered(bare.cells, indexes);
    return description;
}

Layer withValuesForGrid(Layer layer, const Layer* inFile, const QString& folder)
{
    const Layer old = inFile ? *inFile : Layer();
    std::set<std::string> taken;
    for (const LayerValue& value : *layer.values)
        taken.insert(jsonValue(value.value));
    const auto isFree = [&](const PropertyValue& value) { return taken.insert(jsonValue(value)).second; };
    const bool holdsText = hasValueOfKind<std::string>(old) && !hasValueOfKind<std::int64_t>(old);
    const auto numberOf = [](const LayerValue& known) { return wholeNumberIn(known.value).value_or(0); };
    std::int64_t next = 1;
    const auto valueFor = [&](const Surface& surface) -> PropertyValue {
        for (const LayerValue& known : *old.values) {
            if (showsSamePicture(known.surface, surface) && isFree(known.value))
                return known.value;
        }
        if (holdsText)
            return surfaceText(surface, folder).toStdString();
        while (std::ranges::count(*old.values, next, numberOf) > 0 || !isFree(next))
            ++next;
        return next;
    };
    for (LayerValue& value : layer.values.edit()) {
        if (value.surface.isSet() && std::holds_alternative<NullValue>(value.value))
            value.value = valueFor(value.surface);
    }
    return layer;
}

bool needsDescription(const Layer& layer, Detail detail, const QString& folder)
{
    const bool keepsAll = detail == Detail::All;
    const auto hasOwnSurface = [&](const LayerValue& value) {
        return (keepsAll ? value.surface.isSet() : !isStandIn(value.surface))
               && !showsSamePicture(value.surface, impliedSurface(layer.plane(), value.value, folder));
    };
    return !layer.properties.empty() || (layer.role != impliedRole(layer) && (keepsAll || layer.plane()))
           || (layer.plane() && std::ranges::any_of(*layer.values, hasOwnSurface));
}

} // namespace raywright
