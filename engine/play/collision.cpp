#include "engine/play/collision.h"

#include "engine/level/palette.h"

namespace raywright {
namespace {

/// Even a player who collides as a point stops this short of a wall, so that the view stays outside it.
constexpr double kLeastRadius = 1.0 / 128;
constexpr double kLongestStride = 0.1;
constexpr double kPassableOpening = 0.75;

Area cellsUnderBox(Vec2 centre, double radius)
{
    return Area::between(cellAt(centre - Vec2{radius, radius}), cellAt(centre + Vec2{radius, radius}));
}

} // namespace

Obstacles::Obstacles(const Level& level, const Movement& movement, Vec2 around, double range)
    : m_level(level), m_movement(movement)
{
    m_movement.radius = std::max(movement.radius, kLeastRadius);
    const double near = range + m_movement.radius + kWidestPost;
    for (const Sprite& sprite : *level.sprites) {
        if (std::abs(sprite.position.x - around.x) > near || std::abs(sprite.position.y - around.y) > near)
            continue;
        if (const SpriteBody body = bodyOf(sprite, findSpriteType(level, sprite.type)); body.solid)
            m_posts.push_back({sprite.position, std::min(body.width / 2, kWidestPost) + m_movement.radius});
    }
}

Vec2 Obstacles::moved(Vec2 from, Vec2 step, const DoorOpenings& doors) const
{
    // One axis at a time and in short strides, so that nothing passes through a wall or between two corners.
    const int strides = std::max(1, int(std::ceil(length(step) / kLongestStride)));
    Vec2 at = from;
    for (int done = 0; done < strides; ++done) {
        const Vec2 stride = roundPosts(at, step * (1.0 / strides));
        at = movedAlong(movedAlong(at, &Vec2::x, stride.x, doors), &Vec2::y, stride.y, doors);
    }
    const bool wasHindered = length(at - (from + step)) > 1e-9;
    return wasHindered && !m_movement.slides ? from : at;
}

bool Obstacles::blocks(Cell cell, const DoorOpenings& doors) const
{
    switch (m_level.tileAt(cell).kind) {
    case TileKind::Floor:
        return false;
    case TileKind::Void:
        return m_movement.outsideIsSolid;
    case TileKind::Door:
        return !doors.contains(cell) || doors.at(cell) < kPassableOpening;
    case TileKind::Wall:
        break;
    }
    return true;
}

Vec2 Obstacles::movedAlong(Vec2 from, double Vec2::*axis, double distance, const DoorOpenings& doors) const
{
    const double radius = m_movement.radius;
    Vec2 to = from;
    to.*axis += distance;
    const Area before = cellsUnderBox(from, radius);
    bool isBlocked = false;
    forEachCell(cellsUnderBox(to, radius),
                [&](Cell cell) { isBlocked |= !before.contains(cell) && blocks(cell, doors); });
    if (isBlocked) {
        constexpr double gap = 1e-6;
        to.*axis = distance > 0 ? std::max(from.*axis, std::floor(to.*axis + radius) - radius - gap)
                                : std::min(from.*axis, std::floor(to.*axis - radius) + 1 + radius + gap);
    }
    // A box that already overlaps a wall may graze it, but its centre stays out.
    return cellAt(to) != cellAt(from) && blocks(cellAt(to), doors) ? from : to;
}

Vec2 Obstacles::roundPosts(Vec2 from, Vec2 step) const
{
    const auto pressesInto = [&](const Post& post) {
        return length(from + step - post.centre) < post.radius && dot(step, post.centre - from) > 1e-12;
    };
    if (const auto post = std::ranges::find_if(m_posts, pressesInto); post != m_posts.end()) {
        const Vec2 inward = (post->centre - from) * (1 / length(post->centre - from));
        step = step - inward * dot(step, inward);
    }
    return std::ranges::any_of(m_posts, pressesInto) ? Vec2{} : step;
}

} // namespace raywright
