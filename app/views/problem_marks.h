#pragma once

#include "app/views/map_painter.h"
#include "editor/checks/live_checks.h"

namespace raywright {

/// Tints the cells of each problem, draws the way out of each leak, and rings the chosen problem if there is one.
void drawProblemMarks(MapPainter& map, const LiveChecks::Report& report, const Finding* chosen);

} // namespace raywright
