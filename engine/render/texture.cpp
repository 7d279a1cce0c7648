#include "engine/render/texture.h"

#include "engine/render/shading.h"

#include <array>

namespace raywright {

std::uint32_t clearedPixel(std::uint32_t pixel, SpriteClear clear)
{
    if (clear == SpriteClear::Alpha)
        return pixel;
    const bool shows = pixel >> 24 > 128 && (clear != SpriteClear::Black || (pixel & ~kAlphaBits) != 0);
    return shows ? pixel | kAlphaBits : 0;
}

SpriteTexture spriteTextureOf(Image image, SpriteClear clear)
{
    SpriteTexture texture{.filledColumns = std::vector<Extent>(image.height),
                          .filledRows = std::vector<Extent>(image.width),
                          .opaqueRows = std::vector<Extent>(image.width)};
    std::vector<int> runStarts(image.width);
    forEachCell({0, 0, image.width, image.height}, [&](Cell at) {
        std::uint32_t& pixel = image.pixels[std::size_t(at.y) * image.width + at.x];
        pixel = clearedPixel(pixel, clear);
        const std::uint32_t alpha = pixel >> 24;
        texture.blends = texture.blends || (alpha != 0 && alpha != 255);
        if (Extent& filled = texture.filledColumns[at.y]; alpha != 0)
            filled = {filled.end == 0 ? at.x : filled.first, at.x + 1};
        if (Extent& filled = texture.filledRows[at.x]; alpha != 0)
            filled = {filled.end == 0 ? at.y : filled.first, at.y + 1};
        Extent& longest = texture.opaqueRows[at.x];
        if (alpha != 255)
            runStarts[at.x] = at.y + 1;
        else if (at.y + 1 - runStarts[at.x] > longest.end - longest.first)
            longest = {runStarts[at.x], at.y + 1};
    });
    texture.image = std::move(image);
    return texture;
}

const Image& imageOf(const Surface& surface, const ImageSet& images)
{
    const auto found = surface.isStill() ? images.find(surface) : images.find(stillOf(surface));
    return found != images.end() && found->second && !found->second->pixels.empty() ? *found->second
                                                                                    : placeholderImage();
}

Image imageOfColour(Colour colour)
{
    return {1, 1, {kAlphaBits | colour}};
}

Image transposed(const Image& image)
{
    Image turned{image.height, image.width, std::vector<std::uint32_t>(image.pixels.size())};
    forEachCell({0, 0, image.width, image.height}, [&](Cell at) {
        turned.pixels[std::size_t(at.x) * turned.width + at.y] = image.pixels[std::size_t(at.y) * image.width + at.x];
    });
    return turned;
}

Colour averageColour(const Image& image)
{
    std::array<std::uint64_t, 3> sums{};
    std::uint64_t weight = 0;
    for (const std::uint32_t pixel : image.pixels) {
        const std::uint64_t alpha = pixel >> 24;
        weight += alpha;
        for (int channel = 0; channel < 3; ++channel)
            sums[channel] += (pixel >> 8 * channel & 0xff) * alpha;
    }
    return weight == 0 ? 0 : Colour(sums[2] / weight << 16 | sums[1] / weight << 8 | sums[0] / weight);
}

const Texture& voidTexture(Plane plane)
{
    constexpr Colour darkness = 0x0c0610;
    static const Image above = imageOfColour(darkness);
    static const Image below = [] {
        constexpr int side = 32;
        Image stripes{.width = side, .height = side};
        forEachCell({0, 0, side, side}, [&](Cell at) {
            stripes.pixels.push_back(kAlphaBits | ((at.x + at.y) % 16 < 4 ? 0xd0283c : darkness));
        });
        return stripes;
    }();
    static const std::array textures{Texture::of(below), Texture::of(above)};
    return textures[std::size_t(plane)];
}

std::size_t texelUnder(const SpriteBox& box, const Image& image, Cell pixel)
{
    const int u = std::min(int(spriteTexel(pixel.x - box.left, box.width, image.width)), image.width - 1);
    const int v = std::min(int(spriteTexel(pixel.y - box.top, box.height, image.height)), image.height - 1);
    return std::size_t(v) * image.width + u;
}

} // namespace raywright
