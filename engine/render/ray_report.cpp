#include "engine/render/ray_report.h"

#include "engine/cast/grid_lines.h"

namespace raywright {

RayReport traceColumn(const Shot& shot, Size frame, int column)
{
    const Sight sight(shot, frame);
    RayReport report{.column = sight.columnAt(column)};
    const Ray& ray = report.column.ray;
    report.deltaDistance = {std::abs(1 / ray.direction.x), std::abs(1 / ray.direction.y)};
    report.sideDistance = GridLines(ray).exitsOf(Area::of(sight.terrain().startingCell(ray.origin), {1, 1}));
    report.end = ray.pointAt(report.column.cast.depth);
    report.length = length(report.end - ray.origin);
    report.steps = sight.caster().trace(sight.terrain(), ray);
    return report;
}

} // namespace raywright
