#include "editor/formats/tiled/layer_values.h"

#include "editor/formats/common/plane_layers.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/tiled/layer_reader.h"
#include "editor/formats/tiled/palette_reader.h"
#include "editor/formats/tiled/plane_tiles.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/number_layers.h"
#include "engine/world/relief.h"

namespace raywright {
namespace {

/// What the cells that hold a gid stand for.
using GidMeanings = std::map<Gid, PropertyValue>;

std::optional<Gid> gidIn(const PropertyValue& value)
{
    const auto* whole = std::get_if<std::int64_t>(&value);
    return whole && std::in_range<Gid>(*whole) && (*whole & kGidMask) != 0 ? std::optional(Gid(*whole)) : std::nullopt;
}

GidMeanings meaningsIn(const Properties& properties)
{
    GidMeanings meanings;
    for (const auto& [key, value] : prefixed(properties, kValuePrefix)) {
        if (const auto gid = gidIn(parseInteger(key).value_or(0)))
            meanings[*gid] = value;
    }
    return meanings;
}

/// A number is its own gid, and any other value takes one that is free.
GidMeanings placeData(LayerInMap& placed, GidMeanings meanings)
{
    const std::vector<LayerValue>& values = *placed.layer->values;
    // An empty cell is not 0 in a layer of heights or light.
    const bool keepsZero = holdsNumbers(placed.layer->role);
    std::vector<std::size_t> others;
    for (std::size_t i = 1; i < values.size(); ++i) {
        if (const auto gid = gidIn(values[i].value))
            meanings[placed.gids[i] = *gid] = values[i].value;
        else if (keepsZero || values[i].value != PropertyValue(std::int64_t{0}))
            others.push_back(i);
    }
    std::map<std::string, Gid> gids;
    for (const auto& [gid, value] : meanings)
        gids[exactJson(value)] = gid;
    Gid next = 1;
    for (const std::size_t i : others) {
        Gid& gid = gids[exactJson(values[i].value)];
        for (; gid == 0; ++next)
            gid = meanings.contains(next) ? 0 : next;
        meanings[placed.gids[i] = gid] = values[i].value;
    }
    return meanings;
}

/// A wall is its own tile, so that Tiled shows it. Gives only the meanings that a reader would not assume.
GidMeanings placeStorey(LayerInMap& placed, const Level& level, const std::vector<Gid>& gidOfTile)
{
    const std::vector<LayerValue>& values = *placed.layer->values;
    std::set<Gid> taken(gidOfTile.begin(), gidOfTile.end());
    GidMeanings meanings;
    std::vector<Gid> assumed;
    Gid next = 1;
    for (std::size_t i = 1; i < values.size(); ++i) {
        const PropertyValue& value = values[i].value;
        const TileIndex tile = tileOfStoreyValue(level, value);
        Gid gid = tile == kVoid ? 0 : gidOfTile[tile];
        if (gid == 0 || meanings.emplace(gid, value).first->second != value) {
            while (!taken.insert(next).second)
                ++next;
            meanings[gid = next] = value;
        } else if (value == PropertyValue(utf8Of(level.tile(tile).symbol))) {
            assumed.push_back(gid);
        }
        placed.gids[i] = gid;
    }
    for (const Gid gid : assumed)
        meanings.erase(gid);
    return meanings;
}

/// Storeys stack in the order of the map's layers, so those of the level take the map's in turn.
Partners withStoreysInTurn(Partners partners, const std::vector<Layer>& layers)
{
    Partners ofStoreys;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (layers[i].role == kStoreyRole)
            ofStoreys.push_back(partners[i]);
    }
    std::ranges::sort(ofStoreys, {}, [](const auto& partner) { return std::pair(!partner, partner); });
    for (std::size_t i = 0, next = 0; i < layers.size(); ++i) {
        if (layers[i].role == kStoreyRole)
            partners[i] = ofStoreys[next++];
    }
    return partners;
}

/// Finds or adds the tiles that show the values of floors and ceilings.
class SurfacePlacer {
public:
    SurfacePlacer(const TiledMap& map, const WriteRequest& request, const TileSupply& supply)
        : m_map(map), m_supply(supply), m_isOwn(request.basis && request.basis->isOwn),
          m_isIntoOthers(isExportInto(request) && map.loaded.isHandMade)
    {
        for (const Tileset& tileset : map.tilesets) {
            for (const auto& entry : tileset.tiles) {
                if (const Gid gid = tileset.firstGid + entry.first;
                    tileset.isOurs() && isSurfaceTile(map, gid) && m_unwanted.insert(gid).second)
                    m_tiles.emplace(keyOfPicture(surfaceOfGid(map, gid)), gid);
            }
        }
    }

