#include "engine/games/camera_plane.h"

namespace raywright {

// The assignment leaves the projection open. Most solutions follow lodev's tutorial, without its shading.
Game cub3dGame()
{
    return {
        .name = "cub3d",
        .title = "cub3D",
        .size = {1024, 768},
        .fov = fovOfPlane(0.66),
        .floor = Surface::ofColour(0x707070),
        .ceiling = Surface::ofColour(0x383838),
        .lens = {.position = RayPosition::LeftEdge, .scale = WallScale::FrameHeight, .rounding = HeightRounding::Even},
        .look = {.shadedFaces = ShadedFaces::None},
        .rules = {.closesEveryRoom = true, .hasOneWall = true, .needsImages = true},
        .starter = {.walls = 1, .sprites = 0, .hasFaces = true, .hasDoor = false, .isBare = true},
        .startCommand = "./cub3D {map}",
        .standardSymbols = U" 01NSEW",
        .withOwnSymbols = "cub3d-bonus",
        .namesFacesByView = true};
}

Game cub3d2020Game()
{
    Game game = cub3dGame();
    game.name = "cub3d-2020";
    game.title = "cub3D (2020)";
    game.look.spriteClear = SpriteClear::Black;
    game.starter.sprites = 1;
    game.standardSymbols += U'2';
    return game;
}

Game cub3dBonusGame()
{
    Game game = cub3dGame();
    game.name = "cub3d-bonus";
    game.title = "cub3D (bonus)";
    game.look.drawsFog = true;
    game.draws = {.sky = true, .animation = true};
    game.makeTarget = "bonus";
    game.rules = {.closesEveryRoom = true, .hasOwnSymbols = true, .hasDoors = true, .needsImages = true};
    game.starter.sprites = 4;
    game.starter.hasDoor = true;
    return game;
}

} // namespace raywright
