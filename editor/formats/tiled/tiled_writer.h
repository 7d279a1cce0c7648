#pragma once

#include "editor/formats/format.h"
#include "editor/formats/tiled/markup.h"

namespace raywright {

/// Edits the map that the level was read from, or a blank one.
Result<Written> writeTiled(const WriteRequest& request, Syntax syntax);

} // namespace raywright
