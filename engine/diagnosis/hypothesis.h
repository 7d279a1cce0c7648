#pragma once

#include "engine/render/shot.h"

#include <span>
#include <vector>

namespace raywright {

/// How another program may turn the same level into walls on the screen.
struct Hypothesis {
    Pose pose;
    double fov = 0;
    bool mirrored = false;
    RaySpacing spacing = RaySpacing::CameraPlane;
    /// How many times a ray's length is multiplied by the cosine of its angle: 0 is fisheye, and 1 is right.
    int cosines = 1;
    /// On the heights that the game gives its walls.
    double scale = 1;

    /// That it draws just as the shot does.
    static Hypothesis of(const Shot& shot);
};

/// Without rounding, and with fisheye corrected.
Lens lensUnder(const Hypothesis& hypothesis, Lens lens);

/// What a hypothesis puts in one column.
struct SupposedWall {
    int column = 0;
    /// In pixels, before clipping; 0 where the ray meets nothing.
    double height = 0;
    Cell cell;
    Face face = Face::North;
    /// Where the shot's own game has this point of the wall in its texture.
    double u = 0;
};

std::vector<SupposedWall> wallsUnder(const Hypothesis& hypothesis, const Shot& shot, Size frame,
                                     std::span<const int> columns);
/// Those of the walls that no sprite of the level stands in front of.
std::vector<SupposedWall> wallsClearOfSprites(std::vector<SupposedWall> walls, const Hypothesis& hypothesis,
                                              const Shot& shot, Size frame);

} // namespace raywright
