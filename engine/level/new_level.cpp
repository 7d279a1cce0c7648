#include "engine/level/new_level.h"

#include "engine/level/palette.h"

#include <algorithm>
#include <cctype>

namespace raywright {
namespace {

constexpr std::array kStarterWalls{"brick", "stone", "mossy-stone", "blue-stone", "planks", "sandstone"};
constexpr std::array kStarterSprites{"barrel", "pillar", "lamp", "knight", "chest", "plant"};

} // namespace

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

Level newLevel(Size size, const Starter& starter)
{
    Level level;
    const TileIndex floor = addTile(level, {.symbol = '.', .kind = TileKind::Floor, .name = "Floor"});
    for (const char* name : std::span(kStarterWalls).first(starter.walls))
        addTile(level,
                builtinTile(!starter.wall.empty() && name == kStarterWalls[0] ? starter.wall : name, TileKind::Wall));
    if (starter.hasFaces) {
        Tile& wall = level.tiles.edit().back();
        wall.name = "Wall";
        std::ranges::transform(std::span(kStarterWalls).first(wall.faces.size()), wall.faces.begin(),
                               Surface::ofBuiltin);
    }
    if (starter.hasDoor)
        addTile(level, builtinTile("door", TileKind::Door));
    if (!starter.isBare) {
        level.floor = Surface::ofBuiltin("flagstone");
        level.ceiling = Surface::ofBuiltin("beams");
        for (const char* name : {"floorboards", "grass"})
            addTile(level, builtinTile(name, TileKind::Floor));
    }
    for (const char* name : std::span(kStarterSprites).first(starter.sprites)) {
        SpriteType type = builtinSpriteType(name);
        type.solid = type.solid && !starter.isBare;
        addSpriteType(level, type);
    }

    level.grid = Grid(size, ensureTileOfKind(level, TileKind::Wall));
    level.grid.fill({1, 1, size.width - starter.farBorder, size.height - starter.farBorder}, floor);
    level.player = Pose{centreOf({size.width / 2, size.height / 2}), starter.facing};
    return level;
}

} // namespace raywright
