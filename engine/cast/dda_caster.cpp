// The exact caster: it goes from one grid line to the next.

#include "engine/cast/caster.h"
#include "engine/cast/crossing.h"

namespace raywright {
namespace {

template <typename Visit>
[[gnu::flatten]] Cast walkGridLines(const Terrain& terrain, const Ray& ray, const Visit& visit)
{
    const GridLines lines(ray);
    bool metVoid = false;
    bool metDoor = false;
    // Along a grid line, only the origin can tell which side of it the ray is on.
    const bool skips = ray.clearDepth > 0 && lines.step().x != 0 && lines.step().y != 0;
    Crossing at{.cell = skips ? cellAt(ray.pointAt(ray.clearDepth)) : terrain.startingCell(ray.origin)};
    for (bool started = false; at.depth < terrain.reach; started = true) {
        visit(at);
        const TileKind kind = terrain.kindAt(at.cell);
        if (kind == TileKind::Wall && started)
            return {lines.hitAt(at.cell, at.face, at.depth), at.depth, metVoid, metDoor};
        if (kind == TileKind::Door) {
            metDoor = true;
            if (const Cast leaf = lines.castAtLeaf(terrain, at.cell); leaf.hit)
                return {leaf.hit, leaf.depth, metVoid, metDoor};
        }
        if (kind == TileKind::Void) {
            metVoid = true;
            if (terrain.isLeaving(at.cell, lines.step()))
                break;
        }
        const bool isEmpty = kind == TileKind::Floor || kind == TileKind::Void;
        at = isEmpty ? crossEmptiness(at.cell, terrain, ray, lines) : crossOutOf(at.cell, lines);
    }
    return {std::nullopt, at.depth, metVoid, metDoor};
}

Cast castDda(const Terrain& terrain, const Ray& ray)
{
    return walkGridLines(terrain, ray, [](const Crossing&) {});
}

std::vector<RayStep> traceDda(const Terrain& terrain, const Ray& ray)
{
    std::vector<RayStep> steps;
    walkGridLines(terrain, ray, [&](const Crossing& at) { steps.push_back({at.cell, ray.pointAt(at.depth)}); });
    return steps;
}

} // namespace

Caster ddaCaster()
{
    return {.name = "dda", .cast = castDda, .trace = traceDda, .isExact = true};
}

} // namespace raywright
