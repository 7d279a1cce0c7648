#include "engine/world/lamps.h"

#include "engine/level/palette.h"
#include "engine/world/stack.h"

#include <algorithm>

namespace raywright {
namespace {

/// From a lamp's middle to the four points that stand for it. No two share a row, a column or a diagonal.
constexpr std::array<Vec2, 4> kSparkOffsets{{{0.15, 0.05}, {-0.05, 0.15}, {-0.15, -0.05}, {0.05, -0.15}}};

/// Where a wall reaches the ceiling, light does not pass over the roof.
Room roomForLight(Cell cell, const Relief& relief)
{
    const Room room = Stack(relief, cell).litRoom();
    return relief.isOpenToSky(cell) ? room : Room{room.floor, std::min(room.ceiling, relief.ceilingAt(cell))};
}

/// A lamp on the very edge of a wall or a step is just in front of it.
Vec2 placeOf(const Lamp& lamp, const Relief& relief)
{
    const auto floorAt = [&](Vec2 point) {
        const Room room = roomForLight(cellAt(point), relief);
        return room.isOpen() ? room.floor : HUGE_VAL;
    };
    constexpr double hair = 1e-6;
    const Vec2 at = lamp.position();
    return std::ranges::min({at, at - Vec2{hair, 0}, at - Vec2{0, hair}, at - Vec2{hair, hair}}, {}, floorAt);
}

double heightOf(const Lamp& lamp, Vec2 place, const Relief& relief)
{
    const Room room = relief.roomAt(cellAt(place));
    const double ground = relief.groundAt(cellAt(place));
    return std::min(ground + std::max(lamp.lift, 0.01), room.isOpen() ? room.ceiling - 1e-6 : ground + 0.5);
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

Shadows::Shadows(const Relief& relief, const DoorOpenings& doors, const Lamp& lamp, Area area) : m_relief(relief)
{
    const Vec2 place = placeOf(lamp, relief);
    m_source = Area::between(cellAt(place - Vec2{0.15, 0.15}), cellAt(place + Vec2{0.15, 0.15}));
    m_height = heightOf(lamp, place, relief);
    m_area = area.united(m_source);
    m_openings.reserve(m_area.cellCount());
    forEachCell(m_area, [&](Cell cell) {
        const Tile& tile = relief.level().tileAt(cell);
        Opening& opening = m_openings.emplace_back(Opening{roomForLight(cell, relief)});
        const auto door = tile.kind == TileKind::Door ? doors.find(cell) : doors.end();
        if (tile.isWallOrDoor() && !relief.isBlock(cell) && !relief.isSeeThrough(tile)
            && (door == doors.end() || !letsLightThrough(door->second)))
            opening.panelTop = relief.wallTopAt(cell);
        // A lamp that is set into a wall shines out of it.
        if (cell == cellAt(place) && opening.room.floor >= m_height)
            opening.room = {m_height - 1, m_height + 1};
    });
    for (std::size_t i = 0; i < m_sparks.size(); ++i) {
        const Vec2 spark = place + kSparkOffsets[i];
        m_sparks[i] = passes(place, spark, m_height) ? spark : place;
    }
}

const Shadows::Opening& Shadows::openingAt(Cell cell) const
{
    return m_openings[std::size_t(cell.y - m_area.top) * m_area.width() + (cell.x - m_area.left)];
}

bool Shadows::isClearTo(Cell cell) const
{
    const double low = std::min(m_height, openingAt(cell).litHeight());
    const double high = std::max(m_height, openingAt(cell).litHeight());
    bool isClear = true;
    forEachCell(m_source.united(Area::of(cell, {1, 1})), [&](Cell between) {
        const Opening& opening = openingAt(between);
        isClear = isClear && std::max(opening.room.floor, opening.panelTop) < low && opening.room.ceiling > high;
    });
    return isClear;
}

double Shadows::shareSeenFrom(Vec2 point) const
{
    const double height = openingAt(cellAt(point)).litHeight();
    const auto isSeen = [&](Vec2 spark) { return passes(spark, point, height); };
    return double(std::ranges::count_if(m_sparks, isSeen)) / double(m_sparks.size());
}

bool Shadows::passes(Vec2 from, Vec2 to, double toHeight) const
{
    const Vec2 way = to - from;
    const Cell last = cellAt(to);
    const Cell step{way.x > 0 ? 1 : -1, way.y > 0 ? 1 : -1};
    const Vec2 perCell{1 / way.x, 1 / way.y};
    const auto heightAt = [&](double share) { return m_height + (toHeight - m_height) * share; };
    double entry = m_height;
    for (Cell cell = cellAt(from);;) {
        const Opening& opening = openingAt(cell);
        const Vec2 corner = cornerOf(cell + Cell{int(step.x > 0), int(step.y > 0)}) - from;
        const Vec2 exits{cell.x == last.x ? 2 : corner.x * perCell.x, cell.y == last.y ? 2 : corner.y * perCell.y};
        const double exit = heightAt(std::min({exits.x, exits.y, 1.0}));
        if (std::min(entry, exit) <= opening.room.floor || std::max(entry, exit) >= opening.room.ceiling)
            return false;
        const auto stops = [&](const Panel& panel) {
            const auto share = panel.crossing(from, way);
            return share && *share > 0 && *share < 1 && heightAt(*share) <= opening.panelTop;
        };
        if (std::min(entry, exit) <= opening.panelTop && std::ranges::any_of(m_relief.panelsAt(cell), stops))
            return false;
        if (cell == last)
            return true;
        cell =
            cell + (cell.y == last.y || (cell.x != last.x && exits.x <= exits.y) ? Cell{step.x, 0} : Cell{0, step.y});
        entry = exit;
    }
}

} // namespace raywright
