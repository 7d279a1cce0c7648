// Traces with integers alone: additions, shifts, multiplications and two tables.

#include "engine/cast/caster.h"
#include "engine/cast/fixed_point.h"

namespace raywright {
namespace fixed {
namespace {

struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;
};

/// A ray in the caster's own numbers.
struct IntegerRay {
    Cell cell;
    /// Within that cell.
    Point origin;
    int angle = 0;
    int depthAngle = 0;
};

/// The ray, mirrored so that it runs towards larger x and y. Distances are from its origin.
struct Quadrant {
    Cell step;
    /// The distance to the first grid line on each axis.
    Point toLine;
    /// The y gained for each x, and the x for each y.
    std::int32_t tangent = 0;
    std::int32_t cotangent = 0;

    explicit Quadrant(const IntegerRay& ray)
    {
        const auto sign = [](std::int32_t value) { return int(value > 0) - int(value < 0); };
        step = {sign(cosine(ray.angle)), sign(sine(ray.angle))};
        toLine = {step.x < 0 ? ray.origin.x : kCell - ray.origin.x, step.y < 0 ? ray.origin.y : kCell - ray.origin.y};
        const int inHalf = ray.angle & (2 * kQuarterTurn - 1);
        const int fromAxis = inHalf <= kQuarterTurn ? inHalf : 2 * kQuarterTurn - inHalf;
        tangent = kTangents[fromAxis];
        cotangent = kTangents[kQuarterTurn - fromAxis];
    }

    Point atX(std::int32_t x) const { return {x, scaled(x, tangent)}; }
    Point atY(std::int32_t y) const { return {scaled(y, cotangent), y}; }

