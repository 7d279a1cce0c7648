#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// Our own JSON, as docs/level.schema.json describes it.
Format jsonFormat();

} // namespace raywright
