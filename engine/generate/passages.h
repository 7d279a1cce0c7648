#pragma once

#include "engine/level/geometry.h"

#include <functional>
#include <vector>

namespace raywright {

enum class Ground : std::uint8_t { Fixed, Diggable, Open };

/// The cells to dig so that all open ground in the area is connected, as far as it can be, by short passages.
std::vector<Cell> passagesJoining(Area area, const std::function<Ground(Cell)>& groundAt);

} // namespace raywright
