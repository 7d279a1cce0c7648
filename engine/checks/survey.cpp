#include "engine/checks/survey.h"

#include "engine/cast/terrain.h"
#include "engine/checks/problem.h"
#include "engine/checks/used_features.h"
#include "engine/level/palette.h"
#include "engine/play/collision.h"

#include <algorithm>
#include <map>
#include <utility>

namespace raywright {

static_assert(int(TileKind::Void) == 0 && int(TileKind::Floor) == 1 && int(TileKind::Wall) == 2
                  && int(TileKind::Door) == 3,
              "The lowest bit of a kind says whether it is open");

namespace {

/// A tile in the palette that no cell has changes nothing.
bool kindsSayAll(const Footings& footings)
{
    const Relief& relief = footings.relief();
    const Level& level = relief.level();
    const Movement& movement = footings.movement();
    const bool hasHeightLayers =
        relief.features().heights && (layerOfRole(level, kHeightRoles[0]) || relief.hasCeilingHeights());
    if (hasHeightLayers || relief.storeyCount() > 0
        || (footings.hasHeights() && (!footings.fitsIn({0, 1}) || movement.stepHeight >= 1)))
        return false;
    const auto isUnusual = [&](const Tile& tile) {
        return tile.kind == TileKind::Wall
               && (tile.solid == false || (tile.height && relief.features().heights)
                   || (tile.shape != WallShape::Block && relief.features().thinWalls));
    };
    if (std::ranges::none_of(*level.tiles, isUnusual))
        return true;
    const std::vector<std::int64_t> counts = tileCounts(level);
    for (std::size_t tile = 0; tile < counts.size(); ++tile) {
        if (counts[tile] > 0 && isUnusual(level.tile(TileIndex(tile))))
            return false;
    }
    return true;
}

/// Whether a thin or diagonal wall of another cell ends at this point of the cell's outline.
bool fenceEndsAt(const Footings& footings, Cell cell, Vec2 point)
{
    const auto endsThere = [&](const Panel& panel) { return panel.from == point || panel.to == point; };
    const Vec2 margin{0.25, 0.25};
    bool ends = false;
    forEachCell(Area::between(cellAt(point - margin), cellAt(point + margin)), [&](Cell near) {
        const Footing footing = near == cell ? Footing() : footings.at(near);
        ends |= footing.panelsBlock && std::ranges::any_of(footing.panels, endsThere);
    });
    return ends;
}

} // namespace

Survey::Survey(const Level& level, const Game& game, const std::stop_token& stop)
    : Survey(footingsInUse(level, game), stop)
{
}

Survey::Survey(const Footings& footings, const std::stop_token& stop) : Field(footings.relief().level().grid.area())
{
    const Level& level = footings.relief().level();
    readKinds(level, footings.movement().outsideIsSolid ? TileKind::Wall : TileKind::Void);
    if (!kindsSayAll(footings))
        m_cells.resize(m_ways.emplace(*this, footings, stop).spotCount());
    m_start = level.player ? spotOfStart(footings, level.player->position) : std::nullopt;
    if (!m_start)
        return;
    if (m_ways)
        floodSpots(stop);
    else
        floodCells(stop);
    if (m_ways && footings.hasHeights())
        findTraps(stop);
    walkRoundSprites(footings, stop);
}

void Survey::readKinds(const Level& level, TileKind outside)
{
    std::vector<std::uint8_t> kinds;
    for (const Tile& tile : *level.tiles) {
        const TileKind kind = tile.kind == TileKind::Floor && tile.solid == true ? TileKind::Wall : tile.kind;
        kinds.push_back(std::uint8_t(kind == TileKind::Void ? outside : kind));
    }
    m_cells.assign(count(), std::uint8_t(outside));
    std::vector<TileIndex> row(level.grid.width());
    for (int y = 0; y < level.grid.height(); ++y) {
        level.grid.readRow({0, y}, row);
        std::ranges::transform(row, &m_cells[indexOf({0, y})], [&](TileIndex tile) { return kinds[tile]; });
    }
}

std::optional<int> Survey::spotOfStart(const Footings& footings, Vec2 position) const
{
    const Level& level = footings.relief().level();
    const Cell cell = standingCell(level, position);
    const Footing footing = footings.at(cell);
    const auto isInIt = [&](const Panel& panel) { return clearanceOf(position, panel).isOnPanel(); };
    if (level.tileAt(cell).kind == TileKind::Void || !footings.fitsIn(footing.room)
        || (footing.panelsBlock && std::ranges::any_of(footing.panels, isInIt)))
        return std::nullopt;
    if (m_ways)
        return m_ways->spotAt(cell, position, footing.panels);
    return isOpen(indexOf(cell)) ? std::optional(indexOf(cell)) : std::nullopt;
}

/// Breadth first from the start. `enters(spot, from, way)` must refuse a spot that it has let in before.
template <typename Enters>
void Survey::walk(const Enters& enters, const std::stop_token& stop) const
{
    std::vector<int> next;
    for (std::vector front{*m_start}; !front.empty() && !stop.stop_requested(); front.swap(next)) {
        next.clear();
        for (const int from : front) {
            forEachStep(from, [&](int spot, int way) {
                if (enters(spot, from, way))
                    next.push_back(spot);
            });
        }
    }
}

bool Survey::leadsOut(int spot) const
{
    const int index = indexOfSpot(spot);
    bool leads = isExposed(index);
    if (isWall(index))
        m_ways->forEachBeside(
            spot, [&](int next, int way) { leads |= isVoid(indexOfSpot(next)) && m_ways->leads(index, way); });
    return leads;
}

void Survey::floodCells(const std::stop_token& stop)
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

void Survey::floodSpots(const std::stop_token& stop)
{
    const auto joins = [this](int spot, int from, int way) {
        if (isJoined(spot))
            return false;
        const int index = indexOfSpot(spot);
        m_cells[spot] |= kJoined | way << kWayShift;
        m_cells[index] |= kJoined;
        if (from >= count())
            m_cameFrom[spot] = from;
        if (leadsOut(spot) && (spot == index || m_leakSpots.emplace(index, spot).second))
            m_leaks.push_back(index);
        return true;
    };
    joins(*m_start, 0, 0);
    walk(joins, stop);
}

void Survey::findTraps(const std::stop_token& stop)
{
    std::vector<bool> leadsBack(spotCount());
    leadsBack[*m_start] = true;
    for (std::vector waiting{*m_start}; !waiting.empty() && !stop.stop_requested();) {
        const int spot = waiting.back();
        waiting.pop_back();
        m_ways->forEachBeside(spot, [&](int before, int way) {
            if (isJoined(before) && !leadsBack[before] && m_ways->leads(indexOfSpot(before), oppositeWay(way))) {
                leadsBack[before] = true;
                waiting.push_back(before);
            }
        });
    }
    for (int spot = 0; spot < spotCount(); ++spot) {
        if (isJoined(spot) && !leadsBack[spot] && (spot >= count() || !m_ways->isSplit(spot))) {
            m_cells[spot] |= kTrapped;
            m_cells[indexOfSpot(spot)] |= kTrapped;
        }
    }
}

bool Survey::isShutAt(int index, Face side) const
{
    const int way = int(side);
    const int next = index + sides()[way];
    if (!m_ways)
        return isWall(next);
    return !m_ways->isSplit(index) && !m_ways->leads(index, way)
           && !(isJoined(next) && m_ways->leads(next, oppositeWay(way)));
}

/// Whether a solid sprite there leaves too little room on two opposite sides of it.
bool Survey::fillsPassage(const Footings& footings, Vec2 position, double width) const
{
    const Cell cell = cellAt(position);
    const int index = indexOf(cell);
    const double needed = std::min(width / 2, kWidestPost) + 2 * footings.movement().radius;
    const auto edgeAt = [&](Cell step) { return centreOf(cell) + cornerOf(step) * 0.5; };
    const auto isNearFence = [&](Cell step) {
        return m_ways && !m_ways->isSplit(index) && length(edgeAt(step) - position) < needed
               && fenceEndsAt(footings, cell, edgeAt(step));
    };
    const auto isTight = [&](Face side) {
        const Cell step = neighbourOf({}, side);
        return isShutAt(index, side) ? dot(edgeAt(step) - position, cornerOf(step)) < needed : isNearFence(step);
    };
    return (isTight(Face::East) && isTight(Face::West)) || (isTight(Face::North) && isTight(Face::South))
           || (isNearFence({-1, -1}) && isNearFence({1, 1})) || (isNearFence({1, -1}) && isNearFence({-1, 1}));
}

void Survey::walkRoundSprites(const Footings& footings, const std::stop_token& stop)
{
    const Level& level = footings.relief().level();
    std::map<std::string_view, const SpriteType*> types;
    for (const SpriteType& type : *level.spriteTypes)
        types.emplace(type.name, &type);
    for (const Sprite& sprite : *level.sprites) {
        const Cell cell = cellAt(sprite.position);
        const SpriteBody body = bodyOf(sprite, types[sprite.type]);
        if (!body.solid || !area().contains(cell) || !isJoined(indexOf(cell)))
            continue;
        if (fillsPassage(footings, sprite.position, body.width)
            && footings.isInTheWay(body, cell, footings.roomAt(cell).floor)) {
            m_cells[indexOf(cell)] |= kPlugged;
            m_reachable = kWalked;
        }
    }
    if (!hasPlugs())
        return;
    // One can step up to such a sprite, but no further.
    const auto walks = [this](int spot, int /*from*/, int /*way*/) {
        if ((m_cells[spot] & kWalked) != 0)
            return false;
        m_cells[spot] |= kWalked;
        m_cells[indexOfSpot(spot)] |= kWalked;
        return !isPlugged(spot);
    };
    walks(*m_start, 0, 0);
    walk(walks, stop);
}

std::vector<Cell> Survey::pathOutAt(int index) const
{
    int spot = m_leakSpots.contains(index) ? m_leakSpots.at(index) : index;
    std::vector<Cell> corners;
    for (int lastWay = -1; spot != m_start && corners.size() + 1 < kMaxPathCorners;) {
        const int way = m_cells[spot] >> kWayShift;
        if (std::exchange(lastWay, way) != way)
            corners.push_back(cellOf(indexOfSpot(spot)));
        spot = m_cameFrom.contains(spot) ? m_cameFrom.at(spot) : indexOfSpot(spot) - sides()[way];
    }
    corners.push_back(cellOf(indexOfSpot(spot)));
    std::ranges::reverse(corners);
    return corners;
}

Footings footingsInUse(const Level& level, Game game)
{
    for (const auto feature : {&Features::heights, &Features::storeys})
        game.draws.*feature = game.draws.*feature && useOf(level, feature).isUsed();
    return {level, game};
}

Cell standingCell(const Level& level, Vec2 position)
{
    const DoorOpenings shut;
    return Terrain{.level = level, .doors = shut, .outside = TileKind::Wall}.startingCell(position);
}

} // namespace raywright
