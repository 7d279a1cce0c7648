#pragma once

#include "engine/render/projection.h"
#include "engine/render/shot.h"
#include "engine/world/light_map.h"

#include <cstdint>

namespace raywright {

constexpr std::uint32_t kAlphaBits = 0xff000000;
constexpr std::uint32_t kRedBlueBits = 0x00ff00ff;
constexpr std::uint32_t kGreenBits = 0x0000ff00;
constexpr std::uint32_t kWholeWeight = 256;
constexpr std::uint32_t kBothHalves = 0x010001;

/// Shade, light, fog and haze in one: each channel becomes (channel * keep + add) / 256. One that keeps all changes
/// nothing.
struct Tint {
    /// Red's is the upper half, and blue's the lower.
    std::uint32_t keepRedBlue = kWholeWeight * kBothHalves;
    std::uint32_t keepGreen = kWholeWeight;
    /// Each channel's 16 bits start where the channel does.
    std::uint32_t addRedBlue = 0;
    std::uint32_t addGreen = 0;

    bool isPlain() const { return keepRedBlue == kWholeWeight * kBothHalves && keepGreen == kWholeWeight; }
};

/// The result is opaque.
constexpr std::uint32_t tinted(std::uint32_t pixel, Tint tint)
{
    const std::uint32_t redBlue =
        (pixel & 0xff0000) * (tint.keepRedBlue >> 16) + (pixel & 0xff) * (tint.keepRedBlue & 0xffff);
    return kAlphaBits | ((redBlue + tint.addRedBlue) >> 8 & kRedBlueBits)
           | (((pixel & kGreenBits) * tint.keepGreen + tint.addGreen) >> 8 & kGreenBits);
}

/// A tint that keeps as much of each channel, in this light. Fog is not darkened.
inline Tint dimmed(Tint tint, Brightness light)
{
    const float scale = float(tint.keepGreen) * (1.0F / 255);
    const auto weight = [&](float level) { return std::uint32_t(int(2 * level * scale + 1)) / 2; };
    return {weight(light.red) << 16 | weight(light.blue), weight(light.green), tint.addRedBlue, tint.addGreen};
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
    /// Half way between the faces that are shaded and those that are not.
    Tint ofDiagonal(double depth) const
    {
        return tintOf(m_look.shadedFaces == ShadedFaces::None ? kWholeWeight : (m_shade + kWholeWeight) / 2, depth);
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
        Tint tint{0, brightness, rounding * kBothHalves, rounding * 0x000100};
        if (m_fog) {
            const std::uint32_t weight = weightOf((depth - m_fog->start) * m_fogPerCell);
            tint.keepGreen = brightness * (kWholeWeight - weight) >> 8;
            tint.addRedBlue += (m_fog->colour & kRedBlueBits) * weight;
            tint.addGreen += (m_fog->colour & kGreenBits) * weight;
        }
        tint.keepRedBlue = tint.keepGreen * kBothHalves;
        return tint;
    }

    const Look& m_look;
    std::optional<Fog> m_fog;
    double m_fogPerCell;
    std::uint32_t m_shade;
    std::uint32_t m_floorBrightness;
};

} // namespace raywright
