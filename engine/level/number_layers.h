#pragma once

// Layers of heights and of light, whose values are numbers that the engine draws.

#include "engine/level/layer_edits.h"

namespace raywright {

std::optional<Plane> planeOfHeights(std::string_view role);
bool holdsNumbers(std::string_view role);
/// The least and the most.
std::pair<double, double> rangeOfNumbers(std::string_view role);
/// Whether the value means something in a layer of that role. Only heights, light and storeys refuse any.
bool suitsRole(const Level& level, std::string_view role, const LayerValue& value);
/// The level's layer of heights, or the one that it would get.
LayerName layerOfHeights(const Level& level, Plane plane);

/// The layer's own value for that number, whole or not, or else a new one. `layer` may be null.
LayerValue valueOfNumber(const Layer* layer, double number);

/// Gives each cell the height that the function names, if it names one. The usual height is an empty cell.
Level withHeights(Level level, Plane plane, const CellSet& cells,
                  const std::function<std::optional<double>(Cell)>& heightAt);
/// Without the values of a layer whose last cells an edit took away, and without the layer once it has no value left,
/// unless it is the one to keep.
Level withoutLeftovers(Level level, const Level& before, const std::string& layer, const std::string& kept);

} // namespace raywright
