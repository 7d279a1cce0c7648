#pragma once

#include "engine/games/game.h"
#include "engine/level/doors.h"
#include "engine/level/level.h"
#include "engine/render/image.h"

namespace raywright {

/// All that decides a frame's pixels, apart from its size. The field of view and the caster are the game's.
struct Shot {
    Level level;
    Game game;
    Viewpoint camera;
    Shared<ImageSet> images;
    DoorOpenings doors;
    /// For surfaces that move.
    double seconds = 0;
};

} // namespace raywright
