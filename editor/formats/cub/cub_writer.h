#pragma once

#include "editor/formats/cub/cub_document.h"

namespace raywright {

/// Edits the text that the level was read from, or lays out a new one for a level from elsewhere.
Result<Written> writeCub(const WriteRequest& request, CubFamily family);

} // namespace raywright
