#pragma once

#include "editor/formats/format.h"

namespace raywright {

// Both read any bare grid. They differ in how they spell a new one: with commas, or as packed digits.

Format csvFormat();
Format textFormat();

} // namespace raywright
