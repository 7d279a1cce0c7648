#include "editor/preview/frame_rates.h"

#include "engine/games/game.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/world/relief.h"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace raywright {
namespace {

void addRatesOf(const Surface& surface, std::set<double>& rates)
{
    if (!surface.laterFrames.empty() && surface.fps > 0)
        rates.insert(std::min(surface.fps, kMaxFps));
    for (const Surface& view : surface.otherViews)
        addRatesOf(view, rates);
}

void addRatesOf(const Tile& tile, std::set<double>& rates)
{
    addRatesOf(tile.floor, rates);
    addRatesOf(tile.ceiling, rates);
    if (!tile.isWallOrDoor())
        return;
    addRatesOf(tile.texture, rates);
    for (const Surface& face : tile.faces)
        addRatesOf(face, rates);
}

void addRatesOfSprites(const Level& level, std::set<double>& rates)
{
    std::set<std::string_view> placed;
    for (const Sprite& sprite : *level.sprites)
        placed.insert(sprite.type);
    for (const SpriteType& type : *level.spriteTypes) {
        if (placed.contains(type.name))
            addRatesOf(type.texture, rates);
    }
}

} // namespace

std::set<double> FrameRates::of(const Level& level)
{
    if (!featuresOf(level).animation || !gameOf(level).draws.animation) {
        *this = {};
        return {};
    }
    std::set<double> rates;
    for (const Surface* surface : {&level.floor, &level.ceiling, &level.sky, &level.step})
        addRatesOf(*surface, rates);
    addRatesOfSprites(level, rates);
    const std::vector<std::int64_t> tiles = m_walls.count(level);
    for (std::size_t tile = 0; tile < level.tiles->size(); ++tile) {
        if (tiles[tile] > 0)
            addRatesOf(level.tile(TileIndex(tile)), rates);
    }
    std::erase_if(m_layers, [&](const auto& entry) { return !findLayer(level, entry.first); });
    for (const Layer& layer : level.layers) {
        if (!layer.plane() && layer.role != kStoreyRole)
            continue;
        const std::vector<LayerValue>& values = *layer.values;
        const std::vector<std::int64_t> uses =
            m_layers[layer.name].count({.grid = layer.cells, .tiles = std::vector<Tile>(values.size())});
        for (std::size_t value = 0; value < values.size(); ++value) {
            if (uses[value] > 0 && layer.plane())
                addRatesOf(values[value].surface, rates);
            else if (uses[value] > 0)
                addRatesOf(level.tile(tileOfStoreyValue(level, values[value].value)), rates);
        }
    }
    return rates;
}

double nextFrameChange(const std::set<double>& rates, double seconds)
{
    // A time that is exactly a frame's start lies in that frame, as in frameAt().
    constexpr double kNudge = 1e-9;
    double next = HUGE_VAL;
    for (const double fps : rates)
        next = std::min(next, (std::floor(seconds * fps + kNudge) + 1) / fps);
    return next;
}

} // namespace raywright
