#include "engine/checks/barriers.h"
#include "engine/checks/check.h"
#include "engine/checks/mends.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/level/wall_names.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

namespace raywright {
namespace {

bool isBetweenWalls(const Level& level, Cell cell)
{
    const auto isWall = [&](Face face) { return level.tileAt(neighbourOf(cell, face)).kind == TileKind::Wall; };
    return (isWall(Face::North) && isWall(Face::South)) || (isWall(Face::East) && isWall(Face::West));
}

/// A hole in a wall is filled where it is. Elsewhere the wall goes on the void, so that no floor is lost.
Level withGapClosed(Level level, const std::vector<Cell>& gap)
{
    const Area inner = level.grid.area().grown(-1);
    const auto isVoid = [&](Cell cell) { return level.tileAt(cell).kind == TileKind::Void; };
    std::vector<Cell> walls;
    std::vector<Cell> voids;
    for (const Cell cell : gap) {
        voids.clear();
        forEachCell(Area::between(cell, cell).grown(1), [&](Cell near) {
            if (isVoid(near))
                voids.push_back(near);
        });
        const bool isHole = isBetweenWalls(level, cell) && voids.size() > 1 && gap.size() == 1;
        if (isHole || !inner.contains(cell))
            walls.push_back(cell);
        else
            walls.insert(walls.end(), voids.begin(), voids.end());
    }
    return withCellsMade(std::move(level), walls, TileKind::Wall);
}

/// The void of a gap, where it is only a few cells with floor on more sides than wall: a space typed for a 0.
std::vector<Cell> strayVoidOf(const Level& level, const std::vector<Cell>& gap)
{
    constexpr std::size_t kMostStray = 4;
    std::vector<Cell> cells = gap;
    int floorSides = 0;
    for (std::size_t i = 0; i < cells.size() && cells.size() <= gap.size() + kMostStray; ++i) {
        for (const Face face : {Face::North, Face::South, Face::East, Face::West}) {
            const Cell near = neighbourOf(cells[i], face);
            if (!level.grid.contains(near))
                return {};
            if (level.tileAt(near).kind != TileKind::Void)
                floorSides += i < gap.size() ? 0 : level.tileAt(near).isWalkable() ? 1 : -1;
            else if (std::find(cells.begin() + std::ssize(gap), cells.end(), near) == cells.end())
                cells.push_back(near);
        }
    }
    cells.erase(cells.begin(), cells.begin() + std::ssize(gap));
    return cells.size() <= kMostStray && floorSides >= 0 ? cells : std::vector<Cell>();
}

Problem leakOf(const Inspection& inspection, std::span<const int> gap)
{
    const Survey& survey = inspection.survey;
    const bool isJoined = survey.isJoined(gap.front());
    const bool isError = isJoined || !survey.start() || inspection.rules.closesEveryRoom;
    const Shared<std::vector<Cell>> cells = survey.cellsOf(gap);
    if (std::vector<Cell> stray = strayVoidOf(inspection.level, *cells); !stray.empty()) {
        return {.code = "open-map",
                .weight = isError ? Problem::Weight::Error : Problem::Weight::Warning,
                .message = phrase("the map is open: there is an empty cell inside a room"),
                .cells = *cells,
                .mend = mendByMaking(phrase("Make it floor"), std::move(stray), TileKind::Floor)};
    }
    return {.code = "open-map",
            .weight = isError ? Problem::Weight::Error : Problem::Weight::Warning,
            .message = isJoined ? phrase("the map is open: the player can walk out here; close the gap with a wall")
                                : phrase("the map is open: floor touches the outside; close the gap with a wall"),
            .cells = *cells,
            .mend = Mend{phrase("Close the gap"),
                         [cells](Level level) { return withGapClosed(std::move(level), *cells); }}};
}

/// Each cell gets a solid copy of its tile, with its top at least so high.
Level withWallsRaised(Level level, const std::vector<Cell>& cells, std::optional<double> top)
{
    std::map<TileIndex, TileIndex> copies;
    for (const Cell cell : cells) {
        const TileIndex old = level.grid.at(cell);
        if (!copies.contains(old) && std::ssize(*level.tiles) < kMaxTiles) {
            Tile tile = level.tile(old);
            tile.solid.reset();
            if (top > tile.height && !tile.name.empty())
                tile.name = nameWithoutHeight(tile) + variantSuffix(top.value_or(0));
            tile.height = std::max(tile.height, top);
            copies[old] = addTile(level, std::move(tile));
        }
        if (copies.contains(old))
            level.grid.set(cell, copies[old]);
    }
    return level;
}

/// Nothing where the game has no wall so high.
std::optional<Mend> mendByRaisingWalls(const Inspection& inspection, std::span<const int> gap)
{
    const Survey& survey = inspection.survey;
    const Footings& footings = inspection.footings;
    std::optional<double> top;
    for (const int index : footings.hasHeights() ? gap : std::span<const int>()) {
        for (const int step : survey.sides()) {
            if (!survey.isJoined(index + step))
                continue;
            const double reach = footings.roomAt(survey.cellOf(index + step)).floor + footings.movement().stepHeight;
            top = std::max(top.value_or(1), std::floor(reach) + 1);
        }
    }
    if (top && (*top > kMaxHeight || !inspection.game.draws.heights))
        return std::nullopt;
    const bool isCurtain = inspection.level.tileAt(survey.cellOf(gap.front())).solid == false;
    return Mend{isCurtain ? phrase("Make it solid") : phrase("Raise the wall"),
                [cells = Shared(survey.cellsOf(gap)), top](Level level) {
                    return withWallsRaised(std::move(level), *cells, top);
                }};
}

/// The player gets into the cells of a wall, and out on the other side.
Problem wallLeakOf(const Inspection& inspection, std::span<const int> gap)
{
    const Survey& survey = inspection.survey;
    const Cell first = survey.cellOf(gap.front());
    const Footing footing = inspection.footings.at(first);
    Problem leak{.code = "open-map", .weight = Problem::Weight::Error, .cells = survey.cellsOf(gap)};
    if (footing.panelsBlock) {
        leak.message = phrase("the map is open: the player can walk out past the end of a thin or diagonal wall; join "
                              "it to the next wall");
        return leak;
    }
    leak.message =
        inspection.level.tileAt(first).solid == false
            ? phrase("the map is open: this wall is not solid, so the player can walk out through it; make it solid")
            : phrase("the map is open: the player can get over this wall, whose top is at height %1; make it higher",
                     spelledHeight(footing.panels.count > 0 ? footing.panelTop : footing.room.floor));
    leak.mend = mendByRaisingWalls(inspection, gap);
    return leak;
}

using LeakOf = Problem(const Inspection& inspection, std::span<const int> gap);

Problems leaksAmong(const Inspection& inspection, std::span<const int> exposed, LeakOf& describe)
{
    const Survey& survey = inspection.survey;
    const Causes gaps = causesOf(survey, exposed, survey.around(), inspection.stop);
    Problems problems;
    for (const std::vector<int>& gap : gaps.listed) {
        Problem& leak = problems.emplace_back(describe(inspection, gap));
        if (survey.isJoined(gap.front()))
            leak.path = survey.pathOutAt(gap.front());
    }
    if (!gaps.rest.empty()) {
        Problem& others = problems.emplace_back(describe(inspection, gaps.rest));
        others.message = phrase("the map is open in still more places; close them with walls");
        if (others.mend)
            others.mend->title = phrase("Close them all");
    }
    return problems;
}

} // namespace

Problems checkLeaks(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    std::vector<int> floors;
    std::vector<int> walls;
    for (const int index : survey.leaks())
        (survey.isOpen(index) ? floors : walls).push_back(index);
    std::ranges::copy(survey.where([&](int index) { return !survey.isJoined(index) && survey.isExposed(index); }),
                      std::back_inserter(floors));
    // Beside a gap the player can step round a fence too, and that is no second cause.
    Problems problems = leaksAmong(inspection, floors, leakOf);
    if (!floors.empty() && survey.isJoined(floors.front()))
        std::erase_if(walls, [&](int index) { return inspection.footings.at(survey.cellOf(index)).panelsBlock; });
    std::ranges::move(leaksAmong(inspection, walls, wallLeakOf), std::back_inserter(problems));
    return problems;
}

} // namespace raywright
