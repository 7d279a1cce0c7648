#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// cub3D's maps, in all three dialects.
Format cubFormat();
/// sysprog21/raycaster's.
Format rayFormat();

} // namespace raywright
