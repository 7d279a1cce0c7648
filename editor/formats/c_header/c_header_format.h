#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// A self-contained header for C99 and C++, which is generated whole.
Format cHeaderFormat();

} // namespace raywright
