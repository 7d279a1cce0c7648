#include "engine/render/hidden_edits.h"

#include "engine/cast/grid_lines.h"
#include "engine/level/changes.h"
#include "engine/render/sight.h"

#include <algorithm>
#include <cmath>

namespace raywright {
namespace {

/// Infinite where the ray passes by.
double depthOfEntry(const Ray& ray, Area area)
{
    const GridLines lines(ray);
    const Cell start = cellAt(ray.origin);
    if ((lines.step().x == 0 && (start.x < area.left || start.x >= area.right))
        || (lines.step().y == 0 && (start.y < area.top || start.y >= area.bottom)))
        return HUGE_VAL;
    const Vec2 entries = lines.entriesOf(area);
    const Vec2 exits = lines.exitsOf(area);
    const double entry = std::max({entries.x, entries.y, 0.0});
    return entry <= std::min(exits.x, exits.y) ? entry : HUGE_VAL;
}

/// A game that rounds or caps its walls uncovers floor and ceiling behind them.
double furthestShown(const Projection& projection, const Column& column)
{
    const PlaneRow above = projection.planeAt(column.slice.top - 1);
    const PlaneRow below = projection.planeAt(column.slice.bottom);
    if (!column.cast.hit || above.plane != Plane::Ceiling || below.plane != Plane::Floor)
        return HUGE_VAL;
    return std::max({column.cast.depth, column.slice.top > 0 ? above.depth : 0,
                     column.slice.bottom < projection.frame().height ? below.depth : 0});
}

bool mayShow(const Sight& sight, Area area)
{
    const Projection& projection = sight.projection();
    for (int x = 0; x < projection.frame().width; ++x) {
        const double entry = depthOfEntry(projection.rayOf(x), area);
        if (std::isfinite(entry) && entry <= furthestShown(projection, sight.columnAt(x)))
            return true;
    }
    return false;
}

} // namespace

bool differsOnlyOutOfSight(const Shot& before, const Shot& after, Size frame)
{
    if (before.camera != after.camera || !before.images.isSameAs(after.images) || before.doors != after.doors
        || before.game != after.game || before.seconds != after.seconds)
        return false;
    const auto boxes = changedCells(before.level, after.level);
    const Sight sight(after, frame);
    // A cell also turns the leaf of a door beside it.
    return boxes && !boxes->empty() && sight.caster().isExact && !sight.hasSpans()
           && std::ranges::none_of(*boxes, [&](Area box) { return mayShow(sight, box.grown(1)); });
}

} // namespace raywright
