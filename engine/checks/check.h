#pragma once

#include "engine/checks/problem.h"
#include "engine/checks/survey.h"
#include "engine/games/game.h"
#include "engine/play/footing.h"

namespace raywright {

/// What every check is given.
struct Inspection {
    const Level& level;
    Game game;
    GameRules rules;
    Footings footings;
    Survey survey;
    std::stop_token stop;
};

Inspection inspectionOf(const Level& level, const GameRules& rules, const std::stop_token& stop);

/// Every problem of a level by its game's rules, errors first. Time and memory are linear in its cells. Once `stop` is
/// requested it returns soon, and what it returns means nothing.
Problems problemsOf(const Level& level, const std::stop_token& stop = {});
/// The same by other rules, for a game that loads more from one kind of file than from another.
Problems problemsOf(const Level& level, const GameRules& rules, const std::stop_token& stop = {});

/// The first of the columns that a packed map leaves open: 1 where an export would drop a west column of wall, or 0.
int firstOpenColumn(const Survey& survey);

/// Whether a wall or a door does not show above its own floor.
bool isBuriedWall(const Footings& footings, Cell cell);

/// The indexes of the first kMaxProblemCells cells whose tile matches, in reading order.
std::vector<int> indexesOfTiles(const Inspection& inspection, const std::function<bool(const Tile&)>& matches);

} // namespace raywright
