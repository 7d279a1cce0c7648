#include "engine/render/wall_layout.h"

#include <limits>

namespace raywright {

void WallLayout::resize(int width)
{
    m_columns.resize(paddedToLanes(width));
    m_solidRows.resize(paddedToLanes(width) / kMaxLanes);
    m_furthestDepths.resize(m_solidRows.size());
    m_skylines.resize(m_solidRows.size());
    m_sectors.resize((width + kSectorWidth - 1) / kSectorWidth);
}

void WallLayout::castSector(int sector, const Sight& sight, const Materials& materials)
{
    const int first = sector * kSectorWidth;
    const int count = std::min(kSectorWidth, sight.projection().frame().width - first);
    std::array<Column, kSectorWidth> columns;
    sight.fillColumns(first, std::span(columns).first(count));

    const Shot& shot = sight.shot();
    Sector& out = m_sectors[sector];
    out.runCount = 0;
    out.metVoid = false;
    out.reach = Area::of(cellAt(sight.projection().origin()), {1, 1});
    const Hit* previous = nullptr;
    bool hasSky = false;
    for (int i = 0; i < count; ++i) {
        const Column& column = columns[i];
        const int x = first + i;
        m_columns.rayX[x] = float(column.ray.direction.x);
        m_columns.rayY[x] = float(column.ray.direction.y);
        out.metVoid = out.metVoid || column.cast.metVoid;
        if (!column.cast.hit) {
            m_columns.depth[x] = std::numeric_limits<float>::infinity();
            m_columns.top[x] = m_columns.bottom[x] = m_columns.skyline[x] = 0;
            out.reach = out.reach.united(Area::of(cellAt(column.ray.pointAt(4 * kMaxCoordinate)), {1, 1}));
            previous = nullptr;
            continue;
        }

        const Hit& hit = *column.cast.hit;
        const WallSlice& slice = column.slice;
        if (!previous || previous->cell != hit.cell || previous->face != hit.face) {
            out.runs[out.runCount++] = {{x, slice.top, x, slice.bottom},
                                        &materials.wall(shot.level.grid.at(hit.cell), hit.face)};
            out.reach = out.reach.united(Area::of(hit.cell, {1, 1}));
            hasSky = sight.hasSkyOver(hit);
        }
        m_columns.skyline[x] = hasSky ? slice.top : 0;
        previous = &hit;
        WallRun& run = out.runs[out.runCount - 1];
        run.pixels = {run.pixels.left, std::min(run.pixels.top, slice.top), x + 1,
                      std::max(run.pixels.bottom, slice.bottom)};
        storeWall(x, column, sight, *run.texture);
    }
    summarise(first, first + count);
}

void WallLayout::storeWall(int x, const Column& column, const Sight& sight, const Texture& texture)
{
    // A row that falls exactly on the edge of a texel stays there through the painters' rounding errors.
    constexpr double nudge = 1e-4;
    const WallSlice& slice = column.slice;
    const double vStep = texture.height / slice.textureHeight;
    const Tint tint = sight.shading().ofWall(column.cast.hit->face, column.cast.depth);
    m_columns.depth[x] = float(column.cast.depth);
    m_columns.top[x] = slice.top;
    m_columns.bottom[x] = slice.bottom;
    m_columns.u[x] = texelColumn(column.u, texture.width, sight.shot().game.look.direction);
    // A wall that is off the screen has its top anywhere; no row of it is drawn, but its numbers are loaded.
    m_columns.v[x] = float(std::clamp<double>((slice.top - slice.textureTop) * vStep + nudge, 0, texture.height));
    m_columns.vStep[x] = float(std::min<double>(vStep, texture.height));
    m_columns.keep[x] = tint.keep;
    m_columns.addRedBlue[x] = tint.addRedBlue;
    m_columns.addGreen[x] = tint.addGreen;
}

void WallLayout::summarise(int firstColumn, int endColumn)
{
    for (int first = firstColumn; first < endColumn; first += kMaxLanes) {
        Extent solid{0, kMaxFrameSide};
        float furthest = 0;
        Skyline skyline;
        for (int x = first; x < std::min(first + kMaxLanes, endColumn); ++x) {
            solid = {std::max(solid.first, m_columns.top[x]), std::min(solid.end, m_columns.bottom[x])};
            furthest = std::max(furthest, m_columns.depth[x]);
            if (m_columns.skyline[x] > 0)
                skyline = {std::max(skyline.row, m_columns.skyline[x]), std::min(skyline.depth, m_columns.depth[x])};
        }
        m_skylines[first / kMaxLanes] = skyline;
        m_solidRows[first / kMaxLanes] = solid;
        m_furthestDepths[first / kMaxLanes] = furthest;
    }
}

} // namespace raywright
