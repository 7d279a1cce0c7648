#pragma once

#include "editor/files/diagnostic.h"
#include "engine/level/geometry.h"

#include <cstdint>
#include <optional>

namespace raywright {

/// The refusal for a grid past the limits.
std::optional<Error> sizeError(std::int64_t width, std::int64_t height);
/// The refusal for so many layers of that size that they would fill the memory.
std::optional<Error> layersError(Size size, std::size_t count);

} // namespace raywright
