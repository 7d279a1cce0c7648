#pragma once

#include "engine/render/picking.h"
#include "engine/render/sight.h"

#include <functional>

namespace raywright {

/// Whether a sprite or a see-through wall with this surface is not clear, at the place in its image that `texelOf`
/// gives.
bool isFilled(const Surface& surface, std::size_t view, const Sight& sight,
              const std::function<std::size_t(const Image&)>& texelOf);

/// The nearest sprite that shows at a pixel. `isUnhidden` says whether the walls leave one at a depth in view there.
std::optional<Pick> pickSprite(const Sight& sight, Cell pixel,
                               const std::function<bool(const SpriteBody& body, double depth)>& isUnhidden);

} // namespace raywright
