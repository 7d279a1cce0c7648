#include "engine/level/merge.h"

#include "engine/level/fields.h"
#include "engine/level/free_name.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "engine/level/versions.h"

#include <set>

namespace raywright {
namespace {

constexpr std::size_t kMostConflictCells = 1000;

std::optional<PropertyValue> valueIn(const Properties& properties, const std::string& key)
{
    const auto found = properties.find(key);
    return found == properties.end() ? std::nullopt : std::optional(found->second);
}

/// The three levels lie over each other, in one area that holds them all.
class Merger {
public:
    Merger(const Level& base, const Level& mine, const Level& theirs, Side winner)
        : m_winner(winner), m_baseArea(areaWithin(base, mine)), m_myArea(mine.grid.area()),
          m_theirArea(areaWithin(theirs, mine)), m_all(m_baseArea.united(m_myArea).united(m_theirArea)),
          m_base(laidOver(base, mine, m_all)), m_mine(reframed(mine, m_all)), m_theirs(laidOver(theirs, mine, m_all)),
          m_result(m_mine), m_kept(mergedArea())
    {
    }

    Merged merge()
    {
        mergeTiles();
        mergeLayers();
        mergeSprites();
        m_result.zones = mergedList(*m_base.zones, *m_mine.zones, *m_theirs.zones, Conflict::Subject::Zone);
        m_result.bookmarks =
            mergedList(m_base.bookmarks, m_mine.bookmarks, m_theirs.bookmarks, Conflict::Subject::Bookmark);
        mergeSettings();
        crop();
        return {std::move(m_result), std::move(m_conflicts)};
    }

private:
    template <typename T>
    T pick(const T& base, const T& mine, const T& theirs)
    {
        if (theirs == base || theirs == mine)
            return mine;
        m_hasClash |= mine != base;
        return mine == base || m_winner == Side::Theirs ? theirs : mine;
    }

    void noteClash(Conflict::Subject subject, std::string name = {}, std::vector<Cell> cells = {})
    {
        if (std::exchange(m_hasClash, false))
            m_conflicts.push_back({subject, std::move(name), std::move(cells)});
    }

    Properties mergedProperties(const Properties& base, const Properties& mine, const Properties& theirs)
    {
        Properties result;
        for (const Properties* side : {&mine, &theirs}) {
            for (const auto& [key, unused] : *side) {
                if (const auto value = pick(valueIn(base, key), valueIn(mine, key), valueIn(theirs, key)))
                    result.emplace(key, *value);
            }
        }
        return result;
    }

    template <typename Thing>
    void mergeFields(Thing& result, const Thing& base, const Thing& theirs)
    {
        forEachField(
            [&](std::string_view, auto& mine, const auto& old, const auto& other) { mine = pick(old, mine, other); },
            result, base, theirs);
        if constexpr (requires { result.properties; })
            result.properties = mergedProperties(base.properties, result.properties, theirs.properties);
    }

    /// Nothing where it is removed.
    template <typename Thing>
    std::optional<Thing> mergedThing(const Versions<Thing>& thing, Conflict::Subject subject)
    {
        const auto whole = [](const Thing* side) { return side ? std::optional(*side) : std::nullopt; };
        std::optional<Thing> result = whole(thing.mine);
        if (thing.mine && thing.theirs)
            mergeFields(*result, thing.base ? *thing.base : Thing(), *thing.theirs);
        else
            result = pick(whole(thing.base), result, whole(thing.theirs));

        if constexpr (std::is_same_v<Thing, Sprite>)
            noteClash(subject, thing.any().type, {cellAt(thing.any().position) + m_all.corner()});
        else
            noteClash(subject, thing.any().name);
        return result;
    }

    std::optional<Layer> mergedThing(const Versions<Layer>& layer, Conflict::Subject subject)
    {
        if (!layer.mine || !layer.theirs)
            return layer.base ? unlessRemoved(layer) : layer.any();
        const Layer base = layer.base ? *layer.base : Layer{.name = layer.mine->name, .cells = Grid(m_all.size())};
        Layer result = withMergedCells(base, *layer.mine, *layer.theirs);
        result.name = pick(base.name, result.name, layer.theirs->name);
        result.role = pick(base.role, result.role, layer.theirs->role);
        result.properties = mergedProperties(base.properties, result.properties, layer.theirs->properties);
        noteClash(subject, result.name);
        return result;
    }

