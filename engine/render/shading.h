#pragma once

#include "engine/render/projection.h"
#include "engine/render/shot.h"

#include <cstdint>

namespace raywright {

constexpr std::uint32_t kAlphaBits = 0xff000000;
constexpr std::uint32_t kRedBlueBits = 0x00ff00ff;
constexpr std::uint32_t kGreenBits = 0x0000ff00;

/// Shade, fog and haze in one: each channel becomes (channel * keep + add) / 256.
struct Tint {
    std::uint32_t keep = 256;
    /// Each channel's 16 bits start where the channel does.
    std::uint32_t addRedBlue = 0;
    std::uint32_t addGreen = 0;
};

/// The result is opaque.
constexpr std::uint32_t tinted(std::uint32_t pixel, Tint tint)
{
    return kAlphaBits | (((pixel & kRedBlueBits) * tint.keep + tint.addRedBlue) >> 8 & kRedBlueBits)
           | (((pixel & kGreenBits) * tint.keep + tint.addGreen) >> 8 & kGreenBits);
}

Tint wallTint(const Shot& shot, Face face, double depth);
Tint planeTint(const Shot& shot, const PlaneRow& row);
Tint spriteTint(const Shot& shot, double depth);

} // namespace raywright
