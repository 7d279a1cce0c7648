#include "editor/formats/common/default_tiles.h"

#include <set>

namespace raywright {

std::optional<Tile> defaultTile(char32_t symbol)
{
    constexpr std::u32string_view kWalls = U"123456789#";
    constexpr std::array kTextures{"brick", "stone",  "blue-stone", "mossy-stone", "planks",
                                   "metal", "marble", "sandstone",  "rock",        "stone"};
    if (symbol == '.' || symbol == '0')
        return Tile{.symbol = symbol, .kind = TileKind::Floor};
    const std::size_t wall = kWalls.find(symbol);
    if (wall == std::u32string_view::npos)
        return std::nullopt;
    return Tile{.symbol = symbol, .kind = TileKind::Wall, .texture = Surface::ofBuiltin(kTextures[wall])};
}

Tile guessedTile(char32_t symbol)
{
    const bool isDoor = symbol == 'D' || symbol == 'd';
    Tile tile = defaultTile(symbol).value_or(Tile{.symbol = symbol,
                                                  .kind = isDoor ? TileKind::Door : TileKind::Wall,
                                                  .texture = Surface::ofBuiltin(isDoor ? "door" : "metal")});
    tile.isGuessed = true;
    return tile;
}

bool mayShareNumber(const Tile& tile)
{
    return tile.texture.flips != Flips();
}

void numberTiles(std::vector<Tile>& tiles)
{
    std::set<int> taken;
    for (const Tile& tile : tiles)
        taken.insert(mayShareNumber(tile) ? 0 : tile.id);
    for (Tile& tile : tiles) {
        const int digit = int(tile.symbol - '0');
        if (tile.isWallOrDoor() && tile.id == 0 && digit >= 1 && digit <= 9 && taken.insert(digit).second)
            tile.id = digit;
    }
    for (const Tile& tile : tiles)
        taken.insert(tile.id);
    int lowest = 1;
    for (Tile& tile : tiles) {
        if (!tile.isWallOrDoor() || tile.id != 0)
            continue;
        while (!taken.insert(lowest).second)
            ++lowest;
        tile.id = lowest;
    }
}

} // namespace raywright
