#include "editor/document/game_start.h"

#include "editor/formats/cub/cub_document.h"
#include "editor/syntax/text.h"
#include "engine/games/game.h"
#include "engine/level/new_level.h"

namespace raywright {
namespace {

struct GameStart {
    const char* format = "level";
    Size size = kNewLevelSize;
    Starter starter;
};

Starter bareStarter(Starter starter, bool hasDoor = false)
{
    starter.hasDoor = hasDoor;
    starter.hasSolidSprites = starter.hasTexturedFloors = false;
    return starter;
}

GameStart startOfGame(const std::string& game)
{
    // Fewer walls than the game can number, which leaves room for the user's own.
    static const std::map<std::string_view, GameStart> table{
        {"cub3d", {"cub", kNewLevelSize, bareStarter({.walls = 1, .sprites = 0, .hasFaces = true})}},
        {"cub3d-2020", {"cub", kNewLevelSize, bareStarter({.walls = 1, .sprites = 1, .hasFaces = true})}},
        {"cub3d-bonus", {"cub", kNewLevelSize, bareStarter({.walls = 1, .sprites = 4, .hasFaces = true}, true)}},
        {"lodev", {"lodev", {24, 24}, bareStarter({.walls = 4, .sprites = 3})}},
        {"tinyraycaster", {"tinyraycaster", {16, 16}, bareStarter({.walls = 2, .sprites = 2})}},
        // It goes wrong when the player starts facing east or west, and keeps them out of the last row and column.
        {"sysprog21",
         {"ray", kNewLevelSize,
          bareStarter({.walls = 1, .sprites = 0, .wall = kRayWallTexture, .facing = 270, .farBorder = 2})}},
        {"boreskov", {"boreskov", {52, 9}, bareStarter({.walls = 1, .sprites = 0})}},
    };
    return table.contains(game) ? table.at(game) : GameStart();
}

} // namespace

const Format& formatOfGame(const std::string& game)
{
    return *findFormat(startOfGame(game).format);
}

std::string gameOfFormat(const Format& format)
{
    const auto found = std::ranges::find_if(games(), [&](const Game& game) {
        return stringOf(game.name) == format.name || &formatOfGame(game.name) == &format;
    });
    return (found == games().end() ? games().front() : *found).name;
}

Level newLevelFor(const std::string& game)
{
    const GameStart start = startOfGame(game);
    Level level = newLevel(start.size, start.starter);
    level.game = game;
    return level;
}

} // namespace raywright
