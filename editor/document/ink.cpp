#include "editor/document/ink.h"

#include "engine/level/palette.h"

namespace raywright {

Ink fittedInk(Ink ink, const Level& level)
{
    const auto isGone = [&](TileIndex tile) { return tile >= level.tiles->size(); };
    std::erase_if(ink.tiles, isGone);
    const auto fitted = [&](TileIndex last, TileKind kind) {
        for (const TileIndex tile : ink.tiles) {
            if (level.tile(tile).kind == kind)
                return tile;
        }
        return !isGone(last) && level.tile(last).kind == kind ? last : firstTileOfKind(level, kind).value_or(kVoid);
    };
    ink.wall = fitted(ink.wall, TileKind::Wall);
    ink.floor = fitted(ink.floor, TileKind::Floor);
    if (ink.tiles.empty())
        ink.tiles = {ink.wall};
    if (!findSpriteType(level, ink.spriteType))
        ink.spriteType = level.spriteTypes->empty() ? "" : level.spriteTypes->front().name;
    return ink;
}

} // namespace raywright
