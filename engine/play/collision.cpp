#include "engine/play/collision.h"

#include <algorithm>
#include <cmath>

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

bool crosses(Vec2 from, Vec2 to, const Panel& panel)
{
    const auto share = panel.crossing(from, to - from);
    return share && *share >= 0 && *share <= 1;
}

} // namespace

Obstacles::Obstacles(const Footings& footings, Vec2 around, double range)
    : m_footings(footings), m_radius(std::max(footings.movement().radius, kLeastRadius))
{
    const Level& level = footings.relief().level();
    const double near = range + m_radius + kWidestPost;
    for (const Sprite& sprite : *level.sprites) {
        if (std::abs(sprite.position.x - around.x) > near || std::abs(sprite.position.y - around.y) > near)
            continue;
        if (const SpriteBody body = bodyOf(sprite, findSpriteType(level, sprite.type)); body.solid)
            m_posts.push_back({sprite.position, std::min(body.width / 2, kWidestPost) + m_radius, body});
    }
}

Vec2 Obstacles::moved(Vec2 from, Vec2 step, const Moment& moment) const
{
    // One axis at a time and in short strides, so that nothing passes through a wall or between two corners.
    const std::vector<Fence> fences = fencesNear(from, length(step) + m_radius);
    const double longest = fences.empty() ? kLongestStride : std::min(kLongestStride, m_radius / 2);
    const int strides = std::max(1, int(std::ceil(length(step) / longest)));
    Vec2 at = from;
    for (int done = 0; done < strides; ++done)
        at = alongFences(at, roundPosts(at, step * (1.0 / strides)), fences, moment);
    const bool wasHindered = length(at - (from + step)) > 1e-9;
    return wasHindered && !m_footings.movement().slides ? from : at;
}

double Obstacles::supportAt(Vec2 position) const
{
    const Cell cell = cellAt(position);
    const double ground = m_footings.relief().groundAt(cell);
    const Footing footing = m_footings.at(cell);
    const auto isUnderfoot = [&](const Panel& panel) { return clearanceOf(position, panel).distance < m_radius; };
    return !footing.panelsBlock && std::ranges::any_of(footing.panels, isUnderfoot) ? std::max(ground, footing.panelTop)
                                                                                    : ground;
}

Room Obstacles::roomOfWalkerIn(Cell cell) const
{
    const Room room = m_footings.roomAt(cell);
    if (m_footings.fitsIn(room))
        return room;
    return {m_footings.hasHeights() ? m_footings.relief().groundAt(cell) : 0, HUGE_VAL};
}

bool Obstacles::blocks(Cell from, Cell cell, const Moment& moment) const
{
    const Footing footing = m_footings.at(cell);
    if (footing.hasDoor && (!moment.doors.contains(cell) || moment.doors.at(cell) < kPassableOpening))
        return true;
    if (moment.fallingAt && !m_footings.fitsIn({*moment.fallingAt, footing.room.ceiling}))
        return true;
    const Room here = roomOfWalkerIn(from);
    // On a slope the cell across a corner is two steps up, and is no wall.
    const auto isOnTheWay = [&](Cell between) {
        const Room room = m_footings.roomAt(between);
        return between != from && m_footings.passes(here, room) && m_footings.passes(room, footing.room);
    };
    return !m_footings.passes(here, footing.room) && !isOnTheWay({from.x, cell.y}) && !isOnTheWay({cell.x, from.y});
}

std::vector<Obstacles::Fence> Obstacles::fencesNear(Vec2 point, double range) const
{
    std::vector<Fence> fences;
    if (!m_footings.relief().features().thinWalls)
        return fences;
    forEachCell(cellsUnderBox(point, range + kLeastRadius), [&](Cell cell) {
        const Footing footing = m_footings.at(cell);
        for (const Panel& panel : footing.panels) {
            if (footing.panelsBlock && !clearanceOf(point, panel).isOnPanel())
                fences.push_back({panel, footing.panelTop});
        }
    });
    return fences;
}

Vec2 Obstacles::alongFences(Vec2 from, Vec2 step, std::span<const Fence> fences, const Moment& moment) const
{
    const double floor = fences.empty() ? 0 : roomOfWalkerIn(cellAt(from)).floor;
    // Below 1, the box overlaps a fence, as it may after a drop. It then goes no deeper.
    const auto freedomAt = [&](Vec2 point) {
        double least = 1;
        for (const Fence& fence : fences) {
            const double radius = fence.top > floor ? m_radius : kLeastRadius;
            least = std::min(least, clearanceOf(point, fence.panel).distance / radius);
        }
        return least;
    };
    const double freedom = freedomAt(from) - 1e-11;
    const auto endOf = [&](Vec2 tried) -> std::optional<Vec2> {
        const Vec2 corner = movedAlong(from, &Vec2::x, tried.x, moment);
        const Vec2 end = movedAlong(corner, &Vec2::y, tried.y, moment);
        const auto isCrossed = [&](const Fence& fence) {
            return crosses(from, corner, fence.panel) || crosses(corner, end, fence.panel);
        };
        return freedomAt(end) < freedom || std::ranges::any_of(fences, isCrossed) ? std::nullopt : std::optional(end);
    };
    if (const auto end = endOf(step))
        return *end;

    Vec2 furthest = from;
    for (const Fence& fence : fences) {
        const Vec2 away = clearanceOf(from, fence.panel).away;
        if (dot(step, away) >= 0)
            continue;
        const auto end = endOf(roundPosts(from, step - away * dot(step, away)));
        if (end && length(*end - from) > length(furthest - from))
            furthest = *end;
    }
    return furthest;
}

Vec2 Obstacles::movedAlong(Vec2 from, double Vec2::*axis, double distance, const Moment& moment) const
{
    Vec2 to = from;
    to.*axis += distance;
    const Cell here = cellAt(from);
    const Area before = cellsUnderBox(from, m_radius);
    // After a drop the box overlaps the cliff, and must not catch on each further cell of it.
    const auto isAlongside = [&](Cell cell) {
        const Cell abreast = axis == &Vec2::x ? Cell{here.x, cell.y} : Cell{cell.x, here.y};
        return m_footings.hasHeights() && abreast != here && blocks(here, abreast, moment);
    };
    bool isBlocked = false;
    forEachCell(cellsUnderBox(to, m_radius), [&](Cell cell) {
        isBlocked |= !before.contains(cell) && blocks(here, cell, moment) && !isAlongside(cell);
    });
    if (isBlocked) {
        constexpr double gap = 1e-6;
        to.*axis = distance > 0 ? std::max(from.*axis, std::floor(to.*axis + m_radius) - m_radius - gap)
                                : std::min(from.*axis, std::floor(to.*axis - m_radius) + 1 + m_radius + gap);
    }
    // A box that already overlaps a wall may graze it, but its centre stays out.
    return cellAt(to) != here && blocks(here, cellAt(to), moment) ? from : to;
}

Vec2 Obstacles::roundPosts(Vec2 from, Vec2 step) const
{
    const auto pressesInto = [&](const Post& post) {
        return length(from + step - post.centre) < post.radius && dot(step, post.centre - from) > 1e-12
               && m_footings.isInTheWay(post.body, cellAt(post.centre), roomOfWalkerIn(cellAt(from)).floor);
    };
    if (const auto post = std::ranges::find_if(m_posts, pressesInto); post != m_posts.end()) {
        const Vec2 inward = (post->centre - from) * (1 / length(post->centre - from));
        step = step - inward * dot(step, inward);
    }
    return std::ranges::any_of(m_posts, pressesInto) ? Vec2{} : step;
}

} // namespace raywright
