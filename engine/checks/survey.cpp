#include "engine/checks/survey.h"

#include "engine/cast/terrain.h"
#include "engine/checks/problem.h"
#include "engine/level/palette.h"
#include "engine/play/collision.h"

#include <map>

namespace raywright {

static_assert(int(TileKind::Void) == 0 && int(TileKind::Floor) == 1 && int(TileKind::Wall) == 2
                  && int(TileKind::Door) == 3,
              "The lowest bit of a kind says whether it is open");

Survey::Survey(const Level& level, const Movement& movement, const std::stop_token& stop) : Field(level.grid.area())
{
    readKinds(level, movement.outsideIsSolid ? TileKind::Wall : TileKind::Void);
    if (!level.player)
        return;
    const Cell cell = standingCell(level, level.player->position);
    if (!level.tileAt(cell).isWalkable())
        return;
    m_start = indexOf(cell);
    flood(stop);
    walkRoundSprites(level, movement, stop);
}

void Survey::readKinds(const Level& level, TileKind outside)
{
    std::vector<std::uint8_t> kinds;
    for (const Tile& tile : *level.tiles)
        kinds.push_back(std::uint8_t(tile.kind == TileKind::Void ? outside : tile.kind));
    m_cells.assign(count(), std::uint8_t(outside));
    std::vector<TileIndex> row(level.grid.width());
    for (int y = 0; y < level.grid.height(); ++y) {
        level.grid.readRow({0, y}, row);
        std::ranges::transform(row, &m_cells[indexOf({0, y})], [&](TileIndex tile) { return kinds[tile]; });
    }
}

void Survey::flood(const std::stop_token& stop)
{
    const auto joins = [this](int index, int way) {
        if ((m_cells[index] & (kOpen | kJoined)) != kOpen)
            return false;
        m_cells[index] |= kJoined | way << kWayShift;
        if (isExposed(index))
            m_leaks.push_back(index);
        return true;
    };
    joins(*m_start, 0);
    spread({*m_start}, sides(), joins, stop);
}

void Survey::walkRoundSprites(const Level& level, const Movement& movement, const std::stop_token& stop)
{
    std::map<std::string_view, const SpriteType*> types;
    for (const SpriteType& type : *level.spriteTypes)
        types.emplace(type.name, &type);
    for (const Sprite& sprite : *level.sprites) {
        const Cell cell = cellAt(sprite.position);
        const SpriteBody body = bodyOf(sprite, types[sprite.type]);
        if (!body.solid || !area().contains(cell) || !isJoined(indexOf(cell)))
            continue;
        const int index = indexOf(cell);
        const double needed = std::min(body.width / 2, kWidestPost) + 2 * movement.radius;
        const auto plugs = [&](int across, double offset) {
            return isWall(index - across) && isWall(index + across) && std::max(offset, 1 - offset) < needed;
        };
        const Vec2 offset = sprite.position - cornerOf(cell);
        if (plugs(1, offset.x) || plugs(sides()[std::size_t(Face::South)], offset.y)) {
            m_cells[index] |= kPlugged;
            m_reachable = kWalked;
        }
    }
    if (!hasPlugs())
        return;
    // One can step up to such a sprite, but no further.
    m_cells[*m_start] |= kWalked;
    const auto walks = [this](int index, int /*way*/) {
        if ((m_cells[index] & (kOpen | kWalked)) != kOpen)
            return false;
        m_cells[index] |= kWalked;
        return !isPlugged(index);
    };
    spread({*m_start}, sides(), walks, stop);
}

std::vector<Cell> Survey::pathTo(int index) const
{
    std::vector<Cell> corners;
    for (int lastWay = -1; index != m_start && corners.size() + 1 < kMaxPathCorners;) {
        const int way = m_cells[index] >> kWayShift;
        if (std::exchange(lastWay, way) != way)
            corners.push_back(cellOf(index));
        index -= sides()[way];
    }
    corners.push_back(cellOf(index));
    std::ranges::reverse(corners);
    return corners;
}

Cell standingCell(const Level& level, Vec2 position)
{
    const DoorOpenings shut;
    return Terrain{.level = level, .doors = shut, .outside = TileKind::Wall}.startingCell(position);
}

} // namespace raywright
