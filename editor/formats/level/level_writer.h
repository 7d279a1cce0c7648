#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// Edits the text that the level was read from, or lays out a new one for a level from elsewhere.
Result<Written> writeLevel(const WriteRequest& request);

} // namespace raywright
