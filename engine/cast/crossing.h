#pragma once

#include "engine/cast/grid_lines.h"
#include "engine/cast/open_blocks.h"

namespace raywright {

/// A ray as it enters a cell.
struct Crossing {
    Cell cell;
    Face face = Face::North;
    double depth = 0;
};

/// Into the next cell past an area that the ray is in.
inline Crossing crossOutOf(Area area, const Ray& ray, const GridLines& lines)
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
inline Crossing crossOutOf(Cell cell, const GridLines& lines)
{
    const Vec2 exits = lines.exitsOf(Area::of(cell, {1, 1}));
    const Cell step = lines.step();
    if (exits.x <= exits.y)
        return {{cell.x + step.x, cell.y}, faceAcrossX(step.x), exits.x};
    return {{cell.x, cell.y + step.y}, faceAcrossY(step.y), exits.y};
}

/// What lies beyond one side of the grid, from a cell there to as far as a ray could go and still meet the grid.
inline Area beyondGrid(const Grid& grid, Cell cell)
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
inline Crossing crossEmptiness(Cell cell, const Terrain& terrain, const Ray& ray, const GridLines& lines)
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

} // namespace raywright
