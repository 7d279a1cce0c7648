#include "engine/level/new_level.h"

#include "engine/level/palette.h"

#include <algorithm>
#include <cctype>

namespace raywright {

Tile builtinTile(const std::string& name, TileKind kind)
{
    Tile tile{.kind = kind, .name = name};
    std::ranges::replace(tile.name, '-', ' ');
    tile.name[0] = char(std::toupper(static_cast<unsigned char>(name[0])));
    (kind == TileKind::Floor ? tile.floor : tile.texture) = Surface::ofBuiltin(name);
    return tile;
}

SpriteType builtinSpriteType(const std::string& name)
{
    constexpr std::array<std::string_view, 3> passable{"lamp", "key", "potion"};
    return {.name = name, .texture = Surface::ofBuiltin(name), .solid = std::ranges::count(passable, name) == 0};
}

Level newLevel(Size size)
{
    Level level{.floor = Surface::ofBuiltin("flagstone"), .ceiling = Surface::ofBuiltin("beams")};
    const TileIndex floor = addTile(level, {.symbol = '.', .kind = TileKind::Floor, .name = "Floor"});
    for (const char* name : {"brick", "stone", "mossy-stone", "blue-stone", "planks", "sandstone"})
        addTile(level, builtinTile(name, TileKind::Wall));
    addTile(level, builtinTile("door", TileKind::Door));
    for (const char* name : {"floorboards", "grass"})
        addTile(level, builtinTile(name, TileKind::Floor));
    for (const char* name : {"barrel", "pillar", "lamp", "chest", "plant", "knight"})
        addSpriteType(level, builtinSpriteType(name));

    level.grid = Grid(size, ensureTileOfKind(level, TileKind::Wall));
    level.grid.fill(level.grid.area().grown(-1), floor);
    level.player = Pose{.position = centreOf({size.width / 2, size.height / 2})};
    return level;
}

} // namespace raywright
