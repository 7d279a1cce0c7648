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

/// Into the next cell past an area that the ray is in. Through a corner it steps in x first.
Crossing crossOutOf(Area area, const Ray& ray, const GridLines& lines)
{
    const auto within = [](double place, int low, int end) {
        return int(std::floor(std::clamp<double>(place, low, end - 1)));
    };
    const Vec2 exits = lines.exitsOf(area);
    const Cell step = lines.step();
    if (exits.x <= exits.y) {
        const int y = area.height() == 1 ? area.top : within(ray.pointAt(exits.x).y, area.top, area.bottom);
        return {{step.x > 0 ? area.right : area.left - 1, y}, faceAcrossX(step.x), exits.x};
    }
    const int x = area.width() == 1 ? area.left : within(ray.pointAt(exits.y).x, area.left, area.right);
    return {{x, step.y > 0 ? area.bottom : area.top - 1}, faceAcrossY(step.y), exits.y};
}

/// The empty area round a floor or void cell that the ray can cross at once.
Area clearingAround(Cell cell, const Terrain& terrain)
{
    const Grid& grid = terrain.level.grid;
    if (grid.contains(cell)) {
        const int side = terrain.openBlocks ? terrain.openBlocks->sideAround(cell) : 1;
        const Area square = Area::of({cell.x & -side, cell.y & -side}, {side, side});
        return side == 1 ? square : square.intersected(grid.area());
    }
    // Everything beyond one side of the grid, as far as the ray could go before it is leaving.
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

template <typename Visit>
Cast walkGridLines(const Terrain& terrain, const Ray& ray, const Visit& visit)
{
    const GridLines lines(ray);
    Cast cast;
    Crossing at{.cell = terrain.startingCell(ray.origin)};
    for (bool started = false;; started = true) {
        visit(at);
        cast.depth = at.depth;
        const TileKind kind = terrain.kindAt(at.cell);
        if (kind == TileKind::Wall && started) {
            cast.hit = lines.hitAt(at.cell, at.face, at.depth);
            return cast;
        }
        if (kind == TileKind::Door) {
            cast.metDoor = true;
            if (const Cast leaf = lines.castAtLeaf(terrain, at.cell); leaf.hit)
                return {leaf.hit, leaf.depth, cast.metVoid, true};
        }
        if (kind == TileKind::Void) {
            cast.metVoid = true;
            if (terrain.isLeaving(at.cell, lines.step()))
                return cast;
        }
        const bool isEmpty = kind == TileKind::Floor || kind == TileKind::Void;
        at = crossOutOf(isEmpty ? clearingAround(at.cell, terrain) : Area::of(at.cell, {1, 1}), ray, lines);
    }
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

// The triangle between two such rays is narrower than a cell, so no cell can hide in it.
Cast castDdaBetween(const Ray& ray, const Hit& shared)
{
    const GridLines lines(ray);
    const Vec2 entries = lines.entriesOf(Area::of(shared.cell, {1, 1}));
    const double depth = runsEastWest(shared.face) ? entries.y : entries.x;
    return {.hit = lines.hitAt(shared.cell, shared.face, depth), .depth = depth};
}

} // namespace

Caster ddaCaster()
{
    return {.name = "dda", .cast = castDda, .trace = traceDda, .castBetween = castDdaBetween};
}

} // namespace raywright
