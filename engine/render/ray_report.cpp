#include "engine/render/ray_report.h"

#include "engine/render/span_caster.h"

namespace raywright {
namespace {

std::vector<RayStep> stepsUpTo(double depth, Cell start, const Ray& ray)
{
    const GridLines lines(ray);
    std::vector<RayStep> steps;
    for (Crossing at{.cell = start}; at.depth <= depth && std::ssize(steps) < 4 * kMaxSide;
         at = crossOutOf(at.cell, lines))
        steps.push_back({at.cell, ray.pointAt(at.depth)});
    return steps;
}

} // namespace

RayReport traceColumn(const Shot& shot, Size frame, int column)
{
    const Sight sight(shot, frame);
    RayReport report{.column = sight.columnAt(column)};
    if (sight.hasSpans()) {
        SpanCaster caster;
        caster.aim(sight);
        const SpanColumn& shown = caster.cast(column);
        report = {.column = columnOf(shown, sight), .spans = shown.spans, .screens = shown.screens};
    }
    const Ray& ray = report.column.ray;
    report.deltaDistance = {std::abs(1 / ray.direction.x), std::abs(1 / ray.direction.y)};
    report.sideDistance = GridLines(ray).exitsOf(Area::of(sight.terrain().startingCell(ray.origin), {1, 1}));
    report.end = ray.pointAt(report.column.cast.depth);
    report.length = length(report.end - ray.origin);
    report.steps = sight.hasSpans() ? stepsUpTo(report.column.cast.depth, sight.startingCell(), ray)
                                    : sight.caster().trace(sight.terrain(), ray);
    return report;
}

} // namespace raywright
