#include "editor/project/keeping.h"

#include "editor/formats/common/notes.h"
#include "editor/project/cell_pairs.h"
#include "editor/project/feature_names.h"
#include "editor/project/recognition.h"
#include "editor/syntax/text.h"
#include "engine/level/layer_edits.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"

#include <QObject>

#include <set>

namespace raywright {
namespace {

/// Where a thing is in both, it keeps the file's name and properties unless it has its own. Gives the file's others.
template <typename Thing>
std::vector<Thing> keepDetails(std::vector<Thing>& things, const std::vector<Thing>& own)
{
    std::map<Identity, Thing*> paired;
    for (Thing& thing : things)
        paired.emplace(*thing.identity, &thing);
    std::vector<Thing> others;
    for (const Thing& thing : own) {
        const auto found = paired.find(*thing.identity);
        if (found == paired.end()) {
            others.push_back(thing);
            continue;
        }
        found->second->properties.insert(thing.properties.begin(), thing.properties.end());
        if (found->second->name.empty())
            found->second->name = thing.name;
        if constexpr (std::is_same_v<Thing, Zone>)
            found->second->key = found->second->key.empty() ? thing.key : found->second->key;
    }
    return others;
}

void keepPalette(Level& level, const Level& file)
{
    std::set<char32_t> symbols;
    std::set<int> ids;
    for (const Tile& tile : *level.tiles) {
        symbols.insert(tile.symbol);
        ids.insert(tile.id);
    }
    for (const Tile& tile : keepDetails(level.tiles.edit(), *file.tiles)) {
        if (!symbols.contains(tile.symbol) && (tile.id == 0 || !ids.contains(tile.id))
            && level.tiles->size() < kMaxTiles)
            level.tiles.edit().push_back(tile);
    }
    for (const SpriteType& type : keepDetails(level.spriteTypes.edit(), *file.spriteTypes)) {
        if (!findSpriteType(level, type.name))
            level.spriteTypes.edit().push_back(type);
    }
}

void keepSprites(Level& level, const Level& file, Diagnostics& notes)
{
    const auto sprites = [](std::size_t count) {
        return counted(std::int64_t(count), QObject::tr("sprite"), QObject::tr("sprites"));
    };
    if (!level.sprites->empty()) {
        if (const std::size_t count = keepDetails(level.sprites.edit(), *file.sprites).size(); count > 0) {
            notes.push_back(loss(
                kRemovedSprites,
                QObject::tr("the export removes %1 that the file has and the level does not").arg(sprites(count))));
        }
        return;
    }
    level.sprites = file.sprites;
    if (!file.sprites->empty()) {
        notes.push_back(
            {.severity = Severity::Note,
             .message =
                 QObject::tr("the level has no sprites, so the file keeps its %1").arg(sprites(file.sprites->size())),
             .code = "own-sprites"});
    }
    std::vector<Cell> buried;
    for (const Sprite& sprite : *level.sprites) {
        const Cell cell = cellAt(sprite.position);
        if (!level.tileAt(cell).isWalkable() && file.tileAt(cell).isWalkable())
            buried.push_back(cell);
    }
    if (!buried.empty()) {
        notes.push_back(loss(
            "sprite-in-wall",
            QObject::tr("the new map puts %1 of the file in a wall or outside").arg(sprites(buried.size())), buried));
    }
}

template <typename Thing>
std::vector<Thing> addedThingsOf(const std::vector<Thing>& own, const std::vector<Entry>& entries,
                                 const std::vector<Thing>& present)
{
    const auto known = byIdentity(present);
    std::vector<Thing> added;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].isAdded && !known.contains(*own[i].identity))
            added.push_back(own[i]);
    }
    return added;
}

/// With what a user has added to a file that we generated.
Level withAddedThings(Level level, const Reading& file)
{
    for (const Sprite& sprite : addedThingsOf(*file.level.sprites, file.spriteEntries, *level.sprites)) {
        level.sprites.edit().push_back(sprite);
        if (const SpriteType* type = findSpriteType(file.level, sprite.type);
            type && !findSpriteType(level, type->name))
            level.spriteTypes.edit().push_back(*type);
    }
    for (const Zone& zone : addedThingsOf(*file.level.zones, file.zoneEntries, *level.zones))
        level.zones.edit().push_back(zone);
    return level;
}

