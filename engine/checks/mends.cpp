#include "engine/checks/mends.h"

#include "engine/checks/survey.h"
#include "engine/games/game.h"
#include "engine/level/limits.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"

#include <algorithm>

namespace raywright {
namespace {

/// Whether it does what its kind says: a fence or a low wall would close no gap, and deep water open no way.
bool isOrdinary(const Tile& tile)
{
    const bool isWall = tile.kind == TileKind::Wall;
    return tile.solid.value_or(isWall) == isWall
           && (!isWall || (tile.shape == WallShape::Block && tile.height.value_or(1) >= 1));
}

std::optional<TileIndex> neighbourOfKind(const Level& level, Cell cell, TileKind kind)
{
    constexpr std::array<Cell, 8> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    for (const Cell step : steps) {
        if (const Tile& tile = level.tileAt(cell + step); tile.kind == kind && !tile.isGuessed && isOrdinary(tile))
            return level.grid.at(cell + step);
    }
    return std::nullopt;
}

/// For many searches in one level, each in constant time.
class FloorFinder {
public:
    explicit FloorFinder(const Level& level) : m_field(level.grid.area()), m_nearest(m_field.count(), kRim)
    {
        forEachCell(m_field.area(), [&](Cell cell) {
            const int index = m_field.indexOf(cell);
            m_nearest[index] = level.tileAt(cell).kind == TileKind::Floor ? index : kUnseen;
        });
        const auto takes = [this](int index, int way) {
            if (m_nearest[index] != kUnseen)
                return false;
            m_nearest[index] = m_nearest[index - m_field.sides()[way]];
            return true;
        };
        spread(m_field.where([this](int index) { return m_nearest[index] == index; }), m_field.sides(), takes);
    }

    std::optional<Cell> nearestTo(Cell cell) const
    {
        const int index = m_nearest[m_field.indexOf(cell)];
        return index < 0 ? std::nullopt : std::optional(m_field.cellOf(index));
    }

private:
    static constexpr int kUnseen = -1;
    static constexpr int kRim = -2;

    Field m_field;
    std::vector<int> m_nearest;
};

Cell clampedToGrid(const Grid& grid, Cell cell)
{
    return {std::max(0, std::min(cell.x, grid.width() - 1)), std::max(0, std::min(cell.y, grid.height() - 1))};
}

} // namespace

std::optional<Cell> nearestFloor(const Level& level, Cell cell, const std::function<bool(Cell)>& suits)
{
    const Cell centre = clampedToGrid(level.grid, cell);
    for (int reach = 1;; reach *= 4) {
        const Area searched = Area::between(centre, centre).grown(reach).intersected(level.grid.area());
        std::optional<Cell> best;
        const auto distanceTo = [&](Cell other) { return std::abs(other.x - centre.x) + std::abs(other.y - centre.y); };
        forEachCell(searched, [&](Cell other) {
            if (level.tileAt(other).kind == TileKind::Floor && (!best || distanceTo(other) < distanceTo(*best))
                && (!suits || suits(other)))
                best = other;
        });
        if (best || searched.size() == level.grid.size() || searched.isEmpty())
            return best;
    }
}

Pose startAt(const Level& level, Cell cell)
{
    const int turn = gameOf(level).rules.breaksFacingEastOrWest ? 180 : 90;
    Pose start{centreOf(cell)};
    int longest = 0;
    for (int angle = 90; angle <= 360; angle += turn) {
        const Cell step = cellAt(directionOf(angle));
        int walk = 1;
        for (Cell ahead = cell + step; level.tileAt(ahead).isWalkable(); ahead = ahead + step)
            ++walk;
        if (std::exchange(longest, std::max(longest, walk)) < walk)
            start.angle = angle % 360;
    }
    return start;
}

TileIndex ensureOrdinaryTile(Level& level, TileKind kind)
{
    const TileIndex first = ensureTileOfKind(level, kind);
    if (isOrdinary(level.tile(first)))
        return first;
    const auto found =
        std::ranges::find_if(*level.tiles, [&](const Tile& tile) { return tile.kind == kind && isOrdinary(tile); });
    if (found != level.tiles->end())
        return TileIndex(found - level.tiles->begin());
    if (std::ssize(*level.tiles) >= kMaxTiles)
        return first;
    return addTile(level, {.symbol = 0, .kind = kind, .texture = level.tile(first).texture});
}

Level withCellsMade(Level level, std::span<const Cell> cells, TileKind kind)
{
    const Level before = level;
    const TileIndex plain = ensureOrdinaryTile(level, kind);
    for (const Cell cell : cells)
        level.grid.set(cell, neighbourOfKind(level, cell, kind).value_or(plain));
    return withStrandedMoved(std::move(level), [&](Cell cell) { return before.tileAt(cell).isWalkable(); });
}

Mend mendByMaking(Phrase title, std::vector<Cell> cells, TileKind kind)
{
    return {std::move(title), [cells = Shared(std::move(cells)), kind](Level level) {
                return withCellsMade(std::move(level), *cells, kind);
            }};
}

Level withPassageDug(Level level, std::span<const Cell> cells, TileIndex floor, TileIndex wall)
{
    for (const Cell cell : cells) {
        if (const Tile& tile = level.tileAt(cell);
            !tile.isWalkable() || (tile.kind == TileKind::Floor && !isOrdinary(tile)))
            level.grid.set(cell, floor);
        forEachCell(Area::between(cell, cell).grown(1), [&](Cell near) {
            if (level.tileAt(near).kind == TileKind::Void)
                level.grid.set(near, wall);
        });
    }
    return level;
}

Level withTilesReplaced(Level level, const TileMask& mask, TileIndex tile)
{
    const CellSet cells = cellsMatching(level.grid, mask, level.grid.area());
    return painted(std::move(level), cells, tile);
}

Level withStrandedMoved(Level level, const std::function<bool(Cell)>& matches)
{
    const auto isStranded = [&](Vec2 position) {
        return !level.tileAt(standingCell(level, position)).isWalkable() && matches(cellAt(position));
    };
    if (level.player && isStranded(level.player->position)) {
        if (const auto floor = nearestFloor(level, cellAt(level.player->position)))
            level.player->position = centreOf(*floor);
    }

    // One search may read the whole grid, so after a few it is cheaper to do that once.
    constexpr int kMostSearches = 8;
    int searches = 0;
    std::optional<FloorFinder> finder;
    for (std::size_t i = 0; i < level.sprites->size(); ++i) {
        const Vec2 position = (*level.sprites)[i].position;
        if (!isStranded(position))
            continue;
        if (++searches == kMostSearches)
            finder.emplace(level);
        const Cell cell = clampedToGrid(level.grid, cellAt(position));
        const auto floor = finder ? finder->nearestTo(cell) : nearestFloor(level, cell);
        if (!floor)
            break;
        level.sprites.edit()[i].position = centreOf(*floor);
    }
    return level;
}

} // namespace raywright
