#pragma once

#include "engine/level/level.h"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace raywright {

std::optional<TileIndex> findTile(const Level& level, char32_t symbol);
std::optional<TileIndex> firstTileOfKind(const Level& level, TileKind kind);
const SpriteType* findSpriteType(const Level& level, std::string_view name);
const Layer* findLayer(const Level& level, std::string_view name);
/// The one that is drawn: the first with that role.
const Layer* layerOfRole(const Level& level, std::string_view role);
const Layer* planeLayer(const Level& level, Plane plane);
/// The layer's, or else the tile's, or else the level's. Where it is not set, the game's own shows.
const Surface& surfaceAt(const Level& level, Plane plane, Cell cell);
/// The zone that holds one cell's own properties, as a place in Level::zones.
std::optional<int> findCellZone(const Level& level, Cell cell);

/// The tile's own number if that is free, or else its symbol's digit, or else the lowest that is.
int freeTileId(const Level& level, const Tile& tile);
/// The tile's own symbol if that is free, or else one that suits its kind.
char32_t freeSymbol(const Level& level, const Tile& tile);
/// By a tile or a sprite type.
bool isSymbolTaken(const Level& level, char32_t symbol);

/// Adds a tile to a level that has fewer than kMaxTiles. A symbol or number that is missing or taken becomes a free
/// one.
TileIndex addTile(Level& level, Tile tile);
/// Adds a type, with a number after its name if that is taken, and returns the name.
std::string addSpriteType(Level& level, SpriteType type);

/// The level's first tile of that kind, after adding a plain one if it has none.
TileIndex ensureTileOfKind(Level& level, TileKind kind);

Level withSpriteTypeRenamed(Level level, const std::string& name, const std::string& newName);

/// How many cells hold each tile.
std::vector<std::int64_t> tileCounts(const Level& level);

/// Visits each surface of the level, its palette, and its floors and ceilings, whether it is set or not.
template <typename Visit>
void forEachSurface(const Level& level, const Visit& visit)
{
    for (const Surface* surface : {&level.floor, &level.ceiling, &level.sky, &level.step})
        visit(*surface);
    for (const Tile& tile : *level.tiles) {
        for (const Surface* surface : {&tile.texture, &tile.floor, &tile.ceiling})
            visit(*surface);
        std::ranges::for_each(tile.faces, std::cref(visit));
    }
    for (const SpriteType& type : *level.spriteTypes)
        visit(type.texture);
    for (const Layer& layer : level.layers) {
        if (layer.plane())
            std::ranges::for_each(*layer.values, std::cref(visit), &LayerValue::surface);
    }
}

/// Every picture that the level names, once each: a surface that moves or has views gives all of its own.
std::vector<Surface> surfacesOf(const Level& level);

/// A sprite's own values over its type's.
struct SpriteBody {
    double width = 1;
    double height = 1;
    double lift = 0;
    bool solid = false;
    std::optional<Light> light;
};

/// `type` is null for a sprite whose type the level does not define.
SpriteBody bodyOf(const Sprite& sprite, const SpriteType* type);

} // namespace raywright
