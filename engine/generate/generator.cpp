#include "engine/generate/generator.h"

#include "engine/games/game.h"
#include "engine/level/palette.h"

namespace raywright {

// Each is defined in the file of its name.
void drawCave(Pattern& pattern, Dice& dice);
void drawMaze(Pattern& pattern, Dice& dice);
void drawRooms(Pattern& pattern, Dice& dice);

std::span<const Generator> generators()
{
    static constexpr std::array table{
        Generator{"maze", "Maze", "brick", drawMaze},
        Generator{"rooms", "Rooms and corridors", "stone", drawRooms},
        Generator{"cave", "Cave", "rock", drawCave},
    };
    return table;
}

const Generator* findGenerator(std::string_view name)
{
    const auto found = std::ranges::find(generators(), name, &Generator::name);
    return found == generators().end() ? nullptr : &*found;
}

Level generatedLevel(const Generator& generator, Size size, std::uint64_t seed, Level level)
{
    level.player.reset();
    level.grid = Grid(size);
    // The generator's wall comes first in the palette, so that it is wall 1 in every game.
    std::vector<Tile>& tiles = level.tiles.edit();
    Tile& first = tiles[ensureTileOfKind(level, TileKind::Wall)];
    if (!gameOf(level).rules.hasOneWall && first.surfaceOf(Face::North) == first.surfaceOf(Face::South)) {
        Tile own = builtinTile(generator.wall, TileKind::Wall);
        const auto listed = std::ranges::find(tiles, own.texture, &Tile::texture);
        Tile& other = listed == tiles.end() ? own : *listed;
        std::swap(first.name, other.name);
        std::swap(first.texture, other.texture);
    }
    const CellSet everywhere(level.grid.area());
    return withGenerated(std::move(level), everywhere, {generator, seed});
}

} // namespace raywright
