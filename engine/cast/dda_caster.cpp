// The exact caster: it goes from one grid line to the next.

#include "engine/cast/caster.h"
#include "engine/cast/grid_lines.h"
#include "engine/cast/open_blocks.h"

namespace raywright {
namespace {

/// A ray as it enters a cell.
struct Crossing {
    Cell cell;
    Face face = Face::North;
    double depth = 0;
};

/// Into the next cell past an area that the ray is in.
Crossing crossOutOf(Area area, const Ray& ray, const GridLines& lines)
{
    const auto within = [](double place, int low, int end) {
        return low + int(std::clamp<double>(place - low, 0, end - low - 1));
    };
    const Vec2 exits = lines.exitsOf(area);
    const Cell step = lines.step();
    if (exits.x <= exits.y) {
        const int y = within(ray.pointAt(exits.x).y, area.top, area.bottom);
        return {{step.x > 0 ? area.right : area.left - 1, y}, faceAcrossX(step.x), exits.x};
    }
    const int x = within(ray.pointAt(exits.y).x, area.left, area.right);
    return {{x, step.y > 0 ? area.bottom : area.top - 1}, faceAcrossY(step.y), exits.y};
}

/// Into the next cell. Through a corner the ray steps in x first.
Crossing crossOutOf(Cell cell, const GridLines& lines)
{
    const Vec2 exits = lines.exitsOf(Area::of(cell, {1, 1}));
    const Cell step = lines.step();
    if (exits.x <= exits.y)
        return {{cell.x + step.x, cell.y}, faceAcrossX(step.x), exits.x};
    return {{cell.x, cell.y + step.y}, faceAcrossY(step.y), exits.y};
}

/// What lies beyond one side of the grid, from a cell there to as far as a ray could go and still meet the grid.
Area beyondGrid(const Grid& grid, Cell cell)
{
    Area beyond = grid.area().united(Area::of(cell, {1, 1}));
    if (cell.x < 0)
        beyond.right = 0;
    else if (cell.x >= grid.width())
        beyond.left = grid.width();
    else if (cell.y < 0)
        beyond.bottom = 0;
    else
        beyond.top = grid.height();
    return beyond;
}

/// On from a floor or void cell, across all the emptiness that is known to lie round it.
Crossing crossEmptiness(Cell cell, const Terrain& terrain, const Ray& ray, const GridLines& lines)
{
    const Grid& grid = terrain.level.grid;
    if (!grid.contains(cell))
        return crossOutOf(beyondGrid(grid, cell), ray, lines);
    const int side = terrain.openBlocks ? terrain.openBlocks->sideAround(cell) : 1;
    if (side == 1)
        return crossOutOf(cell, lines);
    const Cell corner{cell.x & -side, cell.y & -side};
    return crossOutOf(
        {corner.x, corner.y, std::min(corner.x + side, grid.width()), std::min(corner.y + side, grid.height())}, ray,
        lines);
}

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
