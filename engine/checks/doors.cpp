#include "engine/checks/check.h"
#include "engine/checks/mends.h"

namespace raywright {
namespace {

Problem doorProblem(const Survey& survey, std::string_view code, Phrase message, std::span<const int> doors)
{
    const std::vector<Cell> cells = survey.cellsOf(doors);
    return {.code = code,
            .message = std::move(message),
            .cells = cells,
            .mend = mendByMaking(phrase("Replace with floor"), cells, TileKind::Floor)};
}

} // namespace

Problems checkDoors(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    // A guessed door may be anything, and is reported as a symbol.
    const auto doors = indexesOfTiles(inspection, [&](const Tile& tile) {
        return tile.kind == TileKind::Door && (inspection.rules.hasDoors || !tile.isGuessed);
    });
    if (!doors.empty() && !inspection.rules.hasDoors)
        return {doorProblem(survey, "no-doors", phrase("this game has no doors; use wall or floor"), doors)};

    // A wide door is a row of leaves, each held by the next.
    const auto holds = [&](int index) { return survey.isWall(index) || survey.kindAt(index) == TileKind::Door; };
    std::vector<int> loose;
    std::ranges::copy_if(doors, std::back_inserter(loose), [&](int door) {
        return std::ranges::none_of(survey.sides(), [&](int step) { return holds(door - step) && holds(door + step); });
    });
    const Causes causes = causesOf(survey, loose, survey.sides(), inspection.stop);
    Problems problems;
    for (const std::vector<int>& cause : causes.listed) {
        problems.push_back(doorProblem(
            survey, "loose-door", phrase("this door does not stand between two walls; add them, or remove it"), cause));
    }
    if (!causes.rest.empty()) {
        problems.push_back(
            doorProblem(survey, "loose-door", phrase("still more doors do not stand between two walls"), causes.rest));
    }
    return problems;
}

} // namespace raywright
