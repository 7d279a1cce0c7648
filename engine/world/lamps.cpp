#include "engine/world/lamps.h"

#include "engine/level/palette.h"

#include <algorithm>

namespace raywright {
namespace {

/// From a lamp's middle to the four points that stand for it. No two share a row, a column or a diagonal.
constexpr std::array<Vec2, 4> kSparkOffsets{{{0.15, 0.05}, {-0.05, 0.15}, {-0.15, -0.05}, {0.05, -0.15}}};
/// A floor shades only from this far above a lamp, so that light climbs stairs.
constexpr double kShadingRise = 0.75;

double heightOf(const Lamp& lamp, const Relief& relief)
{
    const Cell cell = cellAt(lamp.position());
    const Room room = relief.roomAt(cell);
    const double ground = relief.groundAt(cell);
    return std::min(ground + lamp.lift, room.isOpen() ? room.ceiling - 1e-6 : ground + 0.5);
}

bool isSolidAt(double height, Cell cell, const Relief& relief)
{
    const Level& level = relief.level();
    if (relief.floorAt(cell) > height + kShadingRise || (!relief.isOpenToSky(cell) && height >= relief.ceilingAt(cell)))
        return true;
    if (const int storey = int(height); storey >= 1 && storey <= relief.storeyCount()) {
        if (const TileIndex tile = relief.storeyAt(storey, cell);
            tile != kVoid && !relief.isSeeThrough(level.tile(tile)))
            return true;
    }
    return relief.isBlock(cell) && !relief.isSeeThrough(level.tileAt(cell)) && relief.wallTopAt(cell) > height;
}

} // namespace

Area Lamp::reach() const
{
    const Vec2 far{light.radius, light.radius};
    return Area::between(cellAt(position() - far), cellAt(position() + far));
}

std::vector<Lamp> lampsOf(const Level& level)
{
    std::vector<Lamp> lamps;
    const SpriteType* type = nullptr;
    for (const Sprite& sprite : *level.sprites) {
        if (!type || type->name != sprite.type)
            type = findSpriteType(level, sprite.type);
        const SpriteBody body = bodyOf(sprite, type);
        const Vec2 at = sprite.position;
        const double lift = body.lift + body.height / 2;
        if (body.light && body.light->radius > 0 && std::abs(at.x) + std::abs(at.y) < 4 * kMaxSide
            && !std::isnan(lift)) {
            lamps.push_back({at.y,
                             at.x,
                             std::clamp(lift, 0.0, kMaxHeight),
                             {body.light->colour, std::min(body.light->radius, kMaxLightRadius)}});
        }
    }
    std::ranges::sort(lamps, std::less<>());
    return lamps;
}

Shadows::Shadows(const Relief& relief, const DoorOpenings& doors, const Lamp& lamp, Area area)
    : m_relief(relief),
      m_source(Area::between(cellAt(lamp.position() - Vec2{0.15, 0.15}), cellAt(lamp.position() + Vec2{0.15, 0.15})))
{
    m_area = area.united(m_source);
    const double height = heightOf(lamp, relief);
    m_obstacles.reserve(m_area.cellCount());
    forEachCell(m_area, [&](Cell cell) {
        const Tile& tile = relief.level().tileAt(cell);
        const auto door = tile.kind == TileKind::Door ? doors.find(cell) : doors.end();
        const bool hasPanels = tile.isWallOrDoor() && !relief.isBlock(cell) && !relief.isSeeThrough(tile)
                               && relief.wallTopAt(cell) > height && (door == doors.end() || door->second < 0.5);
        // A lamp that is set into a wall shines out of it.
        const bool isBlock = cell != cellAt(lamp.position()) && isSolidAt(height, cell, relief);
        m_obstacles.push_back(isBlock ? Obstacle::Block : hasPanels ? Obstacle::Panels : Obstacle::None);
    });
    for (std::size_t i = 0; i < m_sparks.size(); ++i) {
        const Vec2 spark = lamp.position() + kSparkOffsets[i];
        m_sparks[i] = passes(lamp.position(), spark) ? spark : lamp.position();
    }
}

Shadows::Obstacle Shadows::obstacleAt(Cell cell) const
{
    return m_obstacles[std::size_t(cell.y - m_area.top) * m_area.width() + (cell.x - m_area.left)];
}

bool Shadows::isClearTo(Cell cell) const
{
    bool isClear = true;
    forEachCell(m_source.united(Area::of(cell, {1, 1})),
                [&](Cell between) { isClear = isClear && obstacleAt(between) == Obstacle::None; });
    return isClear;
}

double Shadows::shareSeenFrom(Vec2 point) const
{
    return double(std::ranges::count_if(m_sparks, [&](Vec2 spark) { return passes(spark, point); }))
           / double(m_sparks.size());
}

bool Shadows::passes(Vec2 from, Vec2 to) const
{
    const Vec2 way = to - from;
    const Cell last = cellAt(to);
    const Cell step{way.x > 0 ? 1 : -1, way.y > 0 ? 1 : -1};
    const auto stops = [&](const Panel& panel) {
        const auto share = panel.crossing(from, way);
        return share && *share > 0 && *share < 1;
    };
    for (Cell cell = cellAt(from);;) {
        const Obstacle obstacle = obstacleAt(cell);
        if (obstacle == Obstacle::Block
            || (obstacle == Obstacle::Panels && std::ranges::any_of(m_relief.panelsAt(cell), stops)))
            return false;
        if (cell == last)
            return true;
        const Vec2 corner = cornerOf(cell + Cell{int(step.x > 0), int(step.y > 0)}) - from;
        const bool crossesX =
            cell.y == last.y || (cell.x != last.x && std::abs(corner.x * way.y) <= std::abs(corner.y * way.x));
        cell = cell + (crossesX ? Cell{step.x, 0} : Cell{0, step.y});
    }
}

} // namespace raywright
