#include "engine/level/storeys.h"

#include "engine/level/palette.h"
#include "engine/level/shelf.h"

#include <algorithm>
#include <bit>

namespace raywright {
namespace {

std::string textOfSymbol(char32_t symbol)
{
    const int more = int(symbol >= 0x80) + int(symbol >= 0x800) + int(symbol >= 0x10000);
    std::string text(1, char((more == 0 ? 0 : 0xff80 >> more) | symbol >> 6 * more));
    for (int i = more - 1; i >= 0; --i)
        text += char(0x80 | (symbol >> 6 * i & 0x3f));
    return text;
}

TileIndex placeOfSameTile(const Level& level, const Tile& tile)
{
    const auto same =
        std::ranges::find_if(*level.tiles, [&](const Tile& other) { return *other.identity == *tile.identity; });
    return same == level.tiles->end() ? kVoid : TileIndex(same - level.tiles->begin());
}

/// 0 unless the text is one character of UTF-8.
char32_t onlySymbolIn(std::string_view text)
{
    const int length = text.empty() ? 0 : std::countl_one(std::uint8_t(text[0]));
    if (std::ssize(text) != std::max(length, 1))
        return 0;
    char32_t symbol = std::uint8_t(text[0]) & 0x7f >> length;
    for (const char next : text.substr(1))
        symbol = symbol << 6 | (std::uint8_t(next) & 0x3f);
    return symbol;
}

} // namespace

TileIndex tileOfStoreyValue(const Level& level, const PropertyValue& value)
{
    const auto firstWhere = [&](const auto& matches) {
        const auto found =
            std::ranges::find_if(*level.tiles, [&](const Tile& tile) { return tile.isWallOrDoor() && matches(tile); });
        return found == level.tiles->end() ? kVoid : TileIndex(found - level.tiles->begin());
    };
    if (const auto* text = std::get_if<std::string>(&value))
        return firstWhere([symbol = onlySymbolIn(*text)](const Tile& tile) { return tile.symbol == symbol; });
    const auto* number = std::get_if<std::int64_t>(&value);
    if (!number || *number < 1)
        return kVoid;
    const TileIndex ofDigit =
        firstWhere([&](const Tile& tile) { return *number <= 9 && tile.symbol == '0' + *number; });
    return ofDigit != kVoid ? ofDigit : firstWhere([&](const Tile& tile) { return tile.id == *number; });
}

std::vector<const Layer*> storeysOf(const Level& level)
{
    std::vector<const Layer*> storeys;
    for (const Layer& layer : level.layers) {
        if (layer.role == kStoreyRole)
            storeys.push_back(&layer);
    }
    return storeys;
}

std::string nextStoreyName(const Level& level)
{
    return freeLayerName(level, std::string(kStoreyRole) + '-' + std::to_string(storeysOf(level).size() + 1));
}

LayerName ensureStorey(Level& level, int storey)
{
    const std::string role(kStoreyRole);
    while (std::ssize(storeysOf(level)) < storey)
        ensureLayer(level, {nextStoreyName(level), role});
    return {storeysOf(level)[storey - 1]->name, role};
}

LayerValue storeyValueOf(const Level& level, const Layer* layer, TileIndex tile)
{
    for (const LayerValue& value : layer ? std::span(*layer->values).subspan(1) : std::span<const LayerValue>()) {
        if (tileOfStoreyValue(level, value.value) == tile)
            return value;
    }
    // As a grid of text is read: a digit is a number.
    const char32_t symbol = level.tile(tile).symbol;
    if (symbol >= '1' && symbol <= '9')
        return {std::int64_t{symbol} - '0', symbol};
    return {textOfSymbol(symbol), symbol == '0' ? 0 : symbol};
}

Level withStoreyPainted(Level level, int storey, const CellSet& cells, std::span<const TileIndex> tiles,
                        std::uint32_t seed)
{
    const LayerName name = ensureStorey(level, storey);
    std::vector<LayerValue> values;
    for (const TileIndex tile : tiles)
        values.push_back(storeyValueOf(level, findLayer(level, name.name), tile));
    return withLayerPainted(std::move(level), name, cells, values, seed);
}

std::vector<std::int64_t> storeyCounts(const Level& level)
{
    std::vector<std::int64_t> counts(level.tiles->size());
    for (const Layer* layer : storeysOf(level)) {
        const std::vector<std::int64_t> uses = useCounts(level, {Shelf::Kind::Values, layer->name});
        for (std::size_t value = 1; value < uses.size(); ++value)
            counts[tileOfStoreyValue(level, (*layer->values)[value].value)] += uses[value];
    }
    counts[kVoid] = 0;
    return counts;
}

Layer translatedStorey(Layer layer, const Level& from, const Level& to,
                       const std::function<TileIndex(TileIndex)>& partner)
{
    Layer fresh{.values = std::vector{layer.values->front()}};
    std::vector<TileIndex> indexes{kVoid};
    for (const LayerValue& value : std::span(*layer.values).subspan(1)) {
        const TileIndex old = tileOfStoreyValue(from, value.value);
        const TileIndex tile = old == kVoid ? kVoid : partner(old);
        if (old != kVoid && tile == kVoid) {
            indexes.push_back(kVoid);
            continue;
        }
        const bool stays = old == kVoid || tileOfStoreyValue(to, value.value) == tile;
        indexes.push_back(ensureValue(fresh, stays ? value : storeyValueOf(to, nullptr, tile)).value_or(kVoid));
    }
    if (fresh.values != layer.values) {
        layer.cells = renumbered(layer.cells, indexes);
        layer.values = fresh.values;
    }
    return layer;
}

Level withStoreysFollowing(Level level, const Level& before)
{
    if (level.tiles.isSameAs(before.tiles))
        return level;
    const auto partner = [&](TileIndex old) {
        if (const TileIndex same = placeOfSameTile(level, before.tile(old)); same != kVoid)
            return level.tile(same).isWallOrDoor() ? same : kVoid;
        // A new tile that has taken its symbol takes its place.
        const TileIndex heir = findTile(level, before.tile(old).symbol).value_or(kVoid);
        return level.tile(heir).isWallOrDoor() && placeOfSameTile(before, level.tile(heir)) == kVoid ? heir : kVoid;
    };
    for (Layer& layer : level.layers) {
        // An edit that has changed the values has put them in its own terms.
        const Layer* old = layer.role == kStoreyRole ? findLayer(before, layer.name) : nullptr;
        if (old && old->values.isSameAs(layer.values))
            layer = translatedStorey(layer, before, level, partner);
    }
    return level;
}

} // namespace raywright