    GidMeanings place(LayerInMap& placed, GidMeanings former)
    {
        m_former = std::move(former);
        m_meanings.clear();
        const Layer& layer = *placed.layer;
        std::vector<std::size_t> waiting;
        for (std::size_t i = 1; i < placed.gids.size(); ++i) {
            const LayerValue& value = (*layer.values)[i];
            if (const auto gid = gidOfValue(value); gid && claim(*gid, value.value))
                placed.gids[i] = *gid;
            else if (value.surface.isSet() || !(isBare(value) || value.value == PropertyValue(std::int64_t{0})))
                waiting.push_back(i);
        }
        // One that is only a surface can share any other's tile, so it comes last.
        std::ranges::stable_partition(waiting, [&](std::size_t i) { return !isBare((*layer.values)[i]); });
        const auto counts = waiting.empty() ? std::vector<std::int64_t>() : cellsOfEachValue(layer);
        for (const std::size_t i : waiting) {
            const LayerValue& value = (*layer.values)[i];
            if (counts[i] == 0 && (!isBare(value) || m_isIntoOthers))
                continue;
            // The game of such a map reads gids, and knows nothing of another file's numbers.
            const bool takesGid =
                m_isIntoOthers && value.surface.isSet() && std::holds_alternative<std::int64_t>(value.value);
            placed.gids[i] = gidShowing(value.surface, takesGid ? NullValue() : value.value);
        }
        // What the map's own tiles stand for stays, whether or not a cell has them now.
        for (const auto& meaning : m_former) {
            if (isInMapsOwnTileset(m_map.tilesets, meaning.first))
                m_meanings.insert(meaning);
        }
        return std::move(m_meanings);
    }

    void keep(std::span<const Gid> gids)
    {
        for (const Gid gid : gids)
            m_unwanted.erase(gid & kGidMask);
    }

    /// A save removes only tiles that were in use, as a palette does not offer all.
    void removeUnwanted()
    {
        for (const ObjectLook& look : m_map.looks)
            m_unwanted.erase(look.gid);
        std::set<Gid> wereUsed;
        for (const TiledLayer& layer : m_map.tileLayers) {
            if (!layer.cells || m_unwanted.empty())
                return;
            for (const Gid gid : usedGidsOf(*layer.cells))
                wereUsed.insert(gid & kGidMask);
        }
        for (const Gid gid : m_unwanted) {
            if (!m_isOwn || wereUsed.contains(gid))
                m_supply.ours.remove(gid);
        }
    }

private:
    static bool isBare(const LayerValue& value) { return std::holds_alternative<NullValue>(value.value); }

    bool shows(Gid gid, const Surface& surface) const
    {
        return !m_supply.redrawn.contains(gid & kGidMask) && showsSamePicture(surfaceOfGid(m_map, gid), surface);
    }

    /// The one that stands for the value already.
    std::optional<Gid> gidOfValue(const LayerValue& value) const
    {
        const auto number = gidIn(value.value);
        const bool takesAnyPicture = number && !value.surface.isSet() && (m_isOwn || m_isIntoOthers);
        for (const auto& [gid, meaning] : m_former) {
            if (meaning == value.value && (takesAnyPicture || shows(gid, value.surface)))
                return gid;
        }
        if (!number || m_former.contains(*number))
            return std::nullopt;
        const bool standsIn = m_isIntoOthers && isStandIn(value.surface) && isInMapsOwnTileset(m_map.tilesets, *number);
        return takesAnyPicture || standsIn || (value.surface.isSet() && shows(*number, value.surface)) ? number
                                                                                                       : std::nullopt;
    }

