#include "editor/tools/snapping.h"

namespace raywright {

Vec2 snapped(Vec2 point, Snap snap, const Pointer& pointer)
{
    if (pointer.holds(Qt::ControlModifier))
        snap = snap == Snap::Off ? Snap::Cell : Snap::Off;
    if (snap == Snap::Cell)
        return centreOf(cellAt(point));
    // Even a free position is kept to hundredths, which is finer than a hand and reads well in the file.
    const double parts = snap == Snap::Off ? 100 : 1 / nudgeDistance(snap);
    return {std::round(point.x * parts) / parts, std::round(point.y * parts) / parts};
}

double nudgeDistance(Snap snap)
{
    constexpr std::array distances{1.0, 0.5, 0.25, 0.05};
    return distances[std::size_t(snap)];
}

} // namespace raywright
