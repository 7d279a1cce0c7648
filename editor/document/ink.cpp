#include "editor/document/ink.h"

#include "engine/level/layer_pairing.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"

#include <limits>

namespace raywright {
namespace {

/// One that has gone gets a place that no level has.
TileIndex followedTile(TileIndex tile, const Level& earlier, const Level& level)
{
    const auto isIt = [&](const Tile& other) { return *other.identity == *earlier.tile(tile).identity; };
    const auto same = tile < earlier.tiles->size() ? std::ranges::find_if(*level.tiles, isIt) : level.tiles->end();
    return same == level.tiles->end() ? std::numeric_limits<TileIndex>::max() : TileIndex(same - level.tiles->begin());
}

/// A storey names its walls by symbol or number, and both can change. `layer` may be null.
void followBlocks(std::vector<LayerValue>& chosen, const Level& earlier, const Level& level, const Layer* layer)
{
    std::vector<LayerValue> followed;
    for (const LayerValue& value : chosen) {
        const TileIndex old = tileOfStoreyValue(earlier, value.value);
        if (old == kVoid)
            followed.push_back(value);
        else if (const TileIndex tile = followedTile(old, earlier, level);
                 tile < level.tiles->size() && level.tile(tile).isWallOrDoor())
            followed.push_back(storeyValueOf(level, layer, tile));
    }
    chosen = std::move(followed);
}

void followTiles(Ink& ink, const Level& earlier, const Level& level)
{
    const auto follow = [&](TileIndex& tile) { tile = followedTile(tile, earlier, level); };
    std::ranges::for_each(ink.tiles, follow);
    follow(ink.wall);
    follow(ink.floor);
}

/// `layer` is null where it has gone.
void followValues(Ink& ink, const Level& level, const Layer& old, const Layer* layer)
{
    auto chosen = ink.values.extract(old.name);
    if (!chosen || (layer && layer->plane().has_value() != old.plane().has_value()))
        return;
    const std::vector<LayerValue> offered = offeredValues(level, {layer ? layer->name : old.name, old.role}, true);
    std::erase_if(chosen.mapped(), [&](const LayerValue& value) {
        const bool isPicture = std::holds_alternative<NullValue>(value.value);
        const auto isIt = [&](const LayerValue& own) {
            return isPicture ? own.isSameAs(value) : own.value == value.value;
        };
        const bool isOffered = value.isSameAs({}) || std::ranges::any_of(offered, isIt)
                               || (layer && std::ranges::any_of(*layer->values, isIt));
        return !isOffered && findValue(old, value);
    });
    ink.values[layer ? layer->name : old.name] = std::move(chosen.mapped());
}

} // namespace

Ink followedInk(Ink ink, const Level& earlier, const Level& level)
{
    if (!earlier.tiles.isSameAs(level.tiles))
        followTiles(ink, earlier, level);
    const Partners partners = pairLayers(earlier.layers, level.layers);
    for (std::size_t i = 0; i < partners.size(); ++i) {
        const auto partner = partners[i];
        const Layer& old = earlier.layers[i];
        const Layer* layer = partner ? &level.layers[*partner] : nullptr;
        if (old.role == kStoreyRole && ink.values.contains(old.name) && !earlier.tiles.isSameAs(level.tiles))
            followBlocks(ink.values[old.name], earlier, level, layer);
        if (!layer || layer->name != old.name || layer->role != old.role || !layer->values.isSameAs(old.values))
            followValues(ink, level, old, layer);
    }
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
    for (const Layer& layer : level.layers) {
        // It may have been chosen for another role, or for an earlier layer of that name.
        if (ink.values.contains(layer.name)) {
            std::erase_if(ink.values[layer.name], [&](const LayerValue& value) {
                return !value.isSameAs({}) && !suitsRole(level, layer.role, value) && !findValue(layer, value);
            });
        }
        // A number may have another picture by now.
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
    const std::vector<LayerValue> offered = offeredValues(level, layer, choice.mayAdd);
    return {offered.front().isSky() ? offered[1] : offered.front()};
}

} // namespace raywright
