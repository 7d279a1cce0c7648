#include "engine/generate/generator.h"

#include "engine/games/game.h"
#include "engine/level/palette.h"

namespace raywright {

// Each is defined in the file of its name.
void drawCave(Pattern& pattern, Dice& dice, const RoomPlan& rooms);
void drawMaze(Pattern& pattern, Dice& dice, const RoomPlan& rooms);
void drawRooms(Pattern& pattern, Dice& dice, const RoomPlan& rooms);

std::span<const Generator> generators()
{
    static constexpr std::array table{
        Generator{"maze", "Maze", "brick", drawMaze},
        Generator{"rooms", "Rooms and corridors", "stone", drawRooms, true},
        Generator{"cave", "Cave", "rock", drawCave},
    };
    return table;
}

const Generator* findGenerator(std::string_view name)
{
    const auto found = std::ranges::find(generators(), name, &Generator::name);
    return found == generators().end() ? nullptr : &*found;
}

Level starterPalette(const Generator& generator, Level starter)
{
    // The generator's wall comes first in the palette, so that it is wall 1 in every game.
    std::vector<Tile>& tiles = starter.tiles.edit();
    Tile& first = tiles[ensureTileOfKind(starter, TileKind::Wall)];
    if (!gameOf(starter).rules.hasOneWall && first.surfaceOf(Face::North) == first.surfaceOf(Face::South)) {
        Tile own = builtinTile(generator.wall, TileKind::Wall);
        const auto listed = std::ranges::find(tiles, own.texture, &Tile::texture);
        Tile& other = listed == tiles.end() ? own : *listed;
        std::swap(first.name, other.name);
        std::swap(first.texture, other.texture);
    }
    return starter;
}

Level paletteOf(const Level& level, const std::string& game)
{
    Level palette{.game = game,
                  .gameOverrides = game == level.game ? level.gameOverrides : Properties(),
                  .floor = level.floor,
                  .ceiling = level.ceiling,
                  .sky = level.sky,
                  .step = level.step,
                  .ambient = level.ambient,
                  .fog = level.fog,
                  .tiles = level.tiles,
                  .spriteTypes = level.spriteTypes,
                  .layers = level.layers};
    for (Layer& layer : palette.layers)
        layer.cells = {};
    return palette;
}

Generated newGenerated(const Level& palette, Size size, const Recipe& recipe)
{
    Level level = paletteOf(palette, palette.game);
    level.grid = Grid(size);
    for (Layer& layer : level.layers)
        layer.cells = level.grid;
    const CellSet everywhere(level.grid.area());
    return withGenerated(std::move(level), everywhere, recipe);
}

} // namespace raywright
