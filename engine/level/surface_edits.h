#pragma once

#include "engine/level/level.h"

#include <functional>

namespace raywright {

/// `change` gets each surface of the level, its palette and its layers, whether it is set or not.
Level withSurfacesChanged(Level level, const std::function<void(Surface&)>& change);
/// The same for each picture, so every frame and view keeps its place.
Level withStillsChanged(Level level, const std::function<void(Surface&)>& change);

} // namespace raywright
