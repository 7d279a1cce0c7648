#include "editor/formats/json/json_needs.h"

#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/surface_text.h"
#include "engine/level/palette.h"

#include <set>

namespace raywright {
namespace {

void dropStandInTiles(Level& level)
{
    const std::vector<std::int64_t> counts = tileCounts(level);
    const std::vector<int> numbers = numbersOfTiles(level);
    for (std::size_t i = 0; Tile & tile : level.tiles.edit()) {
        Tile plain = tile;
        plain.name.clear();
        plain.texture = tileOfNumber(numbers[i]).texture;
        if (counts[i] == 0 || (isStandIn(tile.texture) && isImpliedByNumber(plain)))
            tile = tileOfNumber(numbers[i]);
        ++i;
    }
}

void dropStandInTypes(Level& level)
{
    std::set<std::string_view> used;
    for (const Sprite& sprite : *level.sprites)
        used.insert(sprite.type);
    std::erase_if(level.spriteTypes.edit(), [&](const SpriteType& type) {
        const SpriteType plain{.name = type.name, .texture = type.texture, .symbol = type.symbol};
        return !used.contains(type.name) || (isStandIn(type.texture) && type == plain);
    });
}

} // namespace

bool isImpliedByNumber(const Tile& tile)
{
    Tile implied = tileOfNumber(tile.kind == TileKind::Void ? kVoidNumber : tile.id);
    implied.symbol = tile.symbol;
    implied.isGuessed = tile.isGuessed;
    return tile == implied;
}

bool isOnlyRows(const Level& level)
{
    return level == Level{.game = level.game, .grid = level.grid, .tiles = level.tiles}
           && std::ranges::all_of(*level.tiles, isImpliedByNumber);
}

Level neededIn(const Node& root, const Level& inFile, Level level)
{
    const auto keepUnless = [&](bool isNeeded, std::string_view key, auto field) {
        if (!isNeeded && !root.find(key))
            level.*field = inFile.*field;
    };
    keepUnless(false, "name", &Level::name);
    keepUnless(false, "game", &Level::game);
    keepUnless(false, "game_settings", &Level::gameOverrides);
    keepUnless(false, "bookmarks", &Level::bookmarks);
    keepUnless(!isStandIn(level.floor), "floor", &Level::floor);
    keepUnless(!isStandIn(level.ceiling), "ceiling", &Level::ceiling);
    // A table that must be written at all is written whole.
    Level bare = level;
    dropStandInTiles(bare);
    dropStandInTypes(bare);
    // A storey names its walls by their symbols.
    if (!root.find("tiles") && !layerOfRole(level, kStoreyRole) && std::ranges::all_of(*bare.tiles, isImpliedByNumber))
        level.tiles = bare.tiles;
    if (!root.find("sprite_types") && bare.spriteTypes->empty())
        level.spriteTypes = bare.spriteTypes;
    return level;
}

} // namespace raywright
