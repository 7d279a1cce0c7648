#include "engine/level/geometry.h"

#include <array>

namespace raywright {

double normalisedAngle(double angle)
{
    const double rest = std::fmod(angle, 360);
    if (rest > 0)
        return rest;
    // A tiny negative angle rounds up to 360, and -0 would print with its sign.
    return rest + 360 < 360 ? rest + 360 : 0;
}

Vec2 directionOf(double angle)
{
    constexpr std::array<Vec2, 4> compass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const double turned = normalisedAngle(angle);
    if (std::fmod(turned, 90) == 0)
        return compass[std::size_t(turned / 90)];
    return {std::cos(radians(turned)), std::sin(radians(turned))};
}

double angleOf(Vec2 direction)
{
    return normalisedAngle(degrees(std::atan2(direction.y, direction.x)));
}

double tidied(double value)
{
    constexpr double scale = 1e9;
    return std::abs(value) < scale ? std::round(value * scale) / scale + 0.0 : value;
}

Vec2 tidied(Vec2 point)
{
    return {tidied(point.x), tidied(point.y)};
}

} // namespace raywright
