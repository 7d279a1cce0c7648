#pragma once

#include "engine/level/surface.h"

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

namespace raywright {

/// A texture as it was loaded: 0xAARRGGBB, not premultiplied, row by row.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;

    bool operator==(const Image&) const = default;
};

/// The images of a level's surfaces. An image or built-in surface that is not here draws as a placeholder.
using ImageSet = std::map<Surface, std::shared_ptr<const Image>>;

/// What stands in for a missing texture.
const Image& placeholderImage();

} // namespace raywright
