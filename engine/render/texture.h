#pragma once

#include "engine/games/traits.h"
#include "engine/render/image.h"
#include "engine/render/projection.h"

#include <vector>

namespace raywright {

/// Places `first` up to `end` of a row or column.
struct Extent {
    int first = 0;
    int end = 0;

    bool isEmpty() const { return end <= first; }
    bool operator==(const Extent&) const = default;
};

/// A copy of a texture's texels in another order; see texel_orders.h.
struct OrderedTexels {
    const std::uint32_t* texels = nullptr;
    int pitch = 0;
};

/// An image as the painters read it. It refers to the pixels.
struct Texture {
    const std::uint32_t* texels = nullptr;
    int width = 0;
    int height = 0;
    /// For every wall.
    OrderedTexels byColumn;
    /// For large floors and ceilings.
    OrderedTexels byBlock;
    /// For see-through walls, as in a SpriteTexture.
    const Extent* filledRows = nullptr;
    bool blends = false;

    static Texture of(const Image& image) { return {image.pixels.data(), image.width, image.height}; }
    bool isColour() const { return width == 1 && height == 1; }
    /// Too large to stay in a core's own cache, so that it pays to ask for texels ahead of their use.
    bool isLarge() const { return width * height > 256 * 256; }
    std::uint32_t at(int u, int v) const { return texels[std::size_t(v) * width + u]; }
};

/// A sprite's image with the game's transparency applied, and what lets the painter skip parts of it.
struct SpriteTexture {
    Image image;
    /// For each row, the part that is not wholly clear.
    std::vector<Extent> filledColumns;
    /// For each column, the same, and its longest opaque run.
    std::vector<Extent> filledRows;
    std::vector<Extent> opaqueRows;
    /// Some pixel is neither clear nor opaque.
    bool blends = false;
};

SpriteTexture spriteTextureOf(Image image, SpriteClear clear);
/// A sprite's pixel with the alpha that the game gives it.
std::uint32_t clearedPixel(std::uint32_t pixel, SpriteClear clear);

/// A surface's image, or the placeholder. Not for colours.
const Image& imageOf(const Surface& surface, const ImageSet& images);
Image imageOfColour(Colour colour);
Image transposed(const Image& image);
/// Clear pixels do not count.
Colour averageColour(const Image& image);

/// What shows outside the level: warning stripes below, and darkness above.
const Texture& voidTexture(Plane plane);

/// A row that falls exactly on the edge of a texel stays there through the painters' rounding errors.
constexpr double kTexelNudge = 1e-4;

/// Which column of a wall's texture is drawn at u.
inline int texelColumn(double u, int width, TextureDirection direction)
{
    if (direction == TextureDirection::FromNearestLine && u >= 0.5)
        return (width - int((1 - u) * width)) % width;
    return std::min(int(u * width), width - 1);
}

/// Which texel a sprite shows `offset` pixels into a side of `pixels`, before cutting to a whole number.
inline double spriteTexel(double offset, double pixels, int texels)
{
    return (offset * texels + 0.5) / pixels; // The half keeps rounding errors from crossing a boundary.
}

/// The place in Image::pixels that a sprite shows at a pixel of its box.
std::size_t texelUnder(const SpriteBox& box, const Image& image, Cell pixel);

} // namespace raywright
