#pragma once

#include "tests/engine/render/shots.h"

namespace raywright {

/// Adds a layer from rows of digits: digit n stands for the nth of the values, from 1, and anything else for none.
Layer& addLayerOf(Level& level, std::string_view role, const QStringList& rows,
                  const std::vector<PropertyValue>& values);

/// For properties. Any mix of sky, heights, storeys, thin, diagonal and see-through walls, doors, frames, views and
/// light, seen from an open cell. Unless it has a sky, it is closed all round.
Shot anyWorld(int largestSide);

} // namespace raywright
