#include "engine/level/isometry.h"

namespace raywright {
namespace {

Cell stepOf(const Isometry& isometry, Cell step)
{
    return {isometry.east.x * step.x + isometry.south.x * step.y, isometry.east.y * step.x + isometry.south.y * step.y};
}

} // namespace

Vec2 Isometry::operator()(Vec2 point) const
{
    return tidied(cornerOf(east) * point.x + cornerOf(south) * point.y + cornerOf(shift));
}

Pose Isometry::operator()(Pose pose) const
{
    return {(*this)(pose.position), turned(pose.angle)};
}

Area Isometry::operator()(Area area) const
{
    const Cell a = stepOf(*this, area.corner()) + shift;
    const Cell b = stepOf(*this, {area.right, area.bottom}) + shift;
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

double Isometry::turned(double angle) const
{
    if (east == Cell{1, 0} && south == Cell{0, 1})
        return angle;
    const int handedness = east.x * south.y - east.y * south.x;
    return tidied(normalisedAngle(angleOf(cornerOf(east)) + handedness * angle));
}

Isometry Isometry::then(const Isometry& next) const
{
    return {stepOf(next, east), stepOf(next, south), stepOf(next, shift) + next.shift};
}

Isometry Isometry::inverse() const
{
    Isometry back{{east.x, south.x}, {east.y, south.y}};
    back.shift = Cell{} - stepOf(back, shift);
    return back;
}

} // namespace raywright
