#include "editor/document/layer_choice.h"

#include "editor/formats/format.h"
#include "editor/images/builtin_art.h"
#include "editor/images/texture_library.h"
#include "engine/games/game.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"
#include "engine/level/shelf.h"
#include "engine/level/storeys.h"
#include "engine/world/relief.h"

#include <algorithm>
#include <functional>

namespace raywright {
namespace {

/// Listed once, as every move of the pointer asks.
const std::vector<LayerValue>& builtinChoices(Features draws)
{
    const auto listFor = [](Features features) {
        std::vector<LayerValue> values;
        for (const QString& name : builtinTextures(BuiltinGroup::Floors))
            values.push_back({.surface = builtinSurface(name.toStdString(), features)});
        return values;
    };
    static const std::vector<LayerValue> still = listFor({});
    static const std::vector<LayerValue> moving = listFor({.animation = true});
    return draws.animation ? moving : still;
}

bool isAmongBuiltins(const LayerValue& value, Features draws)
{
    return std::ranges::any_of(builtinChoices(draws), [&](const LayerValue& one) { return one.isSameAs(value); });
}

std::vector<double> usualNumbers(std::string_view role)
{
    if (role == kLightRole)
        return {0, 0.25, 0.5, 0.75, 1};
    if (planeOfHeights(role) == Plane::Ceiling)
        return {1.25, 1.5, 2, 3, 4};
    return {0.125, 0.25, 0.5, 0.75, 1, 1.5, 2, -0.25, -0.5};
}

/// In order, away from 0: first up and then down.
void addUsualNumbers(std::vector<LayerValue>& values, std::string_view role)
{
    for (const double number : usualNumbers(role)) {
        if (std::none_of(values.begin() + 1, values.end(),
                         [&](const LayerValue& own) { return own.number() == number; }))
            values.push_back({number});
    }
    std::ranges::stable_sort(values.begin() + 1, values.end(), {}, [](const LayerValue& value) {
        const double number = value.number().value_or(-HUGE_VAL);
        return std::pair(number < 0, std::abs(number));
    });
}

/// In the order of the tiles.
void addWalls(std::vector<LayerValue>& values, const Level& level, const Layer* own)
{
    const auto isWall = [&](const LayerValue& value) { return tileOfStoreyValue(level, value.value) != kVoid; };
    values.erase(std::remove_if(values.begin() + 1, values.end(), isWall), values.end());
    for (int tile = 1; tile < std::ssize(*level.tiles); ++tile) {
        if (const LayerValue value = storeyValueOf(level, own, TileIndex(tile));
            level.tile(TileIndex(tile)).kind == TileKind::Wall || (own && isWall(value) && findValue(*own, value)))
            values.push_back(value);
    }
}

Features featuresHeldBy(const Format& format)
{
    return format.holdsAnyLevel ? Features::all() : Features{.sky = format.holdsSky, .animation = format.holdsFrames};
}

} // namespace

bool isDrawnWith(Features features, std::string_view role)
{
    return (features.heights && planeOfHeights(role)) || (features.light && role == kLightRole)
           || (features.storeys && role == kStoreyRole);
}

Showing LayerChoice::showingOf(const LayerName& layer) const
{
    const auto found = showing.find(layer.name);
    return found != showing.end() ? found->second : layer.plane() == Plane::Ceiling ? Showing::Hidden : Showing::Full;
}

std::optional<LayerName> LayerChoice::listedPlane(Plane plane) const
{
    const auto found = std::ranges::find(listed, plane, &LayerName::plane);
    return found == listed.end() ? std::nullopt : std::optional(*found);
}

LayerChoice withSameLayers(LayerChoice choice, const Level& earlier, const Level& level)
{
    const LayerChoice old = choice;
    const Partners partners = pairLayers(earlier.layers, level.layers);
    for (std::size_t i = 0; i < partners.size(); ++i) {
        const auto partner = partners[i];
        const std::string& was = earlier.layers[i].name;
        const std::string& name = partner ? level.layers[*partner].name : was;
        if (name == was)
            continue;
        if (old.active.name == was)
            choice.active.name = name;
        choice.locked.erase(name);
        if (choice.locked.erase(was) > 0)
            choice.locked.insert(name);
        choice.showing.erase(name);
        if (const auto showing = choice.showing.extract(was))
            choice.showing[name] = showing.mapped();
    }
    return choice;
}

LayerChoice firstChoice(const Level& level, const Format& format)
{
    LayerChoice choice;
    const Features drawn = gameOf(level).draws;
    for (const Layer& layer : level.layers) {
        if (!layer.plane() && !isDrawnWith(drawn, layer.role)
            && 2 * useCounts(level, {Shelf::Kind::Values, layer.name})[kVoid] < level.grid.area().cellCount())
            choice.showing[layer.name] = Showing::Hidden;
    }
    return fittedChoice(choice, level, format);
}

LayerChoice fittedChoice(LayerChoice choice, const Level& level, const Format& format)
{
    choice.mayAdd = format.holdsAnyLevel;
    choice.offers = gameOf(level).draws & featuresHeldBy(format);
    choice.listed = {LayerName()};
    const bool offersPlanes = choice.mayAdd && formatOfGame(level.game).holdsAnyLevel;
    for (const Plane plane : {Plane::Floor, Plane::Ceiling}) {
        if (offersPlanes || planeLayer(level, plane))
            choice.listed.push_back(layerOfPlane(level, plane));
    }
    for (const Layer& layer : level.layers) {
        if (std::ranges::count(choice.listed, layer.name, &LayerName::name) == 0)
            choice.listed.push_back({layer.name, layer.role});
    }
    if (const auto same = std::ranges::find(choice.listed, choice.active.name, &LayerName::name);
        same != choice.listed.end())
        choice.active = *same;
    else
        choice.active =
            choice.active.plane() ? choice.listedPlane(*choice.active.plane()).value_or(LayerName()) : LayerName();
    // With no list there is no lock to click.
    if (choice.listed.size() == 1) {
        choice.locked.clear();
        choice.showing.clear();
    }
    return choice;
}

bool isBuiltinChoice(const LayerValue& value)
{
    return isAmongBuiltins(value, {.animation = !value.surface.isStill()});
}

std::vector<LayerValue> offeredValues(const Level& level, const LayerName& layer, bool mayAdd)
{
    const Layer* own = findLayer(level, layer.name);
    std::vector<LayerValue> values = own ? *own->values : std::vector<LayerValue>(1);
    if (mayAdd && layer.plane()) {
        // A built-in one keeps its place when it is first painted.
        const Features draws = gameOf(level).draws;
        const auto isBuiltin = [&](const LayerValue& value) { return isAmongBuiltins(value, draws); };
        values.erase(std::remove_if(values.begin() + 1, values.end(), isBuiltin), values.end());
        values.insert(values.end(), builtinChoices(draws).begin(), builtinChoices(draws).end());
    }
    if (mayAdd && layer.plane() == Plane::Ceiling && gameOf(level).draws.sky) {
        std::erase_if(values, std::mem_fn(&LayerValue::isSky));
        values.insert(values.begin() + 1, {std::string(kSkyValue)});
    }
    if (mayAdd && holdsNumbers(layer.role))
        addUsualNumbers(values, layer.role);
    if (mayAdd && layer.role == kStoreyRole)
        addWalls(values, level, own);
    if (std::any_of(values.begin() + 1, values.end(),
                    [&](const LayerValue& value) { return standsForEmpty(value, values.front()); }))
        return {values.begin() + 1, values.end()};
    std::ranges::rotate(values, values.begin() + 1);
    return values;
}

} // namespace raywright
