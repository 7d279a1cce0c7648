#pragma once

#include "editor/files/diagnostic.h"
#include "engine/level/level.h"

namespace raywright {

/// The code of the warning for values that a file has past the limits.
constexpr QLatin1StringView kPastLimits("past-limits");

/// Makes it the nearest level that can be drawn and saved in any format. Gives a warning for each kind of change.
Diagnostics keepWithinLimits(Level& level);
void keepWithinLimits(Surface& surface);

} // namespace raywright