    /// One side has removed it, which conflicts with the other side's painting in it.
    std::optional<Layer> unlessRemoved(const Versions<Layer>& layer)
    {
        Layer kept = withPlainEmpties(layer.any());
        const Grid baseCells = renumbered(withPlainEmpties(*layer.base).cells, adoptValues(kept, *layer.base));
        const Area own = layer.mine ? m_myArea : m_theirArea;
        const Area shared = Area::of(own.corner() - m_all.corner(), own.size());
        m_hasClash = reframed({.grid = baseCells}, shared).grid != reframed({.grid = kept.cells}, shared).grid;
        const bool isKept = m_hasClash && m_winner == (layer.mine ? Side::Mine : Side::Theirs);
        noteClash(Conflict::Subject::Layer, kept.name);
        return isKept ? std::optional(layer.any()) : std::nullopt;
    }

    /// Nothing where it is removed.
    std::optional<LayerValue> mergedValue(const Versions<LayerValue>& value)
    {
        if (!value.mine || !value.theirs)
            return value.base ? std::nullopt : std::optional(value.any());
        const LayerValue& base = value.base ? *value.base : *value.mine;
        return LayerValue{pick(base.value, value.mine->value, value.theirs->value),
                          value.theirs->symbol == base.symbol ? value.mine->symbol : value.theirs->symbol,
                          pick(base.surface, value.mine->surface, value.theirs->surface)};
    }

    Layer withMergedCells(const Layer& base, const Layer& mine, const Layer& theirs)
    {
        using Value = Versions<LayerValue>;
        const std::vector<Value> versions = versionsOfValues(base, mine, theirs);
        const Grid cells = mergedCells(sharedGrid(base.cells, *base.values, versions, &Value::base), mine.cells,
                                       sharedGrid(theirs.cells, *theirs.values, versions, &Value::theirs),
                                       Conflict::Subject::Layer, mine.name, blankAmong(versions));

        // A value that one side has removed stays for as long as a cell holds it.
        const auto counts = tileCounts({.grid = cells, .tiles = std::vector<Tile>(versions.size())});
        std::set<char32_t> theirSymbols;
        for (const LayerValue& value : *theirs.values)
            theirSymbols.insert(value.symbol);
        std::vector<LayerValue> values;
        std::vector<TileIndex> indexes(versions.size());
        for (const std::size_t place : mergedOrder(versions)) {
            const Value& value = versions[place];
            const auto result = mergedValue(value);
            if (!result && counts[place] == 0)
                continue;
            indexes[place] = TileIndex(values.size());
            LayerValue& kept = values.emplace_back(result.value_or(value.any()));
            // Their symbols are in the file already, so mine give way.
            if (!value.theirs && theirSymbols.contains(kept.symbol))
                kept.symbol = 0;
        }
        Layer result = mine;
        result.cells = renumbered(cells, indexes);
        result.values = std::move(values);
        return result;
    }

    void mergeLayers()
    {
        adoptIdentities(m_mine.layers, m_base.layers);
        adoptIdentities(m_theirs.layers, m_base.layers);
        adoptIdentities(m_theirs.layers, m_mine.layers);
        m_result.layers = mergedList(m_base.layers, m_mine.layers, m_theirs.layers, Conflict::Subject::Layer);
        // Their names are in the file already, so mine give way.
        std::vector<Layer*> layers;
        layers.reserve(m_result.layers.size());
        for (Layer& layer : m_result.layers)
            layers.push_back(&layer);
        std::ranges::stable_partition(layers, [&](const Layer* layer) {
            const Layer* theirs = findLayer(m_theirs, layer->name);
            return theirs && *theirs->identity == *layer->identity;
        });
        std::set<std::string> taken;
        for (Layer* layer : layers)
            layer->name = claimName(layer->name, taken);
    }

    template <typename Thing>
    std::vector<Thing> mergedList(const std::vector<Thing>& base, const std::vector<Thing>& mine,
                                  const std::vector<Thing>& theirs, Conflict::Subject subject)
    {
        std::vector<Thing> result;
        const auto versions = versionsOf(base, mine, theirs);
        for (const std::size_t place : mergedOrder(versions)) {
            if (auto thing = mergedThing(versions[place], subject))
                result.push_back(std::move(*thing));
        }
        return result;
    }

