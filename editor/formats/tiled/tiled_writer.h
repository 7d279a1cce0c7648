#pragma once

#include "editor/formats/format.h"
#include "editor/formats/tiled/markup.h"

namespace raywright {

/// Edits the basis, in this syntax whichever it has, or else a blank map.
Result<Written> writeTiled(const WriteRequest& request, Syntax syntax);

} // namespace raywright
