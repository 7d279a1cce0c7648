#include "engine/checks/barriers.h"
#include "engine/checks/check.h"

#include <span>
#include <utility>
#include <vector>

namespace raywright {
namespace {

/// For a pit that is too small for steps: its floor comes up to the rim.
std::optional<Mend> mendByFillingPit(const Inspection& inspection, const std::vector<Cell>& cells, Cell rim)
{
    constexpr std::size_t kLargestFilled = 16;
    if (cells.size() > kLargestFilled || !inspection.game.draws.heights)
        return std::nullopt;
    const Footings& footings = inspection.footings;
    const double height = footings.roomAt(rim).floor;
    std::vector<CellHeight> heights;
    for (const Cell cell : cells) {
        if (!inspection.level.tileAt(cell).isWalkable() || !footings.fitsIn({height, footings.roomAt(cell).ceiling}))
            return std::nullopt;
        heights.push_back({cell, height});
    }
    return mendBySettingHeights(phrase("Fill the pit"), Plane::Floor, std::move(heights));
}

Problem pitProblem(const Inspection& inspection, std::span<const int> pit)
{
    Barriers barriers;
    for (const int index : pit)
        barriers.addWaysOutOf(inspection, index);
    Problem problem{.code = "pit",
                    .message = phrase("the player can drop in here, but cannot get back; add a way out"),
                    .cells = inspection.survey.cellsOf(pit)};
    if (barriers.isEmpty() || barriers.least().kind != Barrier::Kind::Ledge)
        return problem;
    const Barrier& lowest = barriers.least();
    problem.message = phrase("the player can drop in here, but cannot get back: the lowest ledge is %1 high, and the "
                             "highest step is %2; add steps",
                             spelledHeight(lowest.size), spelledHeight(inspection.game.movement.stepHeight));
    std::erase(problem.cells, lowest.from);
    problem.cells.insert(problem.cells.begin(), lowest.from);
    problem.mend = barriers.mendByStairs(inspection);
    if (!problem.mend)
        problem.mend = mendByFillingPit(inspection, problem.cells, lowest.to);
    return problem;
}

} // namespace

Problems checkPits(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    if (survey.isFlat())
        return {};
    const std::vector<int> trapped = survey.where([&](int index) { return survey.isTrapped(index); });
    const Causes pits = causesOf(survey, trapped, survey.sides(), inspection.stop);
    Problems problems;
    for (const std::vector<int>& pit : pits.listed)
        problems.push_back(pitProblem(inspection, pit));
    if (!pits.rest.empty()) {
        problems.push_back({.code = "pit",
                            .message = phrase("the player cannot get back from still more pits; add steps"),
                            .cells = survey.cellsOf(pits.rest)});
    }
    return problems;
}

} // namespace raywright
