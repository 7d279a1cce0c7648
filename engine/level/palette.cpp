#include "engine/level/palette.h"

#include "engine/level/free_name.h"
#include "engine/level/tile_tally.h"

#include <algorithm>
#include <set>

namespace raywright {
namespace {

template <typename Matches>
std::optional<TileIndex> firstTileWhere(const Level& level, const Matches& matches)
{
    const auto found = std::ranges::find_if(*level.tiles, matches);
    if (found == level.tiles->end())
        return std::nullopt;
    return TileIndex(found - level.tiles->begin());
}

} // namespace

char32_t freeSymbol(const Level& level, const Tile& tile)
{
    std::set<char32_t> taken;
    for (const Tile& other : *level.tiles)
        taken.insert(other.symbol);
    for (const SpriteType& type : *level.spriteTypes)
        taken.insert(type.symbol);
    if (tile.symbol != 0 && !taken.contains(tile.symbol))
        return tile.symbol;

    // A digit that is another tile's number would mislead.
    for (const Tile& other : *level.tiles) {
        if (other.id >= 1 && other.id <= 9 && other.id != tile.id)
            taken.insert(U'0' + other.id);
    }
    // Floors look light in a text editor and walls heavy. N, S, E and W mark a player in several formats.
    std::u32string liked = U"123456789ABCFGHIJKLMOPQRTUVXYZabcfghijklmopqrtuvxyz";
    if (tile.kind == TileKind::Floor)
        liked = U".,:_-~;^`" + liked.substr(9);
    if (tile.kind == TileKind::Door)
        liked = U"Dd" + liked;
    for (const char32_t symbol : liked) {
        if (!taken.contains(symbol))
            return symbol;
    }
    // Accented letters, and past them a plane in which every code is a character.
    char32_t symbol = 0xc0;
    while (taken.contains(symbol))
        symbol = symbol == 0x24f ? 0x20000 : symbol + 1;
    return symbol;
}

std::optional<TileIndex> findTile(const Level& level, char32_t symbol)
{
    return firstTileWhere(level, [&](const Tile& tile) { return tile.symbol == symbol; });
}

std::optional<TileIndex> firstTileOfKind(const Level& level, TileKind kind)
{
    return firstTileWhere(level, [&](const Tile& tile) { return tile.kind == kind; });
}

const SpriteType* findSpriteType(const Level& level, std::string_view name)
{
    const auto found = std::ranges::find(*level.spriteTypes, name, &SpriteType::name);
    return found == level.spriteTypes->end() ? nullptr : &*found;
}

const Layer* findLayer(const Level& level, std::string_view name)
{
    const auto found = std::ranges::find(level.layers, name, &Layer::name);
    return found == level.layers.end() ? nullptr : &*found;
}

const Layer* layerOfRole(const Level& level, std::string_view role)
{
    const auto found = std::ranges::find(level.layers, role, &Layer::role);
    return found == level.layers.end() ? nullptr : &*found;
}

const Layer* planeLayer(const Level& level, Plane plane)
{
    return layerOfRole(level, kPlaneRoles[std::size_t(plane)]);
}

const Surface& surfaceAt(const Level& level, Plane plane, Cell cell)
{
    const Tile& tile = level.tileAt(cell);
    const Surface& beneath =
        plane == Plane::Floor ? tile.floor.orElse(level.floor) : tile.ceiling.orElse(level.ceiling);
    const Layer* layer = planeLayer(level, plane);
    return layer ? layer->surfaceAt(cell).orElse(beneath) : beneath;
}

std::optional<int> findCellZone(const Level& level, Cell cell)
{
    const auto found = std::ranges::find_if(*level.zones, [&](const Zone& zone) { return zone.cell() == cell; });
    return found == level.zones->end() ? std::nullopt : std::optional(int(found - level.zones->begin()));
}

int freeTileId(const Level& level, const Tile& tile)
{
    std::set<int> taken;
    for (const Tile& other : *level.tiles)
        taken.insert(other.id);
    if (tile.id > 0 && !taken.contains(tile.id))
        return tile.id;
    if (const int digit = int(tile.symbol - '0'); digit >= 1 && digit <= 9 && !taken.contains(digit))
        return digit;
    int id = 1;
    while (taken.contains(id))
        ++id;
    return id;
}

bool isSymbolTaken(const Level& level, char32_t symbol)
{
    return findTile(level, symbol) || std::ranges::count(*level.spriteTypes, symbol, &SpriteType::symbol) > 0;
}

TileIndex addTile(Level& level, Tile tile)
{
    tile.identity = newIdentity();
    tile.symbol = freeSymbol(level, tile);
    tile.id = tile.isWallOrDoor() ? freeTileId(level, tile) : 0;
    level.tiles.edit().push_back(std::move(tile));
    return TileIndex(level.tiles->size() - 1);
}

std::string addSpriteType(Level& level, SpriteType type)
{
    type.identity = newIdentity();
    type.name = freeName(type.name, [&](const std::string& name) { return findSpriteType(level, name); });
    level.spriteTypes.edit().push_back(std::move(type));
    return level.spriteTypes->back().name;
}

TileIndex ensureTileOfKind(Level& level, TileKind kind)
{
    if (const auto found = firstTileOfKind(level, kind))
        return *found;
    Tile tile{.kind = kind};
    if (tile.isWallOrDoor())
        tile.texture = Surface::ofBuiltin(kind == TileKind::Door ? "door" : "brick");
    return addTile(level, tile);
}

Level withSpriteTypeRenamed(Level level, const std::string& name, const std::string& newName)
{
    for (SpriteType& type : level.spriteTypes.edit()) {
        if (type.name == name)
            type.name = newName;
    }
    for (Sprite& sprite : level.sprites.edit()) {
        if (sprite.type == name)
            sprite.type = newName;
    }
    return level;
}

std::vector<std::int64_t> tileCounts(const Level& level)
{
    return TileTally().count(level);
}

std::vector<Surface> surfacesOf(const Level& level)
{
    std::set<Surface> surfaces;
    forEachSurface(level, [&](const Surface& surface) {
        if (surface.isStill()) {
            surfaces.insert(surface);
            return;
        }
        for (Surface& still : stillsOf(surface))
            surfaces.insert(std::move(still));
    });
    surfaces.erase(Surface{});
    return {surfaces.begin(), surfaces.end()};
}

SpriteBody bodyOf(const Sprite& sprite, const SpriteType* type)
{
    const SpriteBody base =
        type ? SpriteBody{type->width, type->height, type->lift, type->solid, type->light} : SpriteBody{};
    return {.width = sprite.width.value_or(base.width),
            .height = sprite.height.value_or(base.height),
            .lift = sprite.lift.value_or(base.lift),
            .solid = sprite.solid.value_or(base.solid),
            .light = sprite.light ? sprite.light : base.light};
}

} // namespace raywright
