#pragma once

#include "engine/level/geometry.h"
#include "engine/render/image.h"

#include <optional>
#include <variant>
#include <vector>

namespace raywright {

/// In pixels a side.
constexpr int kSmallestScreenshot = 32;

/// What another program says that it drew in one column. With no distance and no size, its ray met nothing.
struct TheirColumn {
    int x = 0;
    std::optional<double> distance;
    /// In pixels. The height is before clipping; the top and bottom may be either.
    std::optional<double> height;
    std::optional<double> top;
    std::optional<double> bottom;
    /// Across the texture: from 0 to 1, or in texels.
    std::optional<double> u;
    /// The side of the wall that was hit.
    std::optional<Face> face;
    /// The texture that was drawn, by the point of the compass that the map names it for.
    std::optional<Face> texture;

    bool operator==(const TheirColumn&) const = default;
};

/// Left to right, with x from 0 up to kMaxFrameSide.
using TheirColumns = std::vector<TheirColumn>;
/// One frame of another program: a screenshot, or its numbers.
using TheirFrame = std::variant<Image, TheirColumns>;

} // namespace raywright
