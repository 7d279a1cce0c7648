#pragma once

#include "editor/formats/format.h"

namespace raywright {

// Maps inside a game's own source file.

Format lodevFormat();
Format tinyraycasterFormat();
Format sysprog21Format();
Format boreskovFormat();

} // namespace raywright
