#pragma once

#include "editor/syntax/source/map_array.h"
#include "engine/level/layer.h"

namespace raywright::source {

Layer layerOfArray(const MapArray& array);

struct LayerRows {
    ValueRows rows;
    /// A value that the array has no way to write becomes its empty cell.
    bool holdsAll = true;
    /// The array with the spellings of new fractions, where there are any.
    std::optional<MapArray> respelled;
};

LayerRows rowsOfLayer(const Layer& layer, const Outline& outline, const MapArray& array, Size size);

/// The most that an array's type holds.
int highestOfType(const Outline& outline, const MapArray& array);
/// The same for a layer's array, which may be of digits.
int highestNumberOf(const Outline& outline, const MapArray& array);

} // namespace raywright::source
