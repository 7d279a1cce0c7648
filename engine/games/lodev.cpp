#include "engine/games/camera_plane.h"

namespace raywright {

// Its x runs down the printed rows, so its shaded "y sides" are our east and west faces.
Game lodevGame()
{
    return {
        .name = "lodev",
        .title = "lodev",
        .size = {640, 480},
        .fov = fovOfPlane(0.66),
        .floor = Surface::ofColour(0x000000),
        .ceiling = Surface::ofColour(0x000000),
        .movement = {.walkSpeed = 5, .turnSpeed = degrees(3), .radius = 0},
        .lens = {.position = RayPosition::LeftEdge, .scale = WallScale::FrameHeight, .rounding = HeightRounding::Even},
        .look = {.flatColours = FlatColours::ByNumber,
                 .shadedFaces = ShadedFaces::EastWest,
                 .shade = 0.5,
                 .floorBrightness = 0.5,
                 .transposesFloors = true,
                 .spriteClear = SpriteClear::Black},
        .rules = {.shippedTextures = 8},
        .starter = {.size = {24, 24}, .walls = 4, .sprites = 3, .hasDoor = false, .isBare = true}};
}

} // namespace raywright
