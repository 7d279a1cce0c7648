#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// A self-contained header for C99 and C++, whose tables we generate and keep up to date.
Format cHeaderFormat();

} // namespace raywright
