#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// Edits the basis, or lays out a new text where there is none.
Result<Written> writeJsonLevel(const WriteRequest& request);

} // namespace raywright