    /// Null takes whatever the gid stands for.
    bool claim(Gid gid, const PropertyValue& value)
    {
        if (!std::holds_alternative<NullValue>(value))
            return m_meanings.emplace(gid, value).first->second == value;
        m_meanings.emplace(gid, m_former.contains(gid) ? m_former.at(gid) : std::int64_t{gid});
        return true;
    }

    Gid gidShowing(Surface surface, const PropertyValue& value)
    {
        const Gid flags = flagsOf(surface);
        if (flags != 0)
            surface = withFlips(surface, {});
        const Surface key = keyOfPicture(surface);
        std::vector<Gid> gids = m_supply.pictures.gidsShowing(surface);
        for (auto [ours, end] = m_tiles.equal_range(key); ours != end; ++ours)
            gids.push_back(ours->second);
        for (const Gid gid : gids) {
            if (claim(gid | flags, value))
                return gid | flags;
        }
        const Surface picture = m_supply.ours.pictureFor(surface);
        const Gid gid =
            m_supply.ours.add(std::nullopt, {}, picture, propertiesOfSurfaceTile(surface, picture, m_supply.folder));
        m_tiles.emplace(key, gid);
        m_former.erase(gid | flags);
        claim(gid | flags, value);
        return gid | flags;
    }

    const TiledMap& m_map;
    const TileSupply& m_supply;
    bool m_isOwn;
    /// An export into a map that we did not make.
    bool m_isIntoOthers;
    /// Ours, by what they show.
    std::multimap<Surface, Gid> m_tiles;
    std::set<Gid> m_unwanted;
    /// Of the layer that is being placed: what the map says, and what it will.
    GidMeanings m_former;
    GidMeanings m_meanings;
};

Properties layerPropertiesOf(const Layer& layer, const Properties& old, const GidMeanings& meanings)
{
    Properties properties = layer.properties;
    const auto stated = old.find(kRoleKey);
    if (stated != old.end() && roleStatedAs(stated->second) == layer.role)
        properties.insert(*stated);
    else if (layer.role != roleNamedBy(layer.name))
        properties[kRoleKey] = layer.role;
    for (const auto& [gid, value] : meanings) {
        if (gidIn(value) != gid || layer.role == kStoreyRole)
            properties[kValuePrefix + std::to_string(gid)] = value;
    }
    return properties;
}

} // namespace

std::vector<LayerInMap> placeLayers(const TiledMap& map, const Level& before, const WriteRequest& request,
                                    const TileSupply& supply)
{
    std::map<std::string, const TiledLayer*> named;
    for (const TiledLayer& layer : map.tileLayers)
        named[layer.name.toStdString()] = &layer;
    const Partners partners = withStoreysInTurn(pairLayers(request.level.layers, before.layers), request.level.layers);
    SurfacePlacer surfaces(map, request, supply);
    surfaces.keep(supply.gidOfTile);
    std::vector<LayerInMap> layers;
    for (std::size_t i = 0; i < partners.size(); ++i) {
        const Layer& layer = request.level.layers[i];
        const auto partner = partners[i];
        const Layer* was = partner ? &before.layers[*partner] : nullptr;
        const TiledLayer* namesake = named[layer.name];
        if (!was && namesake && (namesake == map.walls || !namesake->cells))
            continue;
        LayerInMap& placed = layers.emplace_back(
            LayerInMap{&layer, was ? named[was->name] : nullptr, was, std::vector<Gid>(layer.values->size())});
        const Properties old = placed.own ? propertiesOf(*placed.own->node, map.base) : Properties();
        const auto hasSurface = [](const LayerValue& value) { return value.surface.isSet(); };
        const bool isDrawn = layer.plane() || std::ranges::any_of(*layer.values, hasSurface);
        GidMeanings meanings = meaningsIn(old);
        if (layer.role == kStoreyRole)
            meanings = placeStorey(placed, request.level, supply.gidOfTile);
        else
            meanings = isDrawn ? surfaces.place(placed, meanings) : placeData(placed, meanings);
        placed.properties = layerPropertiesOf(layer, old, meanings);
        surfaces.keep(placed.gids);
    }
    surfaces.removeUnwanted();
    return layers;
}

} // namespace raywright
