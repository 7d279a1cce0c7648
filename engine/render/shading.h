#pragma once

#include "engine/render/projection.h"
#include "engine/render/shot.h"

#include <cstdint>

namespace raywright {

constexpr std::uint32_t kAlphaBits = 0xff000000;
constexpr std::uint32_t kRedBlueBits = 0x00ff00ff;
constexpr std::uint32_t kGreenBits = 0x0000ff00;
constexpr std::uint32_t kWholeWeight = 256;

/// Shade, fog and haze in one: each channel becomes (channel * keep + add) / 256. One that keeps all changes nothing.
struct Tint {
    std::uint32_t keep = kWholeWeight;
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

/// How a shot darkens and fades what it draws. It refers to the shot.
class Shading {
public:
    explicit Shading(const Shot& shot);

    Tint ofWall(Face face, double depth) const
    {
        const bool isShaded =
            m_look.shadedFaces == (runsEastWest(face) ? ShadedFaces::NorthSouth : ShadedFaces::EastWest);
        return tintOf(isShaded ? m_shade : kWholeWeight, depth);
    }
    Tint ofSprite(double depth) const { return tintOf(kWholeWeight, depth); }
    Tint ofPlane(const PlaneRow& row) const;

private:
    static std::uint32_t weightOf(double share)
    {
        return share > 0 ? std::uint32_t(std::min(share, 1.0) * (2 * kWholeWeight) + 1) / 2 : 0;
    }

    Tint tintOf(std::uint32_t brightness, double depth) const
    {
        // Halves round down, so that half brightness is the shift that games use.
        constexpr std::uint32_t rounding = 127;
        Tint tint{brightness, rounding * 0x010001, rounding * 0x000100};
        if (m_fog) {
            const std::uint32_t weight = weightOf((depth - m_fog->start) * m_fogPerCell);
            tint.keep = brightness * (kWholeWeight - weight) >> 8;
            tint.addRedBlue += (m_fog->colour & kRedBlueBits) * weight;
            tint.addGreen += (m_fog->colour & kGreenBits) * weight;
        }
        return tint;
    }

    const Look& m_look;
    std::optional<Fog> m_fog;
    double m_fogPerCell;
    std::uint32_t m_shade;
    std::uint32_t m_floorBrightness;
};

} // namespace raywright
