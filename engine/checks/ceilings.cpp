#include "engine/checks/barriers.h"
#include "engine/checks/check.h"
#include "engine/level/limits.h"

#include <span>
#include <utility>
#include <vector>

namespace raywright {
namespace {

Problem sunkenCeilingProblem(const Inspection& inspection, Phrase message, std::span<const int> indexes)
{
    Problem problem{
        .code = "ceiling-under-floor", .message = std::move(message), .cells = inspection.survey.cellsOf(indexes)};
    std::vector<CellHeight> heights;
    for (const Cell cell : problem.cells) {
        heights.push_back({cell, tidied(inspection.footings.roomAt(cell).floor + 1)});
        if (heights.back().height > kMaxHeight)
            return problem;
    }
    problem.mend = mendBySettingHeights(phrase("Raise the ceiling"), Plane::Ceiling, std::move(heights));
    return problem;
}

} // namespace

Problems checkCeilings(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    if (survey.isFlat())
        return {};
    const auto roomAt = [&](int index) { return inspection.footings.roomAt(survey.cellOf(index)); };
    const std::vector<int> shut = survey.where(
        [&](int index) { return survey.isOpen(index) && !survey.hasHeadroom(index) && !roomAt(index).isOpen(); });
    const Causes causes = causesOf(survey, shut, survey.sides(), inspection.stop);
    Problems problems;
    for (const std::vector<int>& cause : causes.listed) {
        const Room room = roomAt(cause.front());
        const Phrase message = phrase(
            "the ceiling here is at height %1, which is not above the floor at %2; raise it, or make this a wall",
            spelledHeight(room.ceiling), spelledHeight(room.floor));
        problems.push_back(sunkenCeilingProblem(inspection, message, cause));
    }
    if (!causes.rest.empty())
        problems.push_back(
            sunkenCeilingProblem(inspection, phrase("still more ceilings are not above their floors"), causes.rest));
    return problems;
}

} // namespace raywright