    /// Compares through the ratio that is at most 1, which is the precise one.
    bool reachesXFirst(Point lines) const
    {
        if (step.x == 0 || step.y == 0)
            return step.y == 0;
        if (tangent <= cotangent)
            return std::int64_t{lines.x} * tangent <= std::int64_t{lines.y} << kRatioBits;
        return std::int64_t{lines.x} << kRatioBits <= std::int64_t{lines.y} * cotangent;
    }
};

/// A point of the ray, and the side of a cell or the leaf that it lies on.
struct Stop {
    Cell cell;
    Face face = Face::North;
    Point travelled;
    std::int32_t along = 0;
};

struct Traced {
    Stop stop;
    bool isHit = false;
    bool metVoid = false;
    bool metDoor = false;
};

Point offsetOf(const Quadrant& quadrant, Point travelled)
{
    return {travelled.x * quadrant.step.x, travelled.y * quadrant.step.y};
}

Stop stopAt(const IntegerRay& ray, const Quadrant& quadrant, Cell cell, Face face, Point travelled)
{
    const Point offset = offsetOf(quadrant, travelled);
    const Cell moved = cell - ray.cell;
    const std::int32_t along =
        runsEastWest(face) ? ray.origin.x + offset.x - moved.x * kCell : ray.origin.y + offset.y - moved.y * kCell;
    return {cell, face, travelled, along};
}

/// `lines` are the distances to the far sides of the door's cell.
std::optional<Stop> stopAtLeaf(const IntegerRay& ray, const Quadrant& quadrant, Cell door, DoorRun run, Point lines,
                               std::int32_t opening)
{
    const bool eastWest = run == DoorRun::EastWest;
    const std::int32_t toLeaf = (eastWest ? lines.y : lines.x) - (kCell >> 1);
    if (toLeaf <= 0 || (eastWest ? quadrant.step.y : quadrant.step.x) == 0 || opening == kCell)
        return std::nullopt;
    Stop stop = eastWest ? stopAt(ray, quadrant, door, faceAcrossY(quadrant.step.y), quadrant.atY(toLeaf))
                         : stopAt(ray, quadrant, door, faceAcrossX(quadrant.step.x), quadrant.atX(toLeaf));
    if (stop.along < opening || stop.along > kCell)
        return std::nullopt;
    stop.along -= opening;
    return stop;
}

template <typename OpeningAt, typename Visit>
Traced traceIntegers(const Terrain& terrain, const IntegerRay& ray, const OpeningAt& openingAt, const Visit& visit)
{
    const Quadrant quadrant(ray);
    Point lines = quadrant.toLine;
    Traced traced{.stop = {.cell = ray.cell}};
    for (;;) {
        visit(traced.stop);
        const Cell cell = traced.stop.cell;
        const TileKind kind = terrain.kindAt(cell);
        traced.isHit = kind == TileKind::Wall && cell != ray.cell;
        traced.metVoid = traced.metVoid || kind == TileKind::Void;
        if (kind == TileKind::Door) {
            traced.metDoor = true;
            if (const auto leaf =
                    stopAtLeaf(ray, quadrant, cell, doorRunAt(terrain.level, cell), lines, openingAt(cell)))
                return {*leaf, true, traced.metVoid, true};
        }
        if (traced.isHit || std::max(lines.x, lines.y) > kRange * kCell
            || (kind == TileKind::Void && terrain.isLeaving(cell, quadrant.step)))
            return traced;

        if (quadrant.reachesXFirst(lines)) {
            traced.stop = stopAt(ray, quadrant, cell + Cell{quadrant.step.x, 0}, faceAcrossX(quadrant.step.x),
                                 quadrant.atX(lines.x));
            lines.x += kCell;
        } else {
            traced.stop = stopAt(ray, quadrant, cell + Cell{0, quadrant.step.y}, faceAcrossY(quadrant.step.y),
                                 quadrant.atY(lines.y));
            lines.y += kCell;
        }
    }
}

std::int32_t depthOf(const IntegerRay& ray, Point travelled)
{
    const Point offset = offsetOf(Quadrant(ray), travelled);
    return std::max(0, scaled(offset.x, cosine(ray.depthAngle)) + scaled(offset.y, sine(ray.depthAngle)));
}

// From here on, conversions between the caster's numbers and everyone else's.

int angleToward(Vec2 direction, int droppedBits)
{
    const double turns = std::atan2(direction.y, direction.x) / (2 * std::numbers::pi);
    return int(std::lround(turns * (kTurn >> droppedBits))) << droppedBits & (kTurn - 1);
}

Pose snapped(const Pose& pose)
{
    const auto nearest = [](double value, double unit) { return std::round(value / unit) * unit; };
    return {{nearest(pose.position.x, 1.0 / kCell), nearest(pose.position.y, 1.0 / kCell)},
            normalisedAngle(nearest(pose.angle, 360.0 / kAnglesPerTurn))};
}

IntegerRay integerRayOf(const Terrain& terrain, const Ray& ray)
{
    const Cell cell = terrain.startingCell(ray.origin);
    const Vec2 origin = (ray.origin - cornerOf(cell)) * kCell;
    const int droppedBits = terrain.tuning.fixedWholeAngles ? kSubAngleBits : 0;
    return {cell,
            {std::int32_t(std::lround(origin.x)), std::int32_t(std::lround(origin.y))},
            angleToward(ray.direction, droppedBits),
            angleToward(ray.depthAxis, droppedBits)};
}

auto openingsOf(const Terrain& terrain)
{
    return [&terrain](Cell door) { return std::int32_t(std::lround(terrain.openingAt(door) * kCell)); };
}

Cast cast(const Terrain& terrain, const Ray& ray)
{
    const IntegerRay integerRay = integerRayOf(terrain, ray);
    const Traced traced = traceIntegers(terrain, integerRay, openingsOf(terrain), [](const Stop&) {});
    const Stop& stop = traced.stop;
    const Hit hit{stop.cell, stop.face, (std::clamp(stop.along, 0, kCell - 1) + 0.5) / kCell};
    return {traced.isHit ? std::optional(hit) : std::nullopt, double(depthOf(integerRay, stop.travelled)) / kCell,
            traced.metVoid, traced.metDoor};
}

std::vector<RayStep> trace(const Terrain& terrain, const Ray& ray)
{
    const IntegerRay integerRay = integerRayOf(terrain, ray);
    const Quadrant quadrant(integerRay);
    std::vector<RayStep> steps;
    traceIntegers(terrain, integerRay, openingsOf(terrain), [&](const Stop& stop) {
        const Point offset = offsetOf(quadrant, stop.travelled);
        steps.push_back({stop.cell, ray.origin + Vec2{double(offset.x), double(offset.y)} * (1.0 / kCell)});
    });
    return steps;
}

} // namespace
} // namespace fixed

Caster fixedCaster()
{
    return {.name = "fixed", .snap = fixed::snapped, .cast = fixed::cast, .trace = fixed::trace};
}

} // namespace raywright
