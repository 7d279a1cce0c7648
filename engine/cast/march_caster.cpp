// Tests points at equal distances along the ray, so it overshoots a wall by up to a step and can pass a corner.

#include "engine/cast/caster.h"
#include "engine/cast/grid_lines.h"

namespace raywright {
namespace {

struct Stride {
    double depth = 0;
    /// How many points lie within range, the origin included.
    int count = 0;
};

Stride strideOf(const Terrain& terrain, const Ray& ray)
{
    const CasterTuning& tuning = terrain.tuning;
    return {tuning.marchStep / std::sqrt(dot(ray.direction, ray.direction)),
            int(std::ceil(tuning.marchRange / tuning.marchStep))};
}

Hit marchedHit(const GridLines& lines, Cell cell, double depth)
{
    const Vec2 entries = lines.entriesOf(Area::of(cell, {1, 1}));
    return lines.hitAt(cell, entries.x > entries.y ? faceAcrossX(lines.step().x) : faceAcrossY(lines.step().y), depth);
}

Cast castMarch(const Terrain& terrain, const Ray& ray)
{
    const GridLines lines(ray);
    const Stride stride = strideOf(terrain, ray);
    const Cell start = terrain.startingCell(ray.origin);
    Cast cast;
    for (int taken = 0; taken < stride.count;) {
        cast.depth = taken * stride.depth;
        const Cell cell = taken == 0 ? start : cellAt(ray.pointAt(cast.depth));
        const TileKind kind = terrain.kindAt(cell);
        if (kind == TileKind::Wall && cell != start) {
            cast.hit = marchedHit(lines, cell, cast.depth);
            return cast;
        }
        if (kind == TileKind::Door) {
            cast.metDoor = true;
            // A leaf has no thickness, so it stops the first point past it.
            const Cast leaf = lines.castAtLeaf(terrain, cell);
            if (const double past = std::ceil(leaf.depth / stride.depth); leaf.hit && past < stride.count)
                return {leaf.hit, past * stride.depth, cast.metVoid, true};
        }
        if (kind == TileKind::Void) {
            cast.metVoid = true;
            if (terrain.isLeaving(cell, lines.step()))
                return cast;
        }
        // The other points in this cell would all give the same answer.
        const Vec2 exits = lines.exitsOf(Area::of(cell, {1, 1}));
        const double firstOutside = std::ceil(std::min(exits.x, exits.y) / stride.depth - 1e-6);
        taken = int(std::clamp<double>(firstOutside, taken + 1, stride.count));
    }
    cast.depth = stride.count * stride.depth;
    return cast;
}

std::vector<RayStep> traceMarch(const Terrain& terrain, const Ray& ray)
{
    const Stride stride = strideOf(terrain, ray);
    const int last = std::min(stride.count - 1, int(std::lround(castMarch(terrain, ray).depth / stride.depth)));
    std::vector<RayStep> steps{{terrain.startingCell(ray.origin), ray.origin}};
    for (int taken = 1; taken <= last; ++taken) {
        const Vec2 point = ray.pointAt(taken * stride.depth);
        steps.push_back({cellAt(point), point});
    }
    return steps;
}

} // namespace

Caster marchCaster()
{
    return {.name = "march", .cast = castMarch, .trace = traceMarch};
}

} // namespace raywright