    /// In my cells. Where both sides have moved an edge, the outer one holds.
    Area mergedArea() const
    {
        const Area outer = m_myArea.united(m_theirArea);
        Area area;
        for (int Area::*edge : {&Area::left, &Area::top, &Area::right, &Area::bottom}) {
            area.*edge = m_theirArea.*edge == m_baseArea.*edge ? m_myArea.*edge
                         : m_myArea.*edge == m_baseArea.*edge  ? m_theirArea.*edge
                                                               : outer.*edge;
        }
        return area.isEmpty() ? m_myArea : area;
    }

    /// The grids share a palette. To cut a cell off is to change it. To swap `blank` for an empty cell is not.
    Grid mergedCells(const Grid& base, Grid mine, const Grid& theirs, Conflict::Subject subject,
                     const std::string& name, TileIndex blank = kVoid)
    {
        const auto isAlike = [blank](int a, int b) { return (a == blank ? kVoid : a) == (b == blank ? kVoid : b); };
        std::vector<Cell> clashes;
        const bool isRecut = m_theirArea != m_baseArea;
        for (const Area area : isRecut ? std::vector{base.area()} : changedAreas(base, theirs)) {
            forEachCell(area, [&](Cell cell) {
                const Cell own = cell + m_all.corner();
                const auto valueIn = [&](const Grid& grid, Area within) {
                    return m_baseArea.contains(own) && !within.contains(own) ? -1 : int(grid.at(cell));
                };
                const int old = base.at(cell);
                const int my = valueIn(mine, m_myArea);
                const int their = valueIn(theirs, m_theirArea);
                const bool isMineAlone = my != old && (isAlike(their, old) || isAlike(their, my));
                const int value = isMineAlone ? my : pick(old, isAlike(my, old) ? old : my, their);
                if (std::exchange(m_hasClash, false) && clashes.size() < kMostConflictCells)
                    clashes.push_back(own);
                mine.set(cell, TileIndex(std::max(value, 0)));
                if (value > 0 && !m_kept.contains(own))
                    m_kept = m_kept.united(Area::between(own, own));
            });
        }
        if (!clashes.empty())
            m_conflicts.push_back({subject, name, std::move(clashes)});
        return mine;
    }

    void mergeTiles()
    {
        for (Level* side : {&m_base, &m_theirs})
            side->tiles.edit()[kVoid] = m_mine.tile(kVoid);
        auto versions = versionsOf(*m_base.tiles, *m_mine.tiles, *m_theirs.tiles);
        versions.resize(std::min<std::size_t>(versions.size(), kMaxTiles));
        const Grid grid =
            mergedCells(sharedGrid(m_base.grid, *m_base.tiles, versions, &Versions<Tile>::base), m_mine.grid,
                        sharedGrid(m_theirs.grid, *m_theirs.tiles, versions, &Versions<Tile>::theirs),
                        Conflict::Subject::Cells, {});

        // A tile that one side has removed stays for as long as a cell holds it.
        const auto counts = tileCounts({.grid = grid, .tiles = std::vector<Tile>(versions.size())});
        std::vector<Tile> tiles;
        std::vector<TileIndex> indexes(versions.size());
        std::vector<std::size_t> changedByThem;
        for (const std::size_t place : mergedOrder(versions)) {
            const Versions<Tile>& tile = versions[place];
            const auto result = mergedThing(tile, Conflict::Subject::Tile);
            indexes[place] = TileIndex(tiles.size());
            if (result && (!tile.mine || tile.mine->symbol != result->symbol || tile.mine->id != result->id))
                changedByThem.push_back(tiles.size());
            if (result || counts[place] > 0)
                tiles.push_back(result.value_or(tile.any()));
        }
        m_result.grid = renumbered(grid, indexes);
        m_result.tiles = std::move(tiles);
        makeRoomFor(changedByThem);
    }

    /// Their symbols and numbers are in the file already, so mine give way.
    void makeRoomFor(const std::vector<std::size_t>& theirTiles)
    {
        std::set<char32_t> symbols;
        std::set<int> ids;
        for (const std::size_t tile : theirTiles) {
            symbols.insert(m_result.tile(tile).symbol);
            ids.insert(m_result.tile(tile).id);
        }
        // Some files give one number to several tiles.
        std::set<std::pair<Identity, int>> theirNumbers;
        for (const Tile& tile : *m_theirs.tiles)
            theirNumbers.emplace(*tile.identity, tile.id);

        for (std::size_t i = 1; i < m_result.tiles->size(); ++i) {
            const Tile tile = m_result.tile(i);
            if (std::ranges::binary_search(theirTiles, i))
                continue;
            if (symbols.contains(tile.symbol))
                m_result.tiles.edit()[i].symbol = freeSymbol(m_result, tile);
            if (tile.id > 0 && ids.contains(tile.id) && !theirNumbers.contains({*tile.identity, tile.id}))
                m_result.tiles.edit()[i].id = freeTileId(m_result, tile);
        }
    }

