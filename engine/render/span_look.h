#pragma once

// What a span looks like. The layout and picking share this.

#include "engine/render/materials.h"
#include "engine/render/sight.h"
#include "engine/render/span.h"
#include "engine/world/light_map.h"

namespace raywright {

/// Further off there is only the ambient light, so that a frame never works out that of a whole large level.
constexpr double kLightRange = 128;
/// The slope at which the sky's top edge is seen. A picture eight times as wide as high then has square texels.
constexpr double kSkySlope = std::numbers::pi / 4;

/// Where a column meets a texture, in shares of its width and height: row r shows v + r * vStep.
struct TextureLine {
    double u = 0;
    double v = 0;
    double vStep = 0;
};

inline TextureLine lineOfSide(const Span& side, const Sight& sight)
{
    const Projection& projection = sight.projection();
    const double vStep = projection.heightPerRowAt(side.depth) / side.period;
    return {sight.uOf(side.face, side.along),
            (side.height - projection.eye()) / side.period + (0.5 - projection.horizon()) * vStep, vStep};
}

/// The picture begins at east and runs clockwise, as angles do. Its bottom edge lies on the horizon.
inline TextureLine lineOfSky(const Ray& ray, const Sight& sight)
{
    const Projection& projection = sight.projection();
    const auto turn = double(std::atan2(float(ray.direction.y), float(ray.direction.x))) / (2 * std::numbers::pi);
    const double vStep = projection.heightPerRowAt(1) / (std::sqrt(dot(ray.direction, ray.direction)) * kSkySlope);
    return {turn < 0 ? turn + 1 : turn, 1 + (0.5 - projection.horizon()) * vStep, vStep};
}

inline const Texture& textureOfSide(const Span& side, const Level& level, const Materials& materials)
{
    if (side.of == Slab::Kind::Wall || side.of == Slab::Kind::Storey)
        return materials.wall(side.tile, side.face);
    return materials.step(level, side.of == Slab::Kind::Floor ? Plane::Floor : Plane::Ceiling, side.cell);
}

inline Brightness brightnessAt(const LightMap& light, Vec2 point, double depth)
{
    return depth < kLightRange ? light.at(point) : light.ambient();
}

/// A side has the light of the floor in front of it.
inline Tint tintOfSide(const Span& side, const Ray& ray, const Sight& sight, const LightMap& light)
{
    const Shading& shading = sight.shading();
    const Tint tint =
        side.stand == Span::Stand::Diagonal ? shading.ofDiagonal(side.depth) : shading.ofWall(side.face, side.depth);
    if (!side.isLit || light.isEven())
        return dimmed(tint, light.ambient());
    return dimmed(tint, brightnessAt(light, ray.pointAt(side.depth * (1 - 1e-6)), side.depth));
}

} // namespace raywright
