#include "engine/level/surface_edits.h"

#include "engine/level/fields.h"

#include <type_traits>

namespace raywright {

Level withSurfacesChanged(Level level, const std::function<void(Surface&)>& change)
{
    const auto visit = [&](std::string_view /*key*/, auto& field) {
        if constexpr (std::is_same_v<decltype(field), Surface&>)
            change(field);
    };
    forEachField(visit, level);
    for (Tile& tile : level.tiles.edit())
        forEachField(visit, tile);
    for (SpriteType& type : level.spriteTypes.edit())
        forEachField(visit, type);
    for (Layer& layer : level.layers) {
        for (LayerValue& value : layer.values.edit())
            change(value.surface);
    }
    return level;
}

Level withStillsChanged(Level level, const std::function<void(Surface&)>& change)
{
    return withSurfacesChanged(std::move(level), [&](Surface& surface) { changeStills(surface, change); });
}

} // namespace raywright
