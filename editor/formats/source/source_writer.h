#pragma once

#include "editor/formats/format.h"
#include "editor/formats/source/dialect.h"

namespace raywright::source {

/// Writes into the file that is there, or into the level's own, or makes a new one.
Result<Written> writeSource(const WriteRequest& request, Dialect dialect);

} // namespace raywright::source
