#include "engine/play/footing.h"

#include <algorithm>
#include <cmath>

namespace raywright {
namespace {

/// So that 0.9 - 0.6 is a step of 0.3.
constexpr double kHeightSlack = 1e-9;
constexpr Room kNoRoom{0, 0};

} // namespace

Footings::Footings(const Level& level, const Game& game)
    : m_relief(level, game), m_movement(game.movement),
      m_hasHeights(m_relief.features().heights || m_relief.features().storeys)
{
}

Room Footings::roomAt(Cell cell) const
{
    const Tile& tile = m_relief.level().tileAt(cell);
    if (tile.kind == TileKind::Void)
        return m_movement.outsideIsSolid ? kNoRoom : Room{0, HUGE_VAL};
    if (tile.kind == TileKind::Floor && tile.solid == true)
        return kNoRoom;
    if (m_hasHeights)
        return m_relief.roomAt(cell);
    return m_relief.isBlock(cell) && tile.solid != false ? kNoRoom : Room{0, HUGE_VAL};
}

Footing Footings::at(Cell cell) const
{
    Footing footing{.room = roomAt(cell)};
    const Tile& tile = m_relief.level().tileAt(cell);
    if (!tile.isWallOrDoor() || tile.solid == false || m_relief.isBlock(cell))
        return footing;
    footing.panelTop = m_hasHeights ? m_relief.wallTopAt(cell) : HUGE_VAL;
    const bool blocks = !passes(footing.room, {footing.panelTop, footing.room.ceiling});
    if (tile.kind == TileKind::Door) {
        footing.hasDoor = blocks;
    } else {
        footing.panels = m_relief.panelsAt(cell);
        footing.panelsBlock = blocks;
    }
    return footing;
}

Hindrance Footings::hindrance(Room from, Room to) const
{
    if (!to.isOpen())
        return {Hindrance::Kind::Solid};
    if (const double rise = to.floor - from.floor; rise > m_movement.stepHeight + kHeightSlack)
        return {Hindrance::Kind::Ledge, rise};
    // On a step, up or down, one stands on the higher floor and under the lower ceiling.
    const double gap = std::min(from.ceiling, to.ceiling) - std::max(from.floor, to.floor);
    if (gap < m_movement.headroom - kHeightSlack)
        return {Hindrance::Kind::LowCeiling, std::max(gap, 0.0)};
    return {};
}

bool Footings::isInTheWay(const SpriteBody& body, Cell cell, double floor) const
{
    if (!body.solid || !m_hasHeights)
        return body.solid;
    const double bottom = m_relief.groundAt(cell) + body.lift;
    return bottom < floor + m_movement.headroom - kHeightSlack && bottom + body.height > floor + kHeightSlack;
}

Clearance clearanceOf(Vec2 point, const Panel& panel)
{
    const Vec2 half = (panel.to - panel.from) * 0.5;
    const Vec2 offset = point - (panel.from + half);
    Clearance best{-HUGE_VAL};
    for (const Vec2 axis : {Vec2{half.y, -half.x}, Vec2{1, 0}, Vec2{0, 1}}) {
        const double boxReach = std::abs(axis.x) + std::abs(axis.y);
        if (boxReach == 0)
            continue;
        const double along = dot(offset, axis);
        if (const double distance = (std::abs(along) - std::abs(dot(half, axis))) / boxReach; distance > best.distance)
            best = {distance, axis * (std::copysign(1.0, along) / length(axis))};
    }
    return best;
}

} // namespace raywright
