#pragma once

#include "engine/games/game.h"

namespace raywright {

Game raywrightGame();
Game cub3dGame();
Game cub3d2020Game();
Game cub3dBonusGame();
Game lodevGame();
Game tinyraycasterGame();
Game sysprog21Game();
Game boreskovGame();

/// The field of view of a camera plane that reaches this far to each side of a unit direction.
inline double fovOfPlane(double halfLength)
{
    return 2 * degrees(std::atan(halfLength));
}

} // namespace raywright
