#include "engine/games/game.h"

namespace raywright {

Game tinyraycasterGame()
{
    constexpr double stepsPerSecond = 50;
    constexpr double step = 0.05; // Both in cells and in radians.
    return {.name = "tinyraycaster",
            .title = "tinyraycaster",
            .size = {512, 512},
            .fov = 60,
            .caster = "march",
            .floor = Surface::ofColour(0xffffff),
            .ceiling = Surface::ofColour(0xffffff),
            .movement = {.walkSpeed = step * stepsPerSecond,
                         .turnSpeed = degrees(step) * stepsPerSecond,
                         .walkStep = step,
                         .turnStep = degrees(step),
                         .radius = 0},
            .lens = {.spacing = RaySpacing::EqualAngles,
                     .position = RayPosition::LeftEdge,
                     .scale = WallScale::FrameHeight,
                     .rounding = HeightRounding::Whole,
                     .maxHeight = 2000.0 / 512,
                     .sprites = SpriteRule::Distance},
            .look = {.direction = TextureDirection::FromNearestLine,
                     .shadedFaces = ShadedFaces::None,
                     .drawsLevelFloors = false,
                     .spriteClear = SpriteClear::HalfAlpha},
            .rules = {.shippedTextures = 6, .highestWall = 10},
            .starter = {.size = {16, 16}, .walls = 2, .sprites = 2, .hasDoor = false, .isBare = true}};
}

} // namespace raywright
