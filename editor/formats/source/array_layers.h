#pragma once

#include "editor/syntax/source/map_array.h"
#include "engine/level/layer.h"

namespace raywright::source {

Layer layerOfArray(const MapArray& array);
/// The layer's cells as values of the array. One that it has no way to write becomes its empty cell.
ValueRows valuesOfLayer(const Layer& layer, const MapArray& array, Size size);

} // namespace raywright::source
