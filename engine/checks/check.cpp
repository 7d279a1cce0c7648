#include "engine/checks/check.h"

#include "engine/checks/mends.h"

#include <algorithm>

namespace raywright {

// Each is defined in the file of its name.
Problems checkDiagonalGaps(const Inspection& inspection);
Problems checkDoors(const Inspection& inspection);
Problems checkLeaks(const Inspection& inspection);
Problems checkPackedColumns(const Inspection& inspection);
Problems checkPlayer(const Inspection& inspection);
Problems checkPlayerRange(const Inspection& inspection);
Problems checkRooms(const Inspection& inspection);
Problems checkSightRange(const Inspection& inspection);
Problems checkSize(const Inspection& inspection);
Problems checkSprites(const Inspection& inspection);
Problems checkSymbols(const Inspection& inspection);
Problems checkWallCount(const Inspection& inspection);

Problems problemsOf(const Level& level, const std::stop_token& stop)
{
    return problemsOf(level, gameOf(level).rules, stop);
}

Problems problemsOf(const Level& level, const GameRules& rules, const std::stop_token& stop)
{
    constexpr std::array<Check, 12> table{
        checkPlayer, checkLeaks,        checkSymbols, checkSize,      checkPackedColumns, checkSprites,
        checkRooms,  checkDiagonalGaps, checkDoors,   checkWallCount, checkPlayerRange,   checkSightRange,
    };
    const Game game = gameOf(level);
    const Inspection inspection{level, game, rules, Survey(level, game.movement, stop), stop};
    Problems problems;
    for (const Check check : table) {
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
    const TileMask wanted = maskOfTiles(level, matches);
    std::vector<int> found;
    if (std::ranges::count(wanted, 1) == 0)
        return found;
    std::vector<TileIndex> row(level.grid.width());
    for (int y = 0; y < level.grid.height() && found.size() < kMaxProblemCells; ++y) {
        level.grid.readRow({0, y}, row);
        for (int x = 0; x < std::ssize(row); ++x) {
            if (wanted[row[x]])
                found.push_back(inspection.survey.indexOf({x, y}));
        }
    }
    return found;
}

} // namespace raywright
