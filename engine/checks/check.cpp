#include "engine/checks/check.h"

#include "engine/checks/mends.h"
#include "engine/table_entry.h"

#include <algorithm>

namespace raywright {

using Check = Problems(const Inspection& inspection);

Inspection inspectionOf(const Level& level, const GameRules& rules, const std::stop_token& stop)
{
    const Game game = gameOf(level);
    const Footings footings = footingsInUse(level, game);
    return {level, game, rules, footings, Survey(footings, stop), stop};
}

Problems problemsOf(const Level& level, const std::stop_token& stop)
{
    return problemsOf(level, gameOf(level).rules, stop);
}

Problems problemsOf(const Level& level, const GameRules& rules, const std::stop_token& stop)
{
    const std::array table{
        RAYWRIGHT_ENTRY(Check, checkPlayer),        RAYWRIGHT_ENTRY(Check, checkLeaks),
        RAYWRIGHT_ENTRY(Check, checkSymbols),       RAYWRIGHT_ENTRY(Check, checkSize),
        RAYWRIGHT_ENTRY(Check, checkPackedColumns), RAYWRIGHT_ENTRY(Check, checkSprites),
        RAYWRIGHT_ENTRY(Check, checkRooms),         RAYWRIGHT_ENTRY(Check, checkDiagonalGaps),
        RAYWRIGHT_ENTRY(Check, checkDoors),         RAYWRIGHT_ENTRY(Check, checkWallCount),
        RAYWRIGHT_ENTRY(Check, checkPlayerRange),   RAYWRIGHT_ENTRY(Check, checkSightRange),
        RAYWRIGHT_ENTRY(Check, checkPits),          RAYWRIGHT_ENTRY(Check, checkCeilings),
        RAYWRIGHT_ENTRY(Check, checkBuriedWalls),   RAYWRIGHT_ENTRY(Check, checkUndrawn),
    };
    const Inspection inspection = inspectionOf(level, rules, stop);
    Problems problems;
    for (Check* const check : table) {
        if (stop.stop_requested())
            return {};
        for (Problem& problem : check(inspection)) {
            problem.cells.resize(std::min(problem.cells.size(), kMaxProblemCells));
            problem.cells.shrink_to_fit();
            problems.push_back(std::move(problem));
        }
    }
    std::ranges::stable_sort(problems, {}, &Problem::weight);
    return problems;
}

std::vector<int> indexesOfTiles(const Inspection& inspection, const std::function<bool(const Tile&)>& matches)
{
    const Level& level = inspection.level;
    std::vector<int> found;
    for (const Cell cell : firstCellsMatching(level.grid, maskOfTiles(level, matches), kMaxProblemCells))
        found.push_back(inspection.survey.indexOf(cell));
    return found;
}

} // namespace raywright
