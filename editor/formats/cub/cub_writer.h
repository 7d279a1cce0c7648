#pragma once

#include "editor/formats/cub/cub_document.h"

namespace raywright {

/// Edits the basis, or lays out a new file.
Result<Written> writeCub(const WriteRequest& request, CubFamily family);

} // namespace raywright
