#pragma once

#include "editor/formats/format.h"

namespace raywright {

Format levelFormat();

} // namespace raywright
