#include "engine/games/game.h"

namespace raywright {

Game raywrightGame()
{
    return {.name = "raywright",
            .title = "Raywright",
            .floor = Surface::ofColour(0x707070),
            .ceiling = Surface::ofColour(0x383838),
            .look = {.drawsFog = true, .spritesOverWalls = true},
            .draws = Features::all(),
            .rules = {.hasDoors = true}};
}

} // namespace raywright
