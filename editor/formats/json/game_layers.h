#pragma once

#include "engine/level/layer.h"

#include <QString>

namespace raywright {

// A game's own grid holds only values. An entry of "cell_layers" that has its name and no grid describes the rest.

/// With the role that its name and values suggest, and a surface for each value of a floor or a ceiling.
Layer impliedLayer(Layer bare, const QString& folder);
/// With all that the description says. Values that it lacks come last.
Layer describedLayer(const Layer& bare, Layer description, const QString& folder);

/// Gives each value that is only a surface something to stand for it in the grid.
Layer withValuesForGrid(Layer layer, const Layer* inFile, const QString& folder);

enum class Detail : std::uint8_t { All, WhatAGameNeeds };

/// Whether the grid alone would not give the layer back.
bool needsDescription(const Layer& layer, Detail detail, const QString& folder);

} // namespace raywright
