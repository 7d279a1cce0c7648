#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace raywright {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// A rectangle of an image's pixels.
struct ImageRegion {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    auto operator<=>(const ImageRegion&) const = default;
};

/// As Tiled has them: the diagonal one, which swaps x and y, is made first.
struct Flips {
    bool x = false;
    bool y = false;
    bool diagonal = false;

    auto operator<=>(const Flips&) const = default;
};

/// What a wall, floor, ceiling or sprite looks like. Strings are UTF-8, here and in the whole engine.
struct Surface {
    enum class Kind : std::uint8_t { None, Colour, Image, Builtin };

    Kind kind = Kind::None;
    Colour colour = 0;
    /// An image's path as its map spells it, or a built-in texture's name.
    std::string path;
    /// The absolute folder that a relative path starts from, so that the image is found wherever the map is saved.
    std::string folder;
    /// One square of a strip or sheet, from 0 in reading order.
    std::optional<int> square;
    /// The squares' side in pixels, where it is not the image's shorter side.
    std::optional<int> squareSide;
    /// A colour of the image to treat as clear.
    std::optional<Colour> seeThrough;
    /// Where `square` lies, in a sheet with margins, gaps or oblong cells.
    std::optional<ImageRegion> region;
    Flips flips;

    static Surface ofColour(Colour colour) { return {.kind = Kind::Colour, .colour = colour}; }
    static Surface ofBuiltin(std::string name) { return {.kind = Kind::Builtin, .path = std::move(name)}; }
    static Surface ofImage(std::string path, std::string folder = {})
    {
        return {.kind = Kind::Image, .path = std::move(path), .folder = std::move(folder)};
    }

    bool isSet() const { return kind != Kind::None; }
    const Surface& orElse(const Surface& other) const { return isSet() ? *this : other; }

    auto operator<=>(const Surface&) const = default;
};

} // namespace raywright
