#pragma once

#include "engine/level/level.h"

#include <string>

namespace raywright {

/// What a raised wall's tile has after its name, as in "Stone, 2.5 high".
std::string variantSuffix(double height);
/// Whether its name ends with its height.
bool isVariant(const Tile& tile);
std::string nameWithoutHeight(const Tile& tile);

} // namespace raywright
