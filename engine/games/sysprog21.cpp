#include "engine/games/camera_plane.h"

namespace raywright {

Game sysprog21Game()
{
    return {
        .name = "sysprog21",
        .title = "sysprog21",
        .size = {320, 256},
        .fov = fovOfPlane(std::numbers::pi / 4),
        .caster = "fixed",
        .mirrored = true,
        .floor = Surface::ofColour(0x9b7653),
        .ceiling = Surface::ofColour(0x80b3ff),
        .movement = {.walkSpeed = 2.5, .turnSpeed = 320 * 360.0 / 1024, .radius = 51.0 / 256, .outsideIsSolid = true},
        .lens = {.position = RayPosition::LeftEdge,
                 .scale = WallScale::FrameWidth,
                 .wallHeight = 2 * 95.0 / 320,
                 .rounding = HeightRounding::Halves,
                 .sprites = SpriteRule::Hidden},
        .look = {.direction = TextureDirection::AlongAxes,
                 .shadedFaces = ShadedFaces::EastWest,
                 .shade = 0.5,
                 .drawsLevelFloors = false,
                 .hazy = true},
        .rules = {.hasOneWall = true,
                  .leastSide = 5,
                  .mostSide = 64,
                  .packedSide = 32,
                  .clampsPlayer = true,
                  .breaksFacingEastOrWest = true},
        .starter = {.walls = 1,
                    .sprites = 0,
                    .wall = "stone",
                    .hasDoor = false,
                    .isBare = true,
                    .facing = 270,
                    .farBorder = 2}};
}

} // namespace raywright
