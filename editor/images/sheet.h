#pragma once

#include "engine/level/level.h"

#include <QImage>

#include <optional>

namespace raywright {

class TextureLibrary;

/// How a sheet is cut, in pixels.
struct SheetGrid {
    QSize square{1, 1};
    /// Before the first row and column.
    int margin = 0;
    int gap = 0;

    bool operator==(const SheetGrid&) const = default;
};

/// An image cut into squares, which are numbered from 0 in reading order.
struct Sheet {
    /// The whole image, with any see-through colour.
    Surface surface;
    /// ARGB32.
    QImage image;
    SheetGrid grid;

    int columns() const;
    int rows() const;
    int count() const { return columns() * rows(); }
    QRect rectOf(int square) const;
    Surface surfaceOf(int square) const;
    /// Clear, or filled with black, white or magenta, as the unused squares of a sheet are.
    bool isEmpty(int square) const;
};

/// Without its square and flips.
Surface wholeImageOf(const Surface& surface);

/// The side of the squares, if the pixels look like a strip or sheet and not like one picture.
std::optional<int> apparentSquareSide(const QImage& image);

/// The surface's image, cut as the surface or else the level cuts it, or else as its pixels suggest.
Sheet sheetOf(const Surface& surface, const Level& level, TextureLibrary& textures);

} // namespace raywright
