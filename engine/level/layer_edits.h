#pragma once

#include "engine/level/cell_set.h"
#include "engine/level/level.h"

#include <functional>
#include <set>
#include <span>

namespace raywright {

/// A layer that a level has, or would get when it is first painted. With no name it is the walls.
struct LayerName {
    std::string name;
    std::string role;

    bool isWalls() const { return name.empty(); }
    std::optional<Plane> plane() const { return Layer::planeOfRole(role); }
    bool operator==(const LayerName&) const = default;
};

/// The stem, with a number after it if that is taken.
std::string freeLayerName(const Level& level, const std::string& stem);
LayerName layerOfPlane(const Level& level, Plane plane);
/// Adds it, empty, if the level lacks it.
Layer& ensureLayer(Level& level, const LayerName& layer);

/// Several values are mixed at random, as tiles are; none clears the cells. Void has no floor and no ceiling.
Level withLayerPainted(Level level, const LayerName& layer, const CellSet& cells, std::span<const LayerValue> values,
                       std::uint32_t seed = 0);
/// Each of these cells that was a wall and has become a doorway gets the painted floor and ceiling beside it, unless it
/// has some already. A game's own numbers are left alone.
Level withDoorwaysCovered(Level level, const Level& before, const CellSet& cells);
/// The cells of the area that have the same value as this one.
CellSet sameValueCells(const Level& level, const LayerName& layer, Cell cell, Area area);

/// Puts these layers back as they were before an edit, and names the first that the edit had changed.
std::optional<std::string> restoreLayers(Level& level, const Level& before, const std::set<std::string>& names);

/// Changes one cell's own properties. A cell that is left with none has no zone.
Level withCellChanged(Level level, Cell cell, const std::function<void(Zone&)>& change);

/// Without the properties of each cell that has become another kind of tile, as a door's key is not a wall's.
Level withoutStaleCells(Level level, const Level& before);

} // namespace raywright
