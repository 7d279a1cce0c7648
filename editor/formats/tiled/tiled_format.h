#pragma once

#include "editor/formats/format.h"

namespace raywright {

Format tmxFormat();
Format tmjFormat();

} // namespace raywright
