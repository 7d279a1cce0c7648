#include "editor/document/wall_heights.h"

#include "engine/level/limits.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"
#include "engine/level/shelf.h"
#include "engine/level/wall_names.h"
#include "engine/world/relief.h"

#include <algorithm>
#include <map>

namespace raywright {
namespace {

/// What some cells are to become.
struct WantedWall {
    TileIndex tile = kVoid;
    double top = 0;
    /// A tile with no height of its own would have that top there.
    bool isUsual = false;

    auto operator<=>(const WantedWall&) const = default;
};

/// The name that a tile shares with its variants.
std::string familyName(const Tile& tile)
{
    if (!tile.name.empty())
        return nameWithoutHeight(tile);
    return (tile.kind == TileKind::Door ? "Door " : "Wall ") + QString::fromUcs4(&tile.symbol, 1).toStdString();
}

bool isOfFamily(Tile tile, const Tile& other)
{
    const bool hasName = familyName(tile) == familyName(other);
    tile.symbol = other.symbol;
    tile.id = other.id;
    tile.name = other.name;
    tile.height = other.height;
    tile.isGuessed = other.isGuessed;
    return hasName && tile == other;
}

TileIndex ensureVariant(Level& level, Tile tile, const WantedWall& wanted)
{
    const auto withHeight = [&](std::optional<double> height) {
        return std::ranges::find_if(*level.tiles,
                                    [&](const Tile& own) { return own.height == height && isOfFamily(own, tile); });
    };
    auto found = wanted.isUsual ? withHeight(std::nullopt) : level.tiles->end();
    if (found == level.tiles->end())
        found = withHeight(wanted.top);
    if (found != level.tiles->end())
        return TileIndex(found - level.tiles->begin());

    const bool isRenewed =
        std::ranges::none_of(*level.tiles, [&](const Tile& own) { return *own.identity == *tile.identity; });
    tile.name = familyName(tile) + variantSuffix(wanted.top);
    tile.height = wanted.top;
    tile.isGuessed = false;
    const TileIndex added = addTile(level, tile);
    if (isRenewed)
        level.tiles.edit().back().identity = tile.identity;
    return added;
}

} // namespace

QString heightText(double height)
{
    return QString::number(tidied(height) + 0.0, 'g', 7);
}

Level withWallTops(Level level, const Game& game, const CellSet& cells,
                   const std::function<std::optional<double>(Cell)>& topAt)
{
    const Level before = level;
    Level plain = level;
    for (Tile& tile : plain.tiles.edit())
        tile.height.reset();
    const Relief now(before, game);
    const Relief usual(plain, game);
    std::map<WantedWall, std::vector<CellSet::Run>> groups;
    forEachCell(cells, [&](Cell cell) {
        const auto asked = before.tileAt(cell).isWallOrDoor() ? topAt(cell) : std::nullopt;
        const double top = tidied(std::clamp(asked.value_or(0), -kMaxHeight, kMaxHeight));
        if (asked && top != now.wallTopAt(cell))
            groups[{before.grid.at(cell), top, top == usual.wallTopAt(cell)}].push_back({cell.y, cell.x, cell.x + 1});
    });
    if (groups.empty() || std::ssize(*level.tiles) + std::ssize(groups) > kMaxTiles)
        return level;

    // The variants that these cells give up go first, so that the new ones get their symbols and numbers.
    std::vector<std::int64_t> counts = useCounts(level, {});
    std::vector<int> unused;
    for (const auto& [wanted, runs] : groups) {
        counts[wanted.tile] -= std::ssize(runs);
        if (counts[wanted.tile] == 0 && isVariant(before.tile(wanted.tile)))
            unused.push_back(wanted.tile);
    }
    if (!unused.empty())
        level = withoutItems(std::move(level), {}, unused);
    for (const auto& [wanted, runs] : groups) {
        const TileIndex variant = ensureVariant(level, before.tile(wanted.tile), wanted);
        level = painted(std::move(level), CellSet(runs), variant);
    }
    return level;
}

void setWallHeight(Tile& tile, std::optional<double> height)
{
    if (isVariant(tile))
        tile.name = familyName(tile) + (height ? variantSuffix(*height) : "");
    tile.height = height;
}

Level withoutSpentVariants(Level level, const Level& before, std::span<const Tile> kept)
{
    if (std::ranges::none_of(*level.tiles, isVariant)
        || (level.grid.isSameAs(before.grid) && level.layers == before.layers))
        return level;
    const std::vector<std::int64_t> counts = useCounts(level, {});
    std::vector<std::int64_t> oldCounts;
    std::vector<int> spent;
    for (int index = 1; index < std::ssize(counts); ++index) {
        const Tile& tile = level.tile(TileIndex(index));
        const auto isIt = [&](const Tile& other) { return *other.identity == *tile.identity; };
        if (counts[index] > 0 || !isVariant(tile) || std::ranges::any_of(kept, isIt))
            continue;
        if (oldCounts.empty())
            oldCounts = useCounts(before, {});
        const auto old = std::ranges::find_if(*before.tiles, isIt);
        if (old != before.tiles->end() && oldCounts[old - before.tiles->begin()] > 0)
            spent.push_back(index);
    }
    return spent.empty() ? level : withoutItems(std::move(level), {}, spent);
}

} // namespace raywright
