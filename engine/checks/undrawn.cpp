#include "engine/checks/check.h"
#include "engine/level/features.h"
#include "engine/level/palette.h"
#include "engine/world/relief.h"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <string_view>
#include <vector>

namespace raywright {
namespace {

/// Gathers the places where a level shows one feature.
class Uses {
public:
    explicit Uses(const Inspection& inspection) : m_inspection(inspection), m_level(inspection.level) {}

    const Level& level() const { return m_level; }
    const Game& game() const { return m_inspection.game; }
    bool isEmpty() const { return !m_isEverywhere && m_indexes.empty(); }

    std::vector<Cell> cells()
    {
        std::ranges::sort(m_indexes);
        m_indexes.erase(std::unique(m_indexes.begin(), m_indexes.end()), m_indexes.end());
        return m_inspection.survey.cellsOf(m_indexes);
    }

    void addWholeLevelIf(bool isUsed) { m_isEverywhere = m_isEverywhere || isUsed; }

    template <typename Matches>
    void addCells(const Matches& matches)
    {
        const Survey& survey = m_inspection.survey;
        add(survey.where([&](int index) { return matches(survey.cellOf(index)); }, kMaxProblemCells));
    }

    void addValues(const Layer* layer, const std::function<bool(const LayerValue&)>& matches)
    {
        std::vector<bool> wanted(1);
        for (std::size_t value = 1; layer && value < layer->values->size(); ++value)
            wanted.push_back(matches((*layer->values)[value]));
        if (std::find(wanted.begin(), wanted.end(), true) != wanted.end())
            addCells([&](Cell cell) { return wanted[layer->cells.at(cell)] && m_level.grid.at(cell) != kVoid; });
    }

    void addTiles(const std::function<bool(const Tile&)>& matches) { add(indexesOfTiles(m_inspection, matches)); }

    void addStoreys(const std::function<bool(const Tile&)>& matches)
    {
        for (const Layer& layer : m_level.layers) {
            addValues(layer.role == kStoreyRole ? &layer : nullptr, [&](const LayerValue& value) {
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
            if (const Cell cell = cellAt(sprite.position); types.contains(sprite.type) && m_level.grid.contains(cell))
                m_indexes.push_back(m_inspection.survey.indexOf(cell));
        }
    }

private:
    void add(const std::vector<int>& indexes) { m_indexes.insert(m_indexes.end(), indexes.begin(), indexes.end()); }

    const Inspection& m_inspection;
    const Level& m_level;
    std::vector<int> m_indexes;
    bool m_isEverywhere = false;
};

bool hasFrames(const Surface& surface)
{
    return !surface.laterFrames.empty() || std::ranges::any_of(surface.otherViews, hasFrames);
}

void findSky(Uses& uses)
{
    const Relief relief(uses.level(), {.draws = Features::all()});
    uses.addCells([&](Cell cell) { return uses.level().tileAt(cell).isWalkable() && relief.isOpenToSky(cell); });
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
    const Level& level = uses.level();
    const auto moves = [](const Tile& tile) {
        return hasFrames(tile.texture) || hasFrames(tile.floor) || hasFrames(tile.ceiling)
               || std::ranges::any_of(tile.faces, hasFrames);
    };
    uses.addWholeLevelIf(hasFrames(level.floor) || hasFrames(level.ceiling)
                         || (hasFrames(level.sky) && uses.game().draws.sky)
                         || (hasFrames(level.step) && uses.game().draws.heights));
    uses.addTiles(moves);
    uses.addStoreys(moves);
    for (const Plane plane : {Plane::Floor, Plane::Ceiling})
        uses.addValues(planeLayer(level, plane), [](const LayerValue& value) { return hasFrames(value.surface); });
    uses.addSprites(hasFrames);
}

void findViews(Uses& uses)
{
    uses.addSprites([](const Surface& surface) { return !surface.otherViews.empty(); });
}

/// A lamp shows only where something else makes the level dark.
void findLight(Uses& uses)
{
    uses.addWholeLevelIf(uses.level().ambient < 1);
    uses.addValues(layerOfRole(uses.level(), kLightRole),
                   [](const LayerValue& value) { return value.number().value_or(1) < 1; });
}

struct Undrawn {
    bool Features::*feature;
    void (*find)(Uses& uses);
    const char* message;
};

constexpr std::array<Undrawn, 8> kUndrawn{{
    {&Features::sky, findSky,
     "this game draws no sky; give these cells a ceiling, or switch on \"Sky\" in the game's settings"},
    {&Features::heights, findHeights,
     "this game draws no heights, so all is one cell high; remove them, or switch on \"Heights\" in the game's "
     "settings"},
    {&Features::storeys, findStoreys,
     "this game draws no storeys; remove them, or switch on \"Storeys\" in the game's settings"},
    {&Features::thinWalls, findThinWalls,
     "this game draws thin and diagonal walls as blocks; use blocks, or switch on \"Thin walls\" in the game's "
     "settings"},
    {&Features::seeThrough, findSeeThrough,
     "this game draws no see-through walls; use others, or switch on \"See-through walls\" in the game's settings"},
    {&Features::animation, findAnimation,
     "this game draws no animation, only the first frame; use a still image, or switch on \"Animation\" in the game's "
     "settings"},
    {&Features::views, findViews,
     "this game draws only the first of a sprite's eight views; use one image, or switch on \"Eight views\" in the "
     "game's settings"},
    {&Features::light, findLight,
     "this game draws no light, so all is fully lit; make the level bright, or switch on \"Light\" in the game's "
     "settings"},
}};

} // namespace

Problems checkUndrawn(const Inspection& inspection)
{
    const Features named = featuresOf(inspection.level);
    Problems problems;
    for (const auto& [feature, find, message] : kUndrawn) {
        if (!(named.*feature) || inspection.game.draws.*feature)
            continue;
        Uses uses(inspection);
        find(uses);
        if (!uses.isEmpty())
            problems.push_back({.code = "not-drawn", .message = phrase(message), .cells = uses.cells()});
    }
    return problems;
}

} // namespace raywright
