#pragma once

#include "engine/render/sight.h"
#include "engine/render/span.h"

#include <vector>

namespace raywright {

/// One column's ray, with the numbers that a textbook raycaster has for it.
struct RayReport {
    /// Its direction, depth, cell and face, texture coordinate, height, and drawn top and bottom.
    Column column;
    /// The depth from one line of constant x to the next, and the same for y. Infinite where it crosses none.
    Vec2 deltaDistance;
    /// The depths of its first lines of constant x and of constant y.
    Vec2 sideDistance;
    Vec2 end;
    /// In cells from the camera to `end`.
    double length = 0;
    /// Every cell that it entered or, for a marching caster, every point that it tested. The first is the camera's.
    std::vector<RayStep> steps;
    /// In a level that is more than one storey of blocks: all that the column shows, as in a SpanColumn.
    std::vector<Span> spans;
    std::vector<Span> screens;
};

RayReport traceColumn(const Shot& shot, Size frame, int column);

} // namespace raywright
