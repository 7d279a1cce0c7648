#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// Edits the basis, keeping the way that it is written. In a new file `separator` parts the numbers; kPacked becomes a
/// space where one has several digits.
Result<Written> writeBareGrid(const WriteRequest& request, char separator);

} // namespace raywright
