#pragma once

#include "engine/level/doors.h"
#include "engine/level/palette.h"
#include "engine/play/footing.h"

#include <optional>
#include <span>
#include <vector>

namespace raywright {

/// A solid sprite is a round post of at most this radius.
constexpr double kWidestPost = 0.25;

/// The walls, ledges, shut doors and solid sprites around a walker. The footings must outlive it.
/// A walker stands in the cell under their centre, so they go only where the checks find a way from cell to cell. Their
/// box keeps them away from whatever they cannot enter from there.
class Obstacles {
public:
    /// What changes from one step to the next.
    struct Moment {
        const DoorOpenings& doors;
        /// The height of the feet, during a fall.
        std::optional<double> fallingAt;
    };

    /// Good for moves that stay within `range` of `around`.
    Obstacles(const Footings& footings, Vec2 around, double range);

    /// Where a step ends. Whoever starts inside something may leave it, but go into nothing new.
    Vec2 moved(Vec2 from, Vec2 step, const Moment& moment) const;
    /// The height of the ground, or of a low thin wall that is being stepped over.
    double supportAt(Vec2 position) const;

private:
    struct Post {
        Vec2 centre;
        double radius = 0;
        SpriteBody body;
    };

    struct Fence {
        Panel panel;
        double top = 0;
    };

    Room roomOfWalkerIn(Cell cell) const;
    bool blocks(Cell from, Cell cell, const Moment& moment) const;
    std::vector<Fence> fencesNear(Vec2 point, double range) const;
    Vec2 alongFences(Vec2 from, Vec2 step, std::span<const Fence> fences, const Moment& moment) const;
    Vec2 movedAlong(Vec2 from, double Vec2::*axis, double distance, const Moment& moment) const;
    Vec2 roundPosts(Vec2 from, Vec2 step) const;

    const Footings& m_footings;
    double m_radius;
    std::vector<Post> m_posts;
};

} // namespace raywright
