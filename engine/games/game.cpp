#include "engine/games/game.h"

#include "engine/level/palette.h"
#include "engine/table_entry.h"

#include <algorithm>

namespace raywright {

using MakeGame = Game();

std::span<const Game> games()
{
    static const std::vector<Game> table{
        RAYWRIGHT_ENTRY(MakeGame, raywrightGame)(), RAYWRIGHT_ENTRY(MakeGame, cub3dGame)(),
        RAYWRIGHT_ENTRY(MakeGame, cub3d2020Game)(), RAYWRIGHT_ENTRY(MakeGame, cub3dBonusGame)(),
        RAYWRIGHT_ENTRY(MakeGame, lodevGame)(),     RAYWRIGHT_ENTRY(MakeGame, tinyraycasterGame)(),
        RAYWRIGHT_ENTRY(MakeGame, sysprog21Game)(), RAYWRIGHT_ENTRY(MakeGame, boreskovGame)(),
        RAYWRIGHT_ENTRY(MakeGame, genericGame)(),
    };
    return table;
}

const Game* findGame(std::string_view name)
{
    const auto found = std::ranges::find(games(), name, &Game::name);
    return found == games().end() ? nullptr : &*found;
}

Game gameOf(const Level& level)
{
    const Game* named = findGame(level.game);
    Game game = named ? *named : games().front();
    for (const auto& [key, value] : level.gameOverrides) {
        if (const GameSetting* setting = findGameSetting(key); setting && setting->accepts(value))
            setting->set(game, value);
    }
    return game;
}

Level newLevelFor(const std::string& game)
{
    const Starter starter = gameOf({.game = game}).starter;
    Level level = newLevel(starter.size, starter);
    level.game = game;
    if (gameOf(level).standardSymbols.find('0') != std::u32string::npos)
        level.tiles.edit()[ensureTileOfKind(level, TileKind::Floor)].symbol = '0';
    return level;
}

Size frameWithin(const Game& game, Size room)
{
    const double scale = std::min(double(std::min(room.width, kMaxFrameSide)) / game.size.width,
                                  double(std::min(room.height, kMaxFrameSide)) / game.size.height);
    const auto scaled = [&](int side) { return std::max(1, int(std::lround(side * scale))); };
    return {scaled(game.size.width), scaled(game.size.height)};
}

} // namespace raywright
