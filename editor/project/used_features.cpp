#include "editor/project/used_features.h"

#include "engine/games/game.h"
#include "engine/level/palette.h"
#include "engine/level/shelf.h"
#include "engine/world/relief.h"

#include <algorithm>
#include <vector>

namespace raywright {
namespace {

bool hasCellOpenToSky(const Level& level)
{
    Game game;
    game.draws = Features::all();
    const Relief relief(level, game);
    for (int y = 0; y < level.grid.height(); ++y) {
        for (int x = 0; x < level.grid.width(); ++x) {
            if (level.tileAt({x, y}).isWalkable() && relief.isOpenToSky({x, y}))
                return true;
        }
    }
    return false;
}

/// The layer with only the values that a cell holds and that change something, and no cells.
Layer withValuesInUse(const Layer& layer, const Level& level)
{
    const std::vector<std::int64_t> counts = useCounts(level, {Shelf::Kind::Values, layer.name});
    const auto usual = usualNumberOf(layer, level);
    Layer used{.role = layer.role};
    for (std::size_t i = 1; i < counts.size(); ++i) {
        const LayerValue& value = (*layer.values)[i];
        if (counts[i] > 0 && (!usual || value.number().value_or(*usual) != *usual)
            && (layer.role != kStoreyRole || tileOfStoreyValue(level, value.value) != kVoid))
            used.values.edit().push_back(value);
    }
    return used;
}

/// The level's settings, and those of its tiles, types and layers' values that something uses.
Level paletteInUse(const Level& level)
{
    Level used{.floor = level.floor, .ceiling = level.ceiling, .ambient = level.ambient};
    std::vector<std::int64_t> counts = tileCounts(level);
    for (const Layer& layer : level.layers) {
        const Layer own = layer.plane() || featureOfLayer(layer) ? withValuesInUse(layer, level) : Layer();
        if (own.values->size() > 1)
            used.layers.push_back(own);
        for (std::size_t i = 1; own.role == kStoreyRole && i < own.values->size(); ++i)
            ++counts[tileOfStoreyValue(level, (*own.values)[i].value)];
    }
    for (std::size_t i = 1; i < counts.size(); ++i) {
        if (counts[i] == 0)
            continue;
        Tile& tile = used.tiles.edit().emplace_back(level.tile(TileIndex(i)));
        if (tile.height == 1)
            tile.height.reset();
    }
    counts = useCounts(level, {Shelf::Kind::SpriteTypes});
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] > 0)
            used.spriteTypes.edit().push_back((*level.spriteTypes)[i]);
    }
    return used;
}

} // namespace

bool Features::*featureOfLayer(const Layer& layer)
{
    if (std::ranges::count(kHeightRoles, layer.role) > 0)
        return &Features::heights;
    return layer.role == kLightRole ? &Features::light : layer.role == kStoreyRole ? &Features::storeys : nullptr;
}

std::optional<double> usualNumberOf(const Layer& layer, const Level& level)
{
    if (featureOfLayer(layer) == &Features::heights)
        return layer.role == kHeightRoles[std::size_t(Plane::Floor)] ? 0 : 1;
    return layer.role == kLightRole ? std::optional(level.ambient) : std::nullopt;
}

Features featuresInUse(const Level& level)
{
    Features features = featuresOf(level);
    if (features != Features{}) {
        Level used = paletteInUse(level);
        if (features.sky && hasCellOpenToSky(level))
            used.sky = level.sky;
        if (featuresOf(used).heights)
            used.step = level.step;
        features = featuresOf(used);
    }
    features.light |=
        std::ranges::any_of(*level.sprites, [](const Sprite& sprite) { return sprite.light.has_value(); });
    return features;
}

} // namespace raywright
