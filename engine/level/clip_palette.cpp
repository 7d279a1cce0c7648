// How a clip's tiles, sprite types and layers become those of the level that it is put into.

#include "engine/level/clip.h"
#include "engine/level/free_name.h"
#include "engine/level/limits.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"
#include "engine/level/shelf.h"
#include "engine/level/storeys.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

namespace raywright {
namespace {

bool isSamePicture(const Surface& a, const Surface& b)
{
    const auto withoutPlace = [](Surface surface) {
        changeStills(surface, [](Surface& still) {
            if (still.kind == Surface::Kind::Image)
                still.path = (std::filesystem::path(still.folder) / still.path).lexically_normal().string();
            still.folder.clear();
        });
        return surface;
    };
    return a == b || (a.kind == b.kind && withoutPlace(a) == withoutPlace(b));
}

bool looksTheSame(const Tile& a, const Tile& b)
{
    return a.kind == b.kind && a.properties == b.properties && a.height == b.height && a.shape == b.shape
           && a.isTransparent == b.isTransparent && a.solid == b.solid && isSamePicture(a.texture, b.texture)
           && isSamePicture(a.floor, b.floor) && isSamePicture(a.ceiling, b.ceiling)
           && std::ranges::equal(a.faces, b.faces, isSamePicture);
}

TileIndex adoptTile(Level& level, const Tile& tile)
{
    if (const auto namesake = findTile(level, tile.symbol); namesake && looksTheSame(level.tile(*namesake), tile))
        return *namesake;
    const auto twin = std::ranges::find_if(*level.tiles, [&](const Tile& own) { return looksTheSame(own, tile); });
    if (twin != level.tiles->end())
        return TileIndex(twin - level.tiles->begin());
    return std::ssize(*level.tiles) < kMaxTiles ? addTile(level, tile)
                                                : firstTileOfKind(level, tile.kind).value_or(kVoid);
}

void adoptTiles(Level& level, Clip& clip)
{
    const std::vector<std::int64_t> counts = useCounts(clip.level, {});
    std::vector<TileIndex> adopted(counts.size());
    for (std::size_t tile = 1; tile < counts.size(); ++tile) {
        if (counts[tile] > 0)
            adopted[tile] = adoptTile(level, clip.level.tile(TileIndex(tile)));
    }
    clip.level.grid = renumbered(clip.level.grid, adopted);
    for (Layer& layer : clip.level.layers) {
        if (layer.role == kStoreyRole)
            layer = translatedStorey(layer, clip.level, level, [&](TileIndex tile) { return adopted[tile]; });
    }
}

const SpriteType* twinOf(const Level& level, const SpriteType& type)
{
    const auto twin = std::ranges::find_if(*level.spriteTypes, [&](const SpriteType& own) {
        return isSamePicture(own.texture, type.texture) && own.width == type.width && own.height == type.height
               && own.lift == type.lift && own.solid == type.solid && own.light == type.light
               && own.properties == type.properties && own.name.starts_with(type.name);
    });
    return twin == level.spriteTypes->end() ? nullptr : &*twin;
}

/// Of the layers with such a role, the first is drawn whatever its name.
bool hasDrawnRole(const LayerName& layer)
{
    return layer.plane() || holdsNumbers(layer.role);
}

/// By name, or else by a role that is drawn.
const Layer* layerFor(const Level& level, const LayerName& layer)
{
    if (const Layer* namesake = findLayer(level, layer.name);
        namesake && (namesake->role == layer.role || (!hasDrawnRole(layer) && !hasDrawnRole({{}, namesake->role}))))
        return namesake;
    return hasDrawnRole(layer) ? layerOfRole(level, layer.role) : nullptr;
}

/// Floors can become ceilings, and a game's own numbers can become heights if they are in range.
bool canBecome(const Clip& clip, const Layer& source, const LayerName& layer)
{
    if (source.role == layer.role)
        return true;
    const auto hasMeaning = [](const std::string& role) { return holdsNumbers(role) || role == kStoreyRole; };
    if (source.plane().has_value() != layer.plane().has_value()
        || (hasMeaning(source.role) && hasMeaning(layer.role)
            && !(planeOfHeights(source.role) && planeOfHeights(layer.role))))
        return false;
    const std::vector<std::int64_t> counts = useCounts(clip.level, {Shelf::Kind::Values, source.name});
    for (std::size_t value = 1; value < counts.size(); ++value) {
        if (counts[value] > 0 && !suitsRole(clip.level, layer.role, (*source.values)[value]))
            return false;
    }
    return true;
}

bool isDrawnIn(const Clip& clip, const Layer& layer)
{
    return hasDrawnRole({layer.name, layer.role}) && layerOfRole(clip.level, layer.role) == &layer;
}

/// Which storey a layer of the clip is, from 1. It is 0 for any other, and for one that was copied alone.
int storeyIn(const Clip& clip, const Layer& layer)
{
    if (layer.role != kStoreyRole || (clip.level.layers.size() == 1 && contentArea(clip.level).isEmpty()))
        return 0;
    const std::vector<const Layer*> storeys = storeysOf(clip.level);
    return int(std::ranges::find(storeys, &layer) - storeys.begin()) + 1;
}

/// The level's layer that one of the clip's goes into. A second layer of floors must not paint over the first.
const Layer* targetOf(const Level& level, const Clip& clip, const Layer& layer)
{
    if (const int storey = storeyIn(clip, layer); storey > 0) {
        const std::vector<const Layer*> storeys = storeysOf(level);
        return storey <= std::ssize(storeys) ? storeys[storey - 1] : nullptr;
    }
    const Layer* target = layerFor(level, {layer.name, layer.role});
    return target && (target->name == layer.name || isDrawnIn(clip, layer)) ? target : nullptr;
}

TileIndex adoptValue(Layer& layer, const LayerValue& value)
{
    if (const auto same = findValue(layer, value))
        return *same;
    const auto twin = std::ranges::find_if(*layer.values, [&](const LayerValue& own) {
        return own.value == value.value && own.surface.square == value.surface.square
               && isSamePicture(own.surface, value.surface);
    });
    return twin != layer.values->end() ? TileIndex(twin - layer.values->begin())
                                       : ensureValue(layer, value).value_or(kVoid);
}

std::string adoptSpriteType(Level& level, SpriteType type)
{
    if (const SpriteType* twin = twinOf(level, type))
        return twin->name;
    // A symbol or number means something only in the level that it came from.
    type.symbol = 0;
    type.id.reset();
    return addSpriteType(level, std::move(type));
}

/// What is pasted keeps its identity only where it was cut, and is otherwise a copy.
template <typename Thing>
void markCopies(Shared<std::vector<Thing>>& pasted, const std::vector<Thing>& present)
{
    if (pasted->empty())
        return;
    std::set<Identity> taken;
    for (const Thing& thing : present)
        taken.insert(*thing.identity);
    for (Thing& thing : pasted.edit()) {
        if (taken.contains(*thing.identity))
            thing.original = std::exchange(thing.identity, newIdentity());
    }
}

/// A game finds a cell by its name, so no two share one.
void nameCellsApart(Shared<std::vector<Zone>>& pasted, const std::vector<Zone>& present)
{
    std::set<std::string> taken;
    for (const Zone& zone : present)
        taken.insert(zone.name);
    for (Zone& zone : pasted.edit()) {
        if (zone.cell() && !zone.name.empty())
            zone.name = claimName(zone.name, taken);
    }
}

} // namespace

std::optional<Clip> clipOfLayer(const Clip& clip, const LayerName& layer)
{
    const Layer* source = layerFor(clip.level, layer);
    if (!source && clip.level.layers.size() == 1 && contentArea(clip.level).isEmpty())
        source = clip.level.layers.data();
    if (!source || !canBecome(clip, *source, layer))
        return std::nullopt;
    Level piece{.grid = Grid(clip.level.grid.size()),
                .layers = {{layer.name, layer.role, source->cells, source->values}}};
    if (layer.role == kStoreyRole)
        piece.tiles = clip.level.tiles;
    return Clip{piece, clip.outline};
}

std::vector<SpriteType> clashingTypes(const Level& level, const Clip& clip)
{
    std::vector<SpriteType> types;
    std::ranges::copy_if(*clip.level.spriteTypes, std::back_inserter(types), [&](const SpriteType& type) {
        return findSpriteType(level, type.name) && !twinOf(level, type)
               && std::ranges::find(*clip.level.sprites, type.name, &Sprite::type) != clip.level.sprites->end();
    });
    return types;
}

Clip withTypesOf(const Level& level, Clip clip)
{
    for (const SpriteType& type : clashingTypes(level, clip))
        *std::ranges::find(clip.level.spriteTypes.edit(), type.name, &SpriteType::name) =
            *findSpriteType(level, type.name);
    return clip;
}

void addLayersOf(Level& level, const Clip& clip)
{
    for (const Layer& layer : clip.level.layers) {
        const bool isBarred = !isDrawnIn(clip, layer) && findLayer(level, layer.name);
        if (targetOf(level, clip, layer) || filledCellsOf(layer.cells, layer.values->size()).isEmpty())
            continue;
        if (const int storey = storeyIn(clip, layer); storey > 0)
            ensureStorey(level, storey);
        else if (!isBarred)
            ensureLayer(level, {freeLayerName(level, layer.name), layer.role});
    }
}

Clip adoptPalette(Level& level, Clip clip)
{
    std::vector<Layer> layers;
    for (const Layer& layer : clip.level.layers) {
        if (const Layer* target = targetOf(level, clip, layer))
            layers.emplace_back(layer).name = target->name;
    }
    clip.level.layers = std::move(layers);
    if (clip.level.tiles != level.tiles)
        adoptTiles(level, clip);
    for (Layer& layer : clip.level.layers) {
        Layer& own = ensureLayer(level, {layer.name});
        // Only the values in use come along, as for tiles.
        const std::vector<std::int64_t> counts = useCounts({.layers = {layer}}, {Shelf::Kind::Values, layer.name});
        std::vector<TileIndex> adopted(layer.values->size());
        for (std::size_t value = 1; value < adopted.size(); ++value)
            adopted[value] = counts[value] > 0 ? adoptValue(own, (*layer.values)[value]) : kVoid;
        layer.cells = renumbered(layer.cells, adopted);
        layer.values = own.values;
    }
    markCopies(clip.level.sprites, *level.sprites);
    markCopies(clip.level.zones, *level.zones);
    nameCellsApart(clip.level.zones, *level.zones);

    std::map<std::string, std::string> names;
    for (Sprite& sprite : clip.level.sprites.edit()) {
        const auto [name, isNew] = names.emplace(sprite.type, sprite.type);
        if (const SpriteType* type = isNew ? findSpriteType(clip.level, sprite.type) : nullptr)
            name->second = adoptSpriteType(level, *type);
        sprite.type = name->second;
    }
    clip.level.tiles = level.tiles;
    clip.level.spriteTypes = level.spriteTypes;
    return clip;
}

} // namespace raywright
