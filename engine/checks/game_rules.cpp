#include "engine/checks/game_rules.h"

#include <map>

namespace raywright {

GameRules rulesOf(const Level& level)
{
    static const std::map<std::string_view, GameRules> table{
        {"cub3d", {.closesEveryRoom = true, .hasOneWall = true}},
        {"cub3d-2020", {.closesEveryRoom = true, .hasOneWall = true}},
        {"cub3d-bonus", {.closesEveryRoom = true, .hasOwnSymbols = true, .hasDoors = true}},
        {"lodev", {.shippedTextures = 8}},
        {"tinyraycaster", {.shippedTextures = 6, .highestWall = 10}},
        {"sysprog21",
         {.hasOneWall = true,
          .leastSide = 5,
          .mostSide = 64,
          .packedSide = 32,
          .clampsPlayer = true,
          .breaksFacingEastOrWest = true}},
        {"boreskov", {}},
    };
    const auto found = table.find(level.game);
    GameRules rules = found == table.end() ? GameRules{.hasDoors = true} : found->second;
    if (level.origin->format == "ray")
        rules.packedSide = 0;
    if (rules.packedSide > 0 && isFromGameSource(level)) {
        rules.leastSide = 0;
        rules.mostSide = rules.packedSide;
    }
    rules.mayLackPlayer = isFromGameSource(level) || level.origin->format == "csv" || level.origin->format == "text";
    return rules;
}

bool isFromGameSource(const Level& level)
{
    return level.origin->format == level.game;
}

} // namespace raywright
