#include "engine/level/shelf.h"

#include "engine/level/limits.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "engine/level/storeys.h"

#include <functional>
#include <map>
#include <numeric>
#include <set>

namespace raywright {
namespace {

/// Calls visit(cells, items) for a shelf of tiles or of values, unless its layer is not there.
void visitShelf(auto& level, const Shelf& shelf, const auto& visit)
{
    if (shelf.kind == Shelf::Kind::Tiles)
        visit(level.grid, level.tiles);
    else if (const auto layer = std::ranges::find(level.layers, shelf.layer, &Layer::name); layer != level.layers.end())
        visit(layer->cells, layer->values);
}

std::vector<int> allItemsOf(const Level& level, const Shelf& shelf)
{
    std::vector<int> items;
    if (shelf.kind == Shelf::Kind::SpriteTypes)
        items.resize(level.spriteTypes->size());
    else
        visitShelf(level, shelf, [&](const Grid&, const auto& own) { items.resize(own->size()); });
    std::iota(items.begin(), items.end(), 0);
    return items;
}

template <typename Item>
void keepInOrder(Shared<std::vector<Item>>& items, std::span<const int> order)
{
    std::vector<Item> kept(order.size());
    std::ranges::transform(order, kept.begin(), [&](int item) { return (*items)[item]; });
    items = std::move(kept);
}

/// The shelf has only these items, in this order.
Level rearranged(Level level, const Shelf& shelf, std::span<const int> order)
{
    if (shelf.kind == Shelf::Kind::SpriteTypes) {
        keepInOrder(level.spriteTypes, order);
        return level;
    }
    visitShelf(level, shelf, [&](Grid& cells, auto& items) {
        std::vector<TileIndex> indexes(items->size());
        for (std::size_t place = 0; place < order.size(); ++place)
            indexes[order[place]] = TileIndex(place);
        cells = renumbered(cells, indexes);
        keepInOrder(items, order);
    });
    return level;
}

} // namespace

std::vector<std::int64_t> useCounts(const Level& level, const Shelf& shelf)
{
    std::vector<std::int64_t> counts;
    if (shelf.kind != Shelf::Kind::SpriteTypes) {
        visitShelf(level, shelf, [&](const Grid& cells, const auto& items) {
            counts = tileCounts({.grid = cells, .tiles = std::vector<Tile>(items->size())});
        });
        if (shelf.kind == Shelf::Kind::Tiles)
            std::ranges::transform(counts, storeyCounts(level), counts.begin(), std::plus<>());
        return counts;
    }
    std::map<std::string_view, std::int64_t> uses;
    for (const Sprite& sprite : *level.sprites)
        ++uses[sprite.type];
    for (const SpriteType& type : *level.spriteTypes)
        counts.push_back(uses[type.name]);
    return counts;
}

CellSet cellsUsing(const Level& level, const Shelf& shelf, std::span<const int> items)
{
    CellSet found;
    visitShelf(level, shelf, [&](const Grid& cells, const auto& all) {
        TileMask mask(all->size());
        for (const int item : items)
            mask[item] = 1;
        found = cellsMatching(cells, mask, cells.area());
    });
    return found;
}

std::vector<int> spritesUsing(const Level& level, std::span<const int> types)
{
    std::set<std::string_view> names;
    for (const int type : types)
        names.insert((*level.spriteTypes)[type].name);
    std::vector<int> found;
    for (int index = 0; index < std::ssize(*level.sprites); ++index) {
        if (names.contains((*level.sprites)[index].type))
            found.push_back(index);
    }
    return found;
}

Level withUsesReplaced(Level level, const Shelf& shelf, std::span<const int> items, int replacement)
{
    if (shelf.kind == Shelf::Kind::SpriteTypes) {
        for (const int sprite : spritesUsing(level, items))
            level.sprites.edit()[sprite].type = (*level.spriteTypes)[replacement].name;
        return level;
    }
    visitShelf(level, shelf, [&](Grid& cells, const auto& all) {
        std::vector<TileIndex> indexes(all->size());
        std::iota(indexes.begin(), indexes.end(), kVoid);
        for (const int item : items)
            indexes[item] = TileIndex(replacement);
        cells = renumbered(cells, indexes);
        for (Layer& layer : level.layers) {
            if (shelf.kind != Shelf::Kind::Tiles || layer.role != kStoreyRole)
                continue;
            layer = translatedStorey(layer, level, level, [&](TileIndex tile) {
                return level.tile(indexes[tile]).isWallOrDoor() ? indexes[tile] : kVoid;
            });
        }
    });
    return level;
}

Level withoutItems(Level level, const Shelf& shelf, std::span<const int> items)
{
    if (shelf.kind == Shelf::Kind::SpriteTypes)
        level = withoutSprites(level, spritesUsing(level, items));
    const std::set<int> doomed(items.begin(), items.end());
    std::vector<int> order = allItemsOf(level, shelf);
    std::erase_if(order, [&](int item) { return item >= shelf.firstFreeItem() && doomed.contains(item); });
    return withStoreysFollowing(rearranged(level, shelf, order), level);
}

Level withItemMoved(Level level, const Shelf& shelf, int item, int to)
{
    std::vector<int> order = allItemsOf(level, shelf);
    if (item < shelf.firstFreeItem() || item >= std::ssize(order))
        return level;
    order.erase(order.begin() + item);
    order.insert(order.begin() + std::clamp(to, shelf.firstFreeItem(), int(order.size())), item);
    return rearranged(std::move(level), shelf, order);
}

Level withItemDuplicated(Level level, const Shelf& shelf, int item)
{
    const int count = int(allItemsOf(level, shelf).size());
    if (item < shelf.firstFreeItem() || count >= kMaxTiles || shelf.kind == Shelf::Kind::Values)
        return level;
    if (shelf.kind == Shelf::Kind::Tiles) {
        Tile copy = level.tile(TileIndex(item));
        const std::string stem = copy.name;
        for (int number = 2; !stem.empty() && std::ranges::count(*level.tiles, copy.name, &Tile::name) > 0; ++number)
            copy.name = stem + ' ' + std::to_string(number);
        addTile(level, std::move(copy));
    } else {
        SpriteType copy = (*level.spriteTypes)[item];
        copy.symbol = 0;
        copy.id.reset();
        addSpriteType(level, std::move(copy));
    }
    return withItemMoved(std::move(level), shelf, count, item + 1);
}

} // namespace raywright
