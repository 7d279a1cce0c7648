#pragma once

#include "engine/level/layer.h"

namespace raywright {

/// Gives each value a symbol of its own. One that brings none takes the one that it has in the file's layer, or else
/// its digit, or the first letter of its name. A value that the file cannot hold gets a space.
void settleValueSymbols(Layer& layer, const Layer* inFile);

} // namespace raywright
