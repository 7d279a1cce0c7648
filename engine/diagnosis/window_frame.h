#pragma once

#include "engine/level/geometry.h"
#include "engine/render/image.h"

#include <optional>

namespace raywright {

/// The most that one channel differs by, from 0 to 255.
int colourDistance(Colour a, Colour b);

inline Colour pixelIn(const Image& image, Cell pixel)
{
    return image.pixels[std::size_t(pixel.y) * image.width + pixel.x] & 0xffffff;
}

/// A screenshot without the plain desktop, shadow, border, title bar or status bar round a game's view.
/// Rows in the colour of the ceiling or the floor, where those are given, belong to the view.
Area insideWindowFrame(const Image& screenshot, std::optional<Colour> ceiling, std::optional<Colour> floor);

} // namespace raywright
