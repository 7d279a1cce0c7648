#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// In the spelling of the file that the level was read from, if that is of this format. Otherwise `separator` parts
/// the numbers; kPacked becomes a space where one has several digits.
Result<Written> writeBareGrid(const WriteRequest& request, char separator);

} // namespace raywright
