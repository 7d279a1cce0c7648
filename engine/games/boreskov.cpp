#include "engine/games/game.h"

namespace raywright {

// The colours are entries 8, 3 and 1 of the VGA palette.
Game boreskovGame()
{
    constexpr double stepsPerSecond = 15; // The program moves once a key press, so this is a keyboard's repeat rate.
    return {.name = "boreskov",
            .title = "Shikin and Boreskov",
            .size = {320, 200},
            .fov = 60,
            .floor = Surface::ofColour(0x555555),
            .ceiling = Surface::ofColour(0x00aaaa),
            .movement = {.walkSpeed = 0.3 * stepsPerSecond,
                         .turnSpeed = 5 * stepsPerSecond,
                         .walkStep = 0.3,
                         .turnStep = 5,
                         .radius = 0,
                         .slides = false},
            .lens = {.position = RayPosition::EdgeToEdge,
                     .scale = WallScale::FrameHeight,
                     .wallHeight = 0.5,
                     .rounding = HeightRounding::Whole,
                     .maxHeight = 1,
                     .sprites = SpriteRule::Hidden},
            .look = {.textured = false,
                     .flatColours = FlatColours::Single,
                     .wallColour = 0x0000aa,
                     .shadedFaces = ShadedFaces::None,
                     .drawsLevelFloors = false},
            .starter = {.size = {52, 9}, .walls = 1, .sprites = 0, .hasDoor = false, .isBare = true}};
}

} // namespace raywright
