#include "engine/checks/check.h"
#include "engine/checks/mends.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

Problem looseDoorProblem(const Survey& survey, Phrase message, std::span<const int> doors)
{
    const std::vector<Cell> cells = survey.cellsOf(doors);
    return {.code = "loose-door",
            .message = std::move(message),
            .cells = cells,
            .mend = mendByMaking(phrase("Replace with floor"), cells, TileKind::Floor)};
}

Problems doorsOfGameWithout(const Inspection& inspection)
{
    // A guessed door may be anything, and is reported as a symbol.
    const auto isKnownDoor = [](const Tile& tile) { return tile.kind == TileKind::Door && !tile.isGuessed; };
    const std::vector<int> doors = indexesOfTiles(inspection, isKnownDoor);
    if (doors.empty())
        return {};
    const auto remove = [isKnownDoor](Level level) {
        const TileIndex floor = ensureTileOfKind(level, TileKind::Floor);
        const TileMask mask = maskOfTiles(level, isKnownDoor);
        return withTilesReplaced(std::move(level), mask, floor);
    };
    return {{.code = "no-doors",
             .message = phrase("this game has no doors; use wall or floor"),
             .cells = inspection.survey.cellsOf(doors),
             .mend = Mend{phrase("Replace with floor"), remove}}};
}

} // namespace

Problems checkDoors(const Inspection& inspection)
{
    if (!inspection.rules.hasDoors)
        return doorsOfGameWithout(inspection);

    // A wide door is a row of leaves, each held by the next.
    const Survey& survey = inspection.survey;
    const auto holds = [&](int index) { return survey.isWall(index) || survey.kindAt(index) == TileKind::Door; };
    const std::vector<int> loose = survey.where([&](int door) {
        return survey.kindAt(door) == TileKind::Door && std::ranges::none_of(survey.sides(), [&](int step) {
                   return holds(door - step) && holds(door + step);
               });
    });
    const Causes causes = causesOf(survey, loose, survey.sides(), inspection.stop);
    Problems problems;
    for (const std::vector<int>& cause : causes.listed) {
        problems.push_back(looseDoorProblem(
            survey, phrase("this door does not stand between two walls; add them, or remove it"), cause));
    }
    if (!causes.rest.empty()) {
        problems.push_back(
            looseDoorProblem(survey, phrase("still more doors do not stand between two walls"), causes.rest));
    }
    return problems;
}

} // namespace raywright
