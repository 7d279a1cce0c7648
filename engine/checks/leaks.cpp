#include "engine/checks/check.h"
#include "engine/checks/mends.h"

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

} // namespace

Problems checkLeaks(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    std::vector<int> exposed =
        survey.where([&](int index) { return !survey.isJoined(index) && survey.isExposed(index); });
    exposed.insert(exposed.begin(), survey.leaks().begin(), survey.leaks().end());
    const Causes gaps = causesOf(survey, exposed, survey.around(), inspection.stop);

    Problems problems;
    for (const std::vector<int>& gap : gaps.listed) {
        Problem& leak = problems.emplace_back(leakOf(inspection, gap));
        if (survey.isJoined(gap.front()))
            leak.path = survey.pathTo(gap.front());
    }
    if (!gaps.rest.empty()) {
        Problem& others = problems.emplace_back(leakOf(inspection, gaps.rest));
        others.message = phrase("the map is open in still more places; close them with walls");
        others.mend->title = phrase("Close them all");
    }
    return problems;
}

} // namespace raywright
