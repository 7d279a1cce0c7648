#pragma once

#include "engine/games/game.h"
#include "engine/level/doors.h"

#include <vector>

namespace raywright {

/// A solid sprite is a round post of at most this radius.
constexpr double kWidestPost = 0.25;

/// The walls, shut doors and solid sprites around a walker. The level must outlive it.
class Obstacles {
public:
    /// Good for moves that stay within `range` of `around`.
    Obstacles(const Level& level, const Movement& movement, Vec2 around, double range);

    /// Where a step ends. Whoever starts inside something may leave it, but go into nothing new.
    Vec2 moved(Vec2 from, Vec2 step, const DoorOpenings& doors) const;

private:
    struct Post {
        Vec2 centre;
        double radius = 0;
    };

    bool blocks(Cell cell, const DoorOpenings& doors) const;
    Vec2 movedAlong(Vec2 from, double Vec2::*axis, double distance, const DoorOpenings& doors) const;
    Vec2 roundPosts(Vec2 from, Vec2 step) const;

    const Level& m_level;
    Movement m_movement;
    std::vector<Post> m_posts;
};

} // namespace raywright
