#include "editor/tools/markers.h"

#include "editor/tools/snapping.h"

namespace raywright {

MarkerShape markerShape(Pose pose, double pixel)
{
    const double bodyRadius = std::clamp(0.32, 7 * pixel, 16 * pixel);
    return {.bodyRadius = bodyRadius,
            .handle = pose.position + directionOf(pose.angle) * (bodyRadius + 24 * pixel),
            .handleRadius = 5 * pixel};
}

std::optional<MarkerPart> markerPartAt(Pose pose, const Pointer& pointer)
{
    const MarkerShape shape = markerShape(pose, pointer.pixel);
    const double slack = 2 * pointer.pixel;
    if (length(pointer.at - shape.handle) <= shape.handleRadius + slack)
        return MarkerPart::Handle;
    if (length(pointer.at - pose.position) <= shape.bodyRadius + slack)
        return MarkerPart::Body;
    return std::nullopt;
}

Pose draggedMarker(Pose pose, MarkerPart part, const Pointer& press, const Pointer& pointer, Snap snap)
{
    if (pointer.at == press.at)
        return pose;
    if (part == MarkerPart::Body)
        return {snapped(pose.position + pointer.at - press.at, snap, pointer), pose.angle};
    const double step = pointer.holds(Qt::ShiftModifier) ? 15 : 1;
    return {pose.position, normalisedAngle(std::round(angleOf(pointer.at - pose.position) / step) * step)};
}

} // namespace raywright
