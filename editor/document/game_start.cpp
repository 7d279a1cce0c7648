#include "editor/document/game_start.h"

#include "engine/level/new_level.h"

namespace raywright {
namespace {

struct GameStart {
    const char* format = "level";
    Size size = kNewLevelSize;
    Starter starter;
};

GameStart startOfGame(const std::string& game)
{
    const auto plain = [](int walls, int sprites) {
        return Starter{.walls = walls, .sprites = sprites, .hasDoor = false, .hasTexturedFloors = false};
    };
    const auto cub = [](int sprites, bool hasDoor) {
        return Starter{
            .walls = 1, .sprites = sprites, .hasFaces = true, .hasDoor = hasDoor, .hasTexturedFloors = false};
    };
    static const std::map<std::string_view, GameStart> table{
        {"cub3d", {"cub", kNewLevelSize, cub(0, false)}},
        {"cub3d-2020", {"cub", kNewLevelSize, cub(1, false)}},
        {"cub3d-bonus", {"cub", kNewLevelSize, cub(4, true)}},
        {"lodev", {"lodev", {24, 24}, plain(8, 3)}},
        {"tinyraycaster", {"tinyraycaster", {16, 16}, plain(6, 4)}},
        // It goes wrong when the player starts facing east or west.
        {"sysprog21",
         {"ray",
          kNewLevelSize,
          {.walls = 1, .sprites = 0, .hasDoor = false, .hasTexturedFloors = false, .facing = 270}}},
        {"boreskov", {"boreskov", {52, 9}, plain(1, 0)}},
    };
    return table.contains(game) ? table.at(game) : GameStart();
}

} // namespace

const Format& formatOfGame(const std::string& game)
{
    return *findFormat(startOfGame(game).format);
}

Level newLevelFor(const std::string& game)
{
    const GameStart start = startOfGame(game);
    Level level = newLevel(start.size, start.starter);
    level.game = game;
    return level;
}

} // namespace raywright
