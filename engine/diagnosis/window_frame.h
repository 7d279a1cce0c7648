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

/// A screenshot without the plain desktop round a window.
Area insideDesktop(const Image& image);
/// Part of a screenshot without a border or a shadow at its sides, up to a width.
Area insideBorders(const Image& image, Area area, int widest);
/// The same without a title bar or a status bar. Rows in the colour of the ceiling or the floor belong to the view.
Area insideBars(const Image& image, Area area, std::optional<Colour> ceiling, std::optional<Colour> floor);

} // namespace raywright
