#pragma once

#include "engine/games/game.h"

namespace raywright {

/// The field of view of a camera plane that reaches this far to each side of a unit direction.
inline double fovOfPlane(double halfLength)
{
    return 2 * degrees(std::atan(halfLength));
}

} // namespace raywright
