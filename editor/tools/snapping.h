#pragma once

#include "editor/tools/tool.h"

namespace raywright {

/// To the middle of a cell, or to the nearest half or quarter. Ctrl turns snapping off, or on where it is off.
Vec2 snapped(Vec2 point, Snap snap, const Pointer& pointer);

/// How far an arrow key moves a sprite.
double nudgeDistance(Snap snap);

} // namespace raywright