    void mergeSprites()
    {
        const auto versions = versionsOf(*m_base.spriteTypes, *m_mine.spriteTypes, *m_theirs.spriteTypes);
        std::vector<std::optional<SpriteType>> types;
        std::vector<std::string> names;
        std::set<std::string> taken;
        for (const Versions<SpriteType>& type : versions) {
            const auto& result = types.emplace_back(mergedThing(type, Conflict::Subject::SpriteType));
            names.push_back(claimName(result.value_or(type.any()).name, taken));
        }
        // A sprite names its type, which either side may have renamed.
        const auto renamed = [&](const Level& level, const SpriteType* Versions<SpriteType>::*side) {
            std::map<std::string_view, std::string_view> newNames;
            for (std::size_t i = 0; i < versions.size(); ++i) {
                if (const SpriteType* type = versions[i].*side)
                    newNames.emplace(type->name, names[i]);
            }
            std::vector<Sprite> sprites = *level.sprites;
            for (Sprite& sprite : sprites) {
                if (const auto name = newNames.find(sprite.type); name != newNames.end())
                    sprite.type = name->second;
            }
            return sprites;
        };
        m_result.sprites =
            mergedList(renamed(m_base, &Versions<SpriteType>::base), renamed(m_mine, &Versions<SpriteType>::mine),
                       renamed(m_theirs, &Versions<SpriteType>::theirs), Conflict::Subject::Sprite);

        std::set<std::string_view> used;
        for (const Sprite& sprite : *m_result.sprites)
            used.insert(sprite.type);
        m_result.spriteTypes = {};
        for (const std::size_t i : mergedOrder(versions)) {
            if (types[i] || used.contains(names[i]))
                m_result.spriteTypes.edit().emplace_back(types[i].value_or(versions[i].any())).name = names[i];
        }
    }

    void mergeSettings()
    {
        if (m_base.player && m_mine.player && m_theirs.player)
            mergeFields(*m_result.player, *m_base.player, *m_theirs.player);
        else
            m_result.player = pick(m_base.player, m_mine.player, m_theirs.player);
        noteClash(Conflict::Subject::Player);

        const auto mergeSetting = [this](std::string_view key, auto& mine, const auto& base, const auto& theirs) {
            if constexpr (std::is_same_v<decltype(mine), Properties&>)
                mine = mergedProperties(base, mine, theirs);
            else
                mine = pick(base, mine, theirs);
            noteClash(Conflict::Subject::Setting, std::string(key));
        };
        forEachField(mergeSetting, m_result, m_base, m_theirs);
        mergeSetting("fog", m_result.fog, m_base.fog, m_theirs.fog);
        mergeSetting("properties", m_result.properties, m_base.properties, m_theirs.properties);
        mergeSetting("game-settings", m_result.gameOverrides, m_base.gameOverrides, m_theirs.gameOverrides);
    }

    /// Only the grids: a sprite that the other side has put outside is not to be dropped unseen.
    void crop()
    {
        if (!isWithinLimits(m_kept.width(), m_kept.height()))
            m_kept = m_myArea;
        const Area area = Area::of(m_kept.corner() - m_all.corner(), m_kept.size());
        Level grids =
            reframed({.grid = std::exchange(m_result.grid, {}), .layers = std::exchange(m_result.layers, {})}, area);
        m_result = reframed(m_result, Area::of(area.corner(), {}));
        m_result.grid = std::move(grids.grid);
        m_result.layers = std::move(grids.layers);
    }

    Side m_winner;
    /// These are in the cells of my level as it was given.
    Area m_baseArea;
    Area m_myArea;
    Area m_theirArea;
    Area m_all;
    Level m_base;
    Level m_mine;
    Level m_theirs;
    Level m_result;
    Area m_kept;
    bool m_hasClash = false;
    std::vector<Conflict> m_conflicts;
};

} // namespace

Merged merged(const Level& base, const Level& mine, const Level& theirs, Side winner)
{
    Merged result = Merger(base, mine, theirs, winner).merge();
    if (lieAlike(mine, base) && !lieAlike(theirs, base))
        result.level = laidOver(result.level, theirs, areaWithin(result.level, theirs));
    return result;
}

} // namespace raywright
