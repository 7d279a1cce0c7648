#pragma once

#include "engine/cast/terrain.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace raywright {

struct Ray {
    Vec2 origin;
    /// Scaled so that the point at depth d is origin + direction * d.
    Vec2 direction;
    /// The unit vector along which depth is measured: the view's direction, unless fisheye is wanted.
    Vec2 depthAxis;
    /// Up to this depth there is known to be only floor, so a caster may begin there.
    double clearDepth = 0;

    Vec2 pointAt(double depth) const { return origin + direction * depth; }
};

struct Hit {
    Cell cell;
    Face face = Face::North;
    /// From 0 to 1 along the face, or along a door's leaf, eastwards or southwards.
    double along = 0;
};

/// Where a ray ended, and what it passed on the way.
struct Cast {
    std::optional<Hit> hit;
    /// Of the hit, or of where the ray left the grid or ran out of range.
    double depth = 0;
    bool metVoid = false;
    bool metDoor = false;
};

/// A cell that a ray entered, or a point that it tested.
struct RayStep {
    Cell cell;
    Vec2 point;
};

/// One way of finding what a ray meets. Each passes over the wall that the ray starts in, and crosses void.
struct Caster {
    std::string_view name;
    /// The nearest pose that it can represent.
    Pose (*snap)(const Pose& pose) = [](const Pose& pose) { return pose; };
    Cast (*cast)(const Terrain& terrain, const Ray& ray) = nullptr;
    /// Every step that `cast` stands for, in order.
    std::vector<RayStep> (*trace)(const Terrain& terrain, const Ray& ray) = nullptr;
    /// Its hits lie exactly on the ray and on the face.
    bool isExact = false;
};

std::span<const Caster> casters();
const Caster* findCaster(std::string_view name);

/// The exact one.
Caster ddaCaster();

std::string_view nameOf(Face face);

constexpr bool runsEastWest(Face face)
{
    return face == Face::North || face == Face::South;
}

/// The face that a ray meets when it crosses a line of constant x, or of constant y, in the direction of `step`.
constexpr Face faceAcrossX(int step)
{
    return step > 0 ? Face::West : Face::East;
}
constexpr Face faceAcrossY(int step)
{
    return step > 0 ? Face::North : Face::South;
}

/// -1, 0 or 1 on each axis.
constexpr Cell stepOf(Vec2 direction)
{
    constexpr double least = 1e-100; // The inverse of anything smaller could overflow.
    return {int(direction.x > least) - int(direction.x < -least), int(direction.y > least) - int(direction.y < -least)};
}

} // namespace raywright
