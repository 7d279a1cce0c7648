#pragma once

#include "engine/cast/caster.h"

#include <limits>

namespace raywright {

/// Where a ray crosses the grid's lines. Each depth is computed afresh, so no error builds up along a long ray.
class GridLines {
public:
    explicit GridLines(const Ray& ray)
        : m_ray(ray), m_step(stepOf(ray.direction)), m_perCell{1 / ray.direction.x, 1 / ray.direction.y}
    {
    }

    Cell step() const { return m_step; }
    double depthAtX(double x) const { return m_step.x == 0 ? kNever : (x - m_ray.origin.x) * m_perCell.x; }
    double depthAtY(double y) const { return m_step.y == 0 ? kNever : (y - m_ray.origin.y) * m_perCell.y; }

    /// The depths at which the ray passes the far sides of an area.
    Vec2 exitsOf(Area area) const
    {
        return {depthAtX(m_step.x > 0 ? area.right : area.left), depthAtY(m_step.y > 0 ? area.bottom : area.top)};
    }

    /// The same for its near sides.
    Vec2 entriesOf(Area area) const
    {
        return {m_step.x == 0 ? -kNever : depthAtX(m_step.x > 0 ? area.left : area.right),
                m_step.y == 0 ? -kNever : depthAtY(m_step.y > 0 ? area.top : area.bottom)};
    }

    double depthOfFace(Cell cell, Face face) const
    {
        return runsEastWest(face) ? depthAtY(cell.y + int(face == Face::South))
                                  : depthAtX(cell.x + int(face == Face::East));
    }

    /// How far along a cell's face the ray is at this depth; outside 0 to 1 where it is beside the cell.
    double alongAt(Cell cell, Face face, double depth) const
    {
        const Vec2 offset = m_ray.pointAt(depth) - cornerOf(cell);
        return runsEastWest(face) ? offset.x : offset.y;
    }

    Hit hitAt(Cell cell, Face face, double depth) const
    {
        return {cell, face, std::clamp(alongAt(cell, face, depth), 0.0, 1.0)};
    }

    /// Where the ray meets the leaf of a door, if it does.
    Cast castAtLeaf(const Terrain& terrain, Cell door) const
    {
        const bool eastWest = doorRunAt(terrain.level, door) == DoorRun::EastWest;
        const double depth = eastWest ? depthAtY(door.y + 0.5) : depthAtX(door.x + 0.5);
        if (depth <= 0 || depth == kNever)
            return {};
        const Face face = eastWest ? faceAcrossY(m_step.y) : faceAcrossX(m_step.x);
        const double along = alongAt(door, face, depth);
        const double opening = terrain.openingAt(door);
        if (along < opening || along > 1 || opening == 1)
            return {};
        return {.hit = Hit{door, face, along - opening}, .depth = depth};
    }

private:
    static constexpr double kNever = std::numeric_limits<double>::infinity();

    const Ray& m_ray;
    Cell m_step;
    Vec2 m_perCell;
};

} // namespace raywright
