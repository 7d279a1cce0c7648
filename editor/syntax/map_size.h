#pragma once

#include "editor/files/diagnostic.h"

#include <cstdint>
#include <optional>

namespace raywright {

/// The refusal for a grid past the limits.
std::optional<Error> sizeError(std::int64_t width, std::int64_t height);

} // namespace raywright
