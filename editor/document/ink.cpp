#include "editor/document/ink.h"

#include "engine/level/palette.h"

namespace raywright {

Ink withSameTiles(Ink ink, const Level& earlier, const Level& level)
{
    const auto follow = [&](TileIndex& tile) {
        const auto isIt = [&](const Tile& other) { return *other.identity == *earlier.tile(tile).identity; };
        if (const auto same =
                tile < earlier.tiles->size() ? std::ranges::find_if(*level.tiles, isIt) : level.tiles->end();
            same != level.tiles->end())
            tile = TileIndex(same - level.tiles->begin());
    };
    std::ranges::for_each(ink.tiles, follow);
    follow(ink.wall);
    follow(ink.floor);
    return ink;
}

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
    // A number may have another picture by now.
    for (const Layer& layer : level.layers) {
        for (LayerValue& chosen :
             ink.values.contains(layer.name) ? std::span(ink.values[layer.name]) : std::span<LayerValue>()) {
            const auto own = std::ranges::find(*layer.values, chosen.value, &LayerValue::value);
            if (own != layer.values->end() && chosen.value != PropertyValue(NullValue()) && !findValue(layer, chosen))
                chosen = *own;
        }
    }
    return ink;
}

std::vector<LayerValue> valuesInHand(const Ink& ink, const Level& level, const LayerChoice& choice,
                                     const LayerName& layer)
{
    if (const auto chosen = ink.values.find(layer.name); chosen != ink.values.end() && !chosen->second.empty())
        return chosen->second;
    if (layer != choice.active || layer.isWalls())
        return {};
    return {offeredValues(level, layer, choice.mayAdd).front()};
}

} // namespace raywright
