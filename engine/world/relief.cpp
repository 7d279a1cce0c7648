#include "engine/world/relief.h"

#include "engine/level/palette.h"

#include <algorithm>

namespace raywright {
namespace {

/// A wall with no height of its own that would rise less above its floor stands on that floor.
constexpr double kLeastUsualWall = 0.5;

double heightWithinLimits(double height)
{
    return std::isnan(height) ? 0 : std::clamp(height, -kMaxHeight, kMaxHeight);
}

} // namespace

Relief::Relief(const Level& level, const Game& game)
    : m_level(level), m_features(game.draws == Features{} ? Features{} : featuresOf(level) & game.draws),
      m_isOutsideSolid(game.movement.outsideIsSolid), m_drawsCeilings(game.look.drawsLevelFloors),
      m_ceilings(m_drawsCeilings ? planeLayer(level, Plane::Ceiling) : nullptr)
{
    // In full light, a lamp changes nothing.
    m_features.light = m_features.light && (level.ambient < 1 || layerOfRole(level, kLightRole));
    if (m_features.heights)
        m_heights = {layerOfRole(level, kHeightRoles[0]), layerOfRole(level, kHeightRoles[1])};
    for (const Layer& layer : level.layers) {
        if (m_features.storeys && layer.role == kStoreyRole && m_storeyCount < kMaxStoreys)
            m_storeys[m_storeyCount++] = &layer;
    }
}

double Relief::highest() const
{
    double highest = m_storeyCount + 1;
    if (!m_features.heights)
        return highest;
    for (const Tile& tile : *m_level.tiles)
        highest = std::max(highest, heightWithinLimits(tile.height.value_or(0)));
    for (const Layer* layer : m_heights) {
        // A wall may stand on a floor.
        const double above = layer == m_heights[std::size_t(Plane::Floor)] ? 1 : 0;
        for (std::size_t i = 0; layer && i < layer->values->size(); ++i)
            highest = std::max(highest, heightWithinLimits((*layer->values)[i].number().value_or(0)) + above);
    }
    return highest;
}

std::array<const Layer*, Relief::kShapingLayers> Relief::shapingLayers() const
{
    std::array<const Layer*, kShapingLayers> layers{m_heights[0], m_heights[1], m_features.sky ? m_ceilings : nullptr};
    std::ranges::copy(m_storeys, layers.end() - kMaxStoreys);
    return layers;
}

bool Relief::isBlock(Cell cell) const
{
    const Tile& tile = m_level.tileAt(cell);
    if (tile.kind == TileKind::Void)
        return m_isOutsideSolid;
    return tile.kind == TileKind::Wall && (tile.shape == WallShape::Block || !m_features.thinWalls);
}

Panels Relief::panelsAt(Cell cell) const
{
    return isBlock(cell) ? Panels{} : raywright::panelsAt(m_level, cell);
}

std::optional<double> Relief::givenHeight(Plane plane, Cell cell) const
{
    const Layer* layer = m_heights[std::size_t(plane)];
    const TileIndex value = layer ? layer->cells.at(cell) : kVoid;
    if (value == kVoid || m_level.tileAt(cell).kind == TileKind::Void)
        return std::nullopt;
    const auto number = (*layer->values)[value].number();
    return number ? std::optional(heightWithinLimits(*number)) : std::nullopt;
}

double Relief::highestCeilingBeside(Cell cell) const
{
    double highest = 1;
    if (hasCeilingHeights() && m_level.tileAt(cell).kind != TileKind::Void) {
        forEachCell(Area::of(cell, {1, 1}).grown(1), [&](Cell near) {
            if (near == cell || m_level.tileAt(near).isWalkable())
                highest = std::max(highest, givenHeight(Plane::Ceiling, near).value_or(1));
        });
    }
    return highest;
}

double Relief::ceilingAt(Cell cell) const
{
    if (const auto given = givenHeight(Plane::Ceiling, cell))
        return *given;
    return m_level.tileAt(cell).kind == TileKind::Wall ? highestCeilingBeside(cell) : 1;
}

double Relief::roofAt(Cell cell) const
{
    double roof = ceilingAt(cell);
    if (!hasCeilingHeights() || m_level.tileAt(cell).kind == TileKind::Void)
        return roof;
    for (const Face face : {Face::North, Face::South, Face::East, Face::West}) {
        if (const Cell next = neighbourOf(cell, face); m_level.tileAt(next).kind != TileKind::Void)
            roof = std::max(roof, ceilingAt(next));
    }
    return roof;
}

bool Relief::isOpenToSky(Cell cell) const
{
    const Tile& tile = m_level.tileAt(cell);
    if (!m_features.sky || tile.kind == TileKind::Void || !m_drawsCeilings)
        return m_features.sky;
    if (m_ceilings) {
        const LayerValue& value = (*m_ceilings->values)[m_ceilings->cells.at(cell)];
        if (value.isSky() || value.surface.isSet())
            return value.isSky();
    }
    return m_level.sky.isSet() && !tile.ceiling.isSet() && !m_level.ceiling.isSet();
}

double Relief::wallTopAt(Cell cell) const
{
    const Tile& tile = m_level.tileAt(cell);
    double top = highestCeilingBeside(cell);
    if (tile.height && m_features.heights)
        top = heightWithinLimits(*tile.height);
    else if (const double floor = floorAt(cell); top < floor + kLeastUsualWall)
        top = floor + 1;
    return tile.kind == TileKind::Door && !isOpenToSky(cell) ? std::min(top, ceilingAt(cell)) : top;
}

TileIndex Relief::storeyAt(int storey, Cell cell) const
{
    const Layer& layer = *m_storeys[storey - 1];
    return layer.cells.at(cell) == kVoid ? kVoid : tileOfStoreyValue(m_level, layer.valueAt(cell));
}

Room Relief::roomAt(Cell cell) const
{
    Room room{isBlock(cell) && m_level.tileAt(cell).solid.value_or(true) ? std::max(wallTopAt(cell), floorAt(cell))
                                                                         : floorAt(cell),
              isOpenToSky(cell) ? HUGE_VAL : ceilingAt(cell)};
    for (int storey = 1; storey <= m_storeyCount && storey < room.ceiling; ++storey) {
        if (storeyAt(storey, cell) == kVoid)
            continue;
        if (storey > room.floor)
            room.ceiling = storey;
        else
            room.floor = std::max(room.floor, storey + 1.0);
    }
    return room;
}

double Relief::groundAt(Cell cell) const
{
    const Room room = roomAt(cell);
    return room.isOpen() ? room.floor : floorAt(cell);
}

double Relief::groundUnder(Vec2 point) const
{
    if (std::isnan(point.x + point.y))
        return 0;
    const Cell cell = cellAt(point);
    double ground = HUGE_VAL;
    forEachCell(Area::between(cell - Cell{int(point.x == cell.x), int(point.y == cell.y)}, cell),
                [&](Cell under) { ground = std::min(ground, groundAt(under)); });
    return ground;
}

} // namespace raywright