void linkLike(PropertyValue& value, const PropertyValue& model, const std::string& folder)
{
    if (const auto* text = std::get_if<std::string>(&value); text && std::holds_alternative<FileValue>(model)) {
        if (!text->empty() && text->find(':') == std::string::npos)
            value = FileValue{*text, folder};
        return;
    }
    auto* compound = std::get_if<CompoundValue>(&value);
    const auto* models = std::get_if<CompoundValue>(&model);
    for (std::size_t i = 0; compound && models && i < compound->members.size(); ++i) {
        auto& [key, part] = compound->members[i];
        const auto first =
            models->members.begin() + std::ptrdiff_t(key.empty() ? std::min(i, models->members.size()) : 0);
        if (const auto found = std::ranges::find(first, models->members.end(), key, &Member::key);
            found != models->members.end())
            linkLike(part, found->value, folder);
    }
}

void linkLike(Properties& properties, const Properties& models, const std::string& folder)
{
    for (auto& [key, value] : properties) {
        if (const auto model = models.find(key); model != models.end())
            linkLike(value, model->second, folder);
    }
}

/// A property that is a link on one thing is taken for a link on all of its kind.
template <typename Thing>
void linkLike(std::vector<Thing>& things, const std::vector<Thing>& own, const std::string& folder)
{
    Properties models;
    for (const Thing& thing : own)
        models.insert(thing.properties.begin(), thing.properties.end());
    for (Thing& thing : things)
        linkLike(thing.properties, models, folder);
}

std::vector<Layer*> layersOfRole(Level& level, std::string_view role)
{
    std::vector<Layer*> layers;
    for (Layer& layer : level.layers) {
        if (layer.role == role)
            layers.push_back(&layer);
    }
    return layers;
}

void pairLayersOfRole(Level& level, Reading& file, std::string_view role)
{
    std::vector<Layer*> ours = layersOfRole(level, role);
    std::vector<Layer*> theirs = layersOfRole(file.level, role);
    // Any other layer that has a namesake goes into that.
    const auto isTakenIn = [&](const Level& other) {
        return [&](const Layer* layer) {
            const Layer* namesake = findLayer(other, layer->name);
            return namesake && (role != kStoreyRole || namesake->role != role);
        };
    };
    if (role != kStoreyRole) {
        // Only the first is drawn.
        for (std::vector<Layer*>* layers : {&ours, &theirs})
            layers->erase(layers->begin() + int(!layers->empty()), layers->end());
    }
    std::erase_if(ours, isTakenIn(file.level));
    std::erase_if(theirs, isTakenIn(level));
    if (role == kStoreyRole && theirs.size() > ours.size()) {
        // Then one of the file's must stay, and only the names say which.
        for (Layer* layer : theirs) {
            const Layer* namesake = findLayer(level, layer->name);
            layer->identity = namesake ? namesake->identity : newIdentity();
        }
        return;
    }
    for (std::size_t i = 0; i < theirs.size(); ++i) {
        theirs[i]->identity = i < ours.size() ? ours[i]->identity : newIdentity();
        if (i < ours.size() && file.isHandMade)
            ours[i]->name = theirs[i]->name;
    }
    for (std::size_t i = theirs.size(); i < ours.size() && file.isHandMade; ++i) {
        if (findLayer(file.level, ours[i]->name))
            ours[i]->name = freeLayerName(level, ours[i]->name);
    }
}

/// Those of the file that no layer of the level goes into.
std::vector<Layer> layersLackedBy(const Level& level, const Level& file)
{
    const Partners partners = pairLayers(file.layers, level.layers);
    std::vector<Layer> lacked;
    for (std::size_t i = 0; i < partners.size(); ++i) {
        if (!partners[i] && !findLayer(level, file.layers[i].name))
            lacked.push_back(file.layers[i]);
    }
    return lacked;
}

void noteKeptLayer(const Layer& layer, const Level& level, const Reading& file, Diagnostics& notes)
{
    const QString name = stringOf(layer.name);
    // A game's own floors are expected to stay.
    const bool hasDrawnRole = featureOfLayer(layer) || (layer.plane() && !file.isHandMade);
    const bool isDrawn = hasDrawnRole && (layer.role == kStoreyRole || !layerOfRole(level, layer.role))
                         && layer.cells != Grid(layer.cells.size());
    if (isDrawn) {
        notes.push_back(loss(kDrawnLayer, QObject::tr("the file keeps its layer \"%1\", which the level does not have, "
                                                      "so it will not look like the level")
                                              .arg(name)));
    } else if (!file.isHandMade) {
        // Nothing tells a layer that the user has added to our file from one that the level once had.
        notes.push_back(
            {.severity = Severity::Note,
             .message = QObject::tr("the file keeps its layer \"%1\", which the level does not have").arg(name),
             .code = "own-layer"});
    }
    const auto isCutOff = [](CellPair pair) { return pair.first != kVoid && pair.second == kVoid; };
    if (Overlay{layer.cells, Grid(level.grid.size(), 1), {}}.find(isCutOff).count > 0) {
        notes.push_back(
            loss(kCutLayer,
                 QObject::tr("part of the file's layer \"%1\" lies outside the level, and is cut off").arg(name)));
    }
}

