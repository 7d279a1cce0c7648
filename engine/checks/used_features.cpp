#include "engine/checks/used_features.h"

#include "engine/checks/field.h"
#include "engine/level/palette.h"
#include "engine/world/relief.h"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

namespace raywright {
namespace {

/// Gathers the places where a level shows one feature.
class Uses {
public:
    Uses(const Level& level, std::size_t mostCells, Features drawn)
        : m_level(level), m_mostCells(mostCells), m_drawn(drawn)
    {
    }

    const Level& level() const { return m_level; }
    bool shows(bool Features::*feature) const { return m_drawn.*feature && useOf(m_level, feature).isUsed(); }

    FeatureUse result()
    {
        std::vector<Cell>& cells = m_use.cells;
        std::ranges::sort(cells, {}, [](Cell cell) { return std::tuple(cell.y, cell.x); });
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        cells.resize(std::min(cells.size(), m_mostCells));
        return m_use;
    }

    void addWholeLevelIf(bool isUsed) { m_use.isEverywhere = m_use.isEverywhere || isUsed; }

    void addTiles(const std::function<bool(const Tile&)>& matches, const std::function<bool(Cell)>& suits = {})
    {
        add(m_level.grid, maskOfTiles(m_level, matches), suits);
    }

    void addValues(const Layer* layer, const std::function<bool(const LayerValue&)>& matches)
    {
        if (!layer)
            return;
        TileMask wanted(layer->values->size());
        for (std::size_t value = 1; value < wanted.size(); ++value)
            wanted[value] = std::uint8_t(matches((*layer->values)[value]));
        // Only a storey can hang over void.
        add(layer->cells, wanted,
            [&](Cell cell) { return layer->role == kStoreyRole || m_level.grid.at(cell) != kVoid; });
    }

    void addStoreys(const std::function<bool(const Tile&)>& matches)
    {
        for (const Layer* layer : storeysOf(m_level)) {
            addValues(layer, [&](const LayerValue& value) {
                const TileIndex tile = tileOfStoreyValue(m_level, value.value);
                return tile != kVoid && matches(m_level.tile(tile));
            });
        }
    }

    void addSprites(bool (*matches)(const Surface&))
    {
        std::set<std::string_view> types;
        for (const SpriteType& type : *m_level.spriteTypes) {
            if (matches(type.texture))
                types.insert(type.name);
        }
        for (const Sprite& sprite : *m_level.sprites) {
            if (types.contains(sprite.type))
                m_use.cells.push_back(cellAt(sprite.position));
        }
    }

    void addSurfaces(bool (*matches)(const Surface&))
    {
        const auto isOnTile = [&](const Tile& tile) {
            return matches(tile.texture) || matches(tile.floor) || matches(tile.ceiling)
                   || std::ranges::any_of(tile.faces, matches);
        };
        addWholeLevelIf(matches(m_level.floor) || matches(m_level.ceiling)
                        || (matches(m_level.sky) && shows(&Features::sky))
                        || (matches(m_level.step) && shows(&Features::heights)));
        addTiles(isOnTile);
        addStoreys(isOnTile);
        for (const Plane plane : {Plane::Floor, Plane::Ceiling})
            addValues(planeLayer(m_level, plane), [&](const LayerValue& value) { return matches(value.surface); });
        addSprites(matches);
    }

private:
    void add(const Grid& grid, const TileMask& mask, const std::function<bool(Cell)>& suits)
    {
        const std::vector<Cell> cells = firstCellsMatching(grid, mask, m_mostCells, suits);
        m_use.cells.insert(m_use.cells.end(), cells.begin(), cells.end());
    }

    const Level& m_level;
    std::size_t m_mostCells;
    Features m_drawn;
    FeatureUse m_use;
};

bool hasFrames(const Surface& surface)
{
    return !surface.laterFrames.empty() || std::ranges::any_of(surface.otherViews, hasFrames);
}

void findSky(Uses& uses)
{
    const Relief relief(uses.level(), {.draws = Features::all()});
    uses.addTiles(&Tile::isWalkable, [&](Cell cell) { return relief.isOpenToSky(cell); });
    uses.addValues(planeLayer(uses.level(), Plane::Ceiling), &LayerValue::isSky);
}

void findHeights(Uses& uses)
{
    uses.addTiles([](const Tile& tile) { return tile.isWallOrDoor() && tile.height.value_or(1) != 1; });
    for (const int usual : {0, 1}) {
        uses.addValues(layerOfRole(uses.level(), kHeightRoles[usual]),
                       [&](const LayerValue& value) { return value.number().value_or(usual) != usual; });
    }
}

void findStoreys(Uses& uses)
{
    uses.addStoreys([](const Tile& /*tile*/) { return true; });
}

void findThinWalls(Uses& uses)
{
    uses.addTiles([](const Tile& tile) { return tile.kind == TileKind::Wall && tile.shape != WallShape::Block; });
}

void findSeeThrough(Uses& uses)
{
    const auto isClear = [](const Tile& tile) { return tile.isWallOrDoor() && tile.isTransparent; };
    uses.addTiles(isClear);
    uses.addStoreys(isClear);
}

void findAnimation(Uses& uses)
{
    uses.addSurfaces(hasFrames);
}

void findViews(Uses& uses)
{
    uses.addSurfaces([](const Surface& surface) { return !surface.otherViews.empty(); });
}

/// A lamp shows only where something else makes the level dark.
void findLight(Uses& uses)
{
    uses.addWholeLevelIf(uses.level().ambient < 1);
    uses.addValues(layerOfRole(uses.level(), kLightRole),
                   [](const LayerValue& value) { return value.number().value_or(1) < 1; });
}

constexpr std::array<std::pair<bool Features::*, void (*)(Uses&)>, 8> kFeatureFinders{{
    {&Features::sky, findSky},
    {&Features::heights, findHeights},
    {&Features::storeys, findStoreys},
    {&Features::thinWalls, findThinWalls},
    {&Features::seeThrough, findSeeThrough},
    {&Features::animation, findAnimation},
    {&Features::views, findViews},
    {&Features::light, findLight},
}};

} // namespace

FeatureUse useOf(const Level& level, bool Features::*feature, std::size_t mostCells, Features drawn)
{
    Uses uses(level, mostCells, drawn);
    for (const auto& [own, find] : kFeatureFinders) {
        if (own == feature && featuresOf(level).*feature)
            find(uses);
    }
    return uses.result();
}

Features featuresInUse(const Level& level)
{
    Features used;
    for (const auto& [feature, find] : kFeatureFinders)
        used.*feature = useOf(level, feature).isUsed();
    std::set<std::string_view> lamps;
    for (const SpriteType& type : *level.spriteTypes) {
        if (type.light)
            lamps.insert(type.name);
    }
    const auto shines = [&](const Sprite& sprite) { return sprite.light || lamps.contains(sprite.type); };
    used.light = used.light || std::ranges::any_of(*level.sprites, shines);
    return used;
}

} // namespace raywright
