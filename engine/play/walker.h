#pragma once

#include "engine/games/game.h"
#include "engine/level/doors.h"

#include <optional>
#include <set>

namespace raywright {

/// What is held down, each from -1 to 1. Right and clockwise are as seen on the screen.
struct Input {
    double forward = 0;
    double right = 0;
    double turn = 0;
    bool run = false;
};

enum class Collision : std::uint8_t { On, Off };

/// Someone in a level, with the doors that they have opened.
struct Walker {
    Pose pose;
    DoorOpenings doors;
    /// The doors that are open or on their way there; the rest of `doors` are closing.
    std::set<Cell> opened;
    /// Travel that is owed, in games that move in whole steps.
    double owedWalk = 0;
    double owedTurn = 0;
    /// The height of the feet on their way up a step or down a fall. Nothing while they are on the ground.
    std::optional<double> feet;
    double fallSpeed = 0;
    /// Above the feet.
    double eyeHeight = Viewpoint().eye;

    bool areDoorsMoving() const;
};

/// The walker some seconds later, at the game's speeds however the time is cut up.
Walker advanced(Walker walker, const Level& level, const Game& game, Input input, double seconds,
                Collision collision = Collision::On);

/// The walker's eye as Viewpoint::eye measures it, kept inside the room.
double eyeOf(const Walker& walker, const Level& level, const Game& game, Collision collision = Collision::On);
/// With the eye higher or lower, as far as the room allows.
Walker withEyeRaised(Walker walker, const Level& level, const Game& game, double by,
                     Collision collision = Collision::On);
/// At rest where a camera is.
Walker placedAt(Walker walker, const Viewpoint& camera, const Level& level, const Game& game,
                Collision collision = Collision::On);

/// Opens or shuts the door within reach ahead, if there is one.
Walker usingDoor(Walker walker, const Level& level);

} // namespace raywright