/// The level with the file's layers that it lacks, cut or grown to its size.
Level withLayersOf(Level level, const Level& file)
{
    Level others{.grid = Grid(file.grid.size()), .frame = file.frame};
    others.layers = layersLackedBy(level, file);
    if (!others.layers.empty())
        std::ranges::move(laidOver(others, level, level.grid.area()).layers, std::back_inserter(level.layers));
    return level;
}

} // namespace

void pairDrawnLayers(Level& level, Reading& file)
{
    for (const std::string_view role :
         {kPlaneRoles[0], kPlaneRoles[1], kHeightRoles[0], kHeightRoles[1], kLightRole, kStoreyRole})
        pairLayersOfRole(level, file, role);
}

Level withLinksLike(Level level, const Level& file, const std::string& folder)
{
    linkLike(level.properties, file.properties, folder);
    linkLike(level.tiles.edit(), *file.tiles, folder);
    linkLike(level.spriteTypes.edit(), *file.spriteTypes, folder);
    linkLike(level.sprites.edit(), *file.sprites, folder);
    linkLike(level.zones.edit(), *file.zones, folder);
    linkLike(level.layers, file.layers, folder);
    return level;
}

Level withUnmetLayersOf(Level level, Level file, const Level& earlier)
{
    const Partners met = pairLayers(file.layers, earlier.layers);
    const Partners present = pairLayers(file.layers, level.layers);
    for (std::size_t i = met.size(); i-- > 0;) {
        if (met[i] || present[i])
            file.layers.erase(file.layers.begin() + std::ptrdiff_t(i));
    }
    return withLayersOf(std::move(level), file);
}

Level withPicturesForNewPlanes(Level level, const Level& before, const Level& file)
{
    const Partners earlier = pairLayers(level.layers, before.layers);
    const Partners inFile = pairLayers(level.layers, file.layers);
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        Layer& layer = level.layers[i];
        const auto was = earlier[i];
        const auto own = inFile[i];
        if (!layer.plane() || !was || before.layers[*was].plane() || !own)
            continue;
        for (const LayerValue& value : *file.layers[*own].values) {
            if (!value.surface.isSet() || std::ranges::count(*layer.values, value.surface, &LayerValue::surface) > 0
                || std::holds_alternative<NullValue>(value.value))
                continue;
            if (const auto bare = findValue(layer, {value.value}); bare && *bare != kVoid)
                layer.values.edit()[*bare].surface = value.surface;
            else
                ensureValue(layer, value);
        }
    }
    return level;
}

Level withFixedLayersOf(Level level, const Level& file)
{
    const Partners partners = pairLayers(level.layers, file.layers);
    for (std::size_t i = 0; i < partners.size(); ++i) {
        if (const auto partner = partners[i])
            level.layers[i].name = file.layers[*partner].name;
    }
    return withLayersOf(std::move(level), file);
}

Level withOnlyWallsAndPlayer(const Level& level, Diagnostics& notes)
{
    notes.push_back({.severity = Severity::Note,
                     .message = QObject::tr("only the walls and the player are written, as --map names a layer"),
                     .code = "only-walls"});
    return {.game = level.game, .player = level.player, .grid = level.grid, .tiles = level.tiles, .frame = level.frame};
}

Level withWhatTheFileKeeps(Level level, const Reading& file, Diagnostics& notes)
{
    const Level& own = file.level;
    for (const Layer& layer : layersLackedBy(level, own))
        noteKeptLayer(layer, level, file, notes);
    level = withLayersOf(std::move(level), own);
    if (!file.isHandMade)
        return withAddedThings(std::move(level), file);

    std::ranges::move(keepDetails(level.zones.edit(), *own.zones), std::back_inserter(level.zones.edit()));
    keepPalette(level, own);
    keepSprites(level, own, notes);
    level.properties.insert(own.properties.begin(), own.properties.end());
    level.gameOverrides.insert(own.gameOverrides.begin(), own.gameOverrides.end());
    const auto keep = [](auto& value, const auto& files) {
        if (value == std::remove_cvref_t<decltype(value)>())
            value = files;
    };
    keep(level.name, own.name);
    keep(level.floor, own.floor);
    // The file's ceiling would hide the level's sky.
    if (!level.sky.isSet())
        keep(level.ceiling, own.ceiling);
    keep(level.sky, own.sky);
    keep(level.step, own.step);
    if (level.ambient == Level().ambient)
        level.ambient = own.ambient;
    keep(level.fog, own.fog);
    keep(level.player, own.player);
    keep(level.bookmarks, own.bookmarks);
    return level;
}

} // namespace raywright
