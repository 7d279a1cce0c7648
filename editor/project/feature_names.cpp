#include "editor/project/feature_names.h"

#include <algorithm>

namespace raywright {

bool Features::*featureOfLayer(const Layer& layer)
{
    if (std::ranges::count(kHeightRoles, layer.role) > 0)
        return &Features::heights;
    return layer.role == kLightRole ? &Features::light : layer.role == kStoreyRole ? &Features::storeys : nullptr;
}

std::optional<double> usualNumberOf(const Layer& layer, const Level& level)
{
    if (featureOfLayer(layer) == &Features::heights)
        return layer.role == kHeightRoles[std::size_t(Plane::Floor)] ? 0 : 1;
    return layer.role == kLightRole ? std::optional(level.ambient) : std::nullopt;
}

} // namespace raywright
