#include "engine/render/wall_layout.h"

#include <algorithm>
#include <limits>

namespace raywright {
namespace {

/// Floor and ceiling are left out wherever walls will cover a strip for this many rows.
constexpr int kPlaneRows = 8;

} // namespace

void WallLayout::resize(int width)
{
    m_columns.resize(paddedToLanes(width));
    m_solidRows.resize(paddedToLanes(width) / kMaxLanes);
    m_sectors.resize((width + kSectorWidth - 1) / kSectorWidth);
}

void WallLayout::castSector(int sector, const Sight& sight, const Materials& materials, ViewReach& view)
{
    const int first = sector * kSectorWidth;
    const int count = std::min(kSectorWidth, sight.projection().frame().width - first);
    std::array<Column, kSectorWidth> columns;
    sight.fillColumns(first, std::span(columns).first(count));

    const Shot& shot = sight.shot();
    Sector& out = m_sectors[sector];
    out.runCount = 0;
    RayColumns& rays = view.columns;
    ViewReach::Sector seen{Area::of(cellAt(sight.projection().origin()), {1, 1})};
    const Hit* previous = nullptr;
    bool hasSky = false;
    for (int i = 0; i < count; ++i) {
        const Column& column = columns[i];
        const int x = first + i;
        rays.rayX[x] = float(column.ray.direction.x);
        rays.rayY[x] = float(column.ray.direction.y);
        seen.metVoid = seen.metVoid || column.cast.metVoid;
        if (!column.cast.hit) {
            rays.depth[x] = std::numeric_limits<float>::infinity();
            m_columns.top[x] = m_columns.bottom[x] = rays.skyline[x] = 0;
            seen.reach = seen.reach.united(Area::of(cellAt(column.ray.pointAt(4 * kMaxCoordinate)), {1, 1}));
            previous = nullptr;
            continue;
        }

        const Hit& hit = *column.cast.hit;
        const WallSlice& slice = column.slice;
        if (!previous || previous->cell != hit.cell || previous->face != hit.face) {
            out.runs[out.runCount++] = {{x, slice.top, x, slice.bottom},
                                        &materials.wall(shot.level.grid.at(hit.cell), hit.face)};
            seen.reach = seen.reach.united(Area::of(hit.cell, {1, 1}));
            hasSky = sight.hasSkyOver(hit);
        }
        rays.depth[x] = float(column.cast.depth);
        rays.skyline[x] = hasSky ? slice.top : 0;
        previous = &hit;
        WallRun& run = out.runs[out.runCount - 1];
        run.pixels = {run.pixels.left, std::min(run.pixels.top, slice.top), x + 1,
                      std::max(run.pixels.bottom, slice.bottom)};
        storeWall(x, column, sight, *run.texture);
    }
    findSolidRows({first, first + count});
    view.sectors[sector] = seen;
    view.summarise({first, first + count});
}

void WallLayout::storeWall(int x, const Column& column, const Sight& sight, const Texture& texture)
{
    const WallSlice& slice = column.slice;
    const double vStep = texture.height / slice.textureHeight;
    // A wall that is off the screen has its top anywhere; no row of it is drawn, but its numbers are loaded.
    const double v = std::clamp<double>((slice.top - slice.textureTop) * vStep + kTexelNudge, 0, texture.height);
    m_columns.store(
        x, {slice.top, slice.bottom}, texelColumn(column.u, texture.width, sight.shot().game.look.direction), v,
        std::min<double>(vStep, texture.height), sight.shading().ofWall(column.cast.hit->face, column.cast.depth));
}

void WallLayout::findSolidRows(Extent columns)
{
    for (int first = columns.first; first < columns.end; first += kMaxLanes) {
        Extent solid{0, kMaxFrameSide};
        for (int x = first; x < std::min(first + kMaxLanes, columns.end); ++x)
            solid = {std::max(solid.first, m_columns.top[x]), std::min(solid.end, m_columns.bottom[x])};
        m_solidRows[first / kMaxLanes] = solid;
    }
}

void WallLayout::paint(FrameBuffer& frame, Extent rows, const Sight& sight, const std::array<PlaneSource, 2>& planes,
                       const RayColumns& rays, const Painters& painters) const
{
    for (int y = rows.first; y < rows.end; y += kPlaneRows)
        paintPlanes(frame, {y, std::min(y + kPlaneRows, rows.end)}, sight, planes, rays, painters);
    for (const Sector& sector : m_sectors)
        painters.walls(frame, rows, m_columns, std::span(sector.runs).first(sector.runCount));
}

void WallLayout::paintPlanes(FrameBuffer& frame, Extent rows, const Sight& sight,
                             const std::array<PlaneSource, 2>& planes, const RayColumns& rays,
                             const Painters& painters) const
{
    const auto strips = std::span(m_solidRows);
    const auto isCovered = [rows](Extent solid) { return solid.first <= rows.first && solid.end >= rows.end; };
    auto first = std::ranges::find_if_not(strips, isCovered);
    if (first == strips.end())
        return;

    std::array<PlaneSpan, kPlaneRows> spans;
    std::array<const PlaneSource*, kPlaneRows> sources{};
    const int count = rows.end - rows.first;
    for (int i = 0; i < count; ++i) {
        const PlaneRow row = sight.projection().planeAt(rows.first + i);
        spans[i] = {.row = frame.row(rows.first + i), .depth = row.depth, .tint = sight.shading().ofPlane(row)};
        sources[i] = &planes[std::size_t(row.plane)];
    }
    while (first != strips.end()) {
        const auto end = std::find_if(first, strips.end(), isCovered);
        for (int i = 0; i < count; ++i) {
            spans[i].columns = {int(first - strips.begin()) * kMaxLanes, int(end - strips.begin()) * kMaxLanes};
            painters.plane(*sources[i], rays, spans[i]);
        }
        first = std::find_if_not(end, strips.end(), isCovered);
    }
}

} // namespace raywright
