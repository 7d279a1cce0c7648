#include "engine/level/features.h"

#include "engine/level/palette.h"

#include <algorithm>

namespace raywright {

Features operator&(Features a, Features b)
{
    return {a.sky && b.sky,
            a.heights && b.heights,
            a.storeys && b.storeys,
            a.thinWalls && b.thinWalls,
            a.seeThrough && b.seeThrough,
            a.animation && b.animation,
            a.views && b.views,
            a.light && b.light};
}

Features featuresOf(const Level& level)
{
    const auto shines = [](const auto& thing) { return thing.light.has_value(); };
    const Layer* ceilings = planeLayer(level, Plane::Ceiling);
    Features used{.sky = level.sky.isSet() || (ceilings && std::ranges::any_of(*ceilings->values, &LayerValue::isSky)),
                  .heights = layerOfRole(level, kHeightRoles[0]) || layerOfRole(level, kHeightRoles[1]),
                  .storeys = layerOfRole(level, kStoreyRole) != nullptr,
                  .light = level.ambient < 1 || layerOfRole(level, kLightRole)};
    used.light = used.light || std::ranges::any_of(*level.spriteTypes, shines);
    for (const Tile& tile : *level.tiles) {
        if (!tile.isWallOrDoor())
            continue;
        used.heights = used.heights || tile.height;
        used.thinWalls = used.thinWalls || (tile.kind == TileKind::Wall && tile.shape != WallShape::Block);
        used.seeThrough = used.seeThrough || tile.isTransparent;
    }
    forEachSurface(level, [&](const Surface& surface) {
        const auto moves = [](const Surface& view) { return !view.laterFrames.empty(); };
        used.animation = used.animation || moves(surface) || std::ranges::any_of(surface.otherViews, moves);
        used.views = used.views || !surface.otherViews.empty();
    });
    return used;
}

} // namespace raywright
