#include "engine/render/shading.h"

namespace raywright {
namespace {

std::uint32_t weightOf(double share)
{
    return share > 0 ? std::uint32_t(std::min(share, 1.0) * 256 + 0.5) : 0;
}

Tint tintOf(double brightness, const std::optional<Fog>& fog, double depth)
{
    // Halves round down, so that half brightness is the shift that games use.
    constexpr std::uint32_t rounding = 127;
    Tint tint{weightOf(brightness), rounding * 0x010001, rounding * 0x000100};
    if (fog) {
        const std::uint32_t weight = weightOf((depth - fog->start) / std::max(fog->end - fog->start, 1e-9));
        tint.keep = tint.keep * (256 - weight) >> 8;
        tint.addRedBlue += (fog->colour & kRedBlueBits) * weight;
        tint.addGreen += (fog->colour & kGreenBits) * weight;
    }
    return tint;
}

} // namespace

Tint wallTint(const Shot& shot, Face face, double depth)
{
    const Look& look = shot.game.look;
    const bool isShaded = look.shadedFaces == (runsEastWest(face) ? ShadedFaces::NorthSouth : ShadedFaces::EastWest);
    return tintOf(isShaded ? look.shade : 1, shot.level.fog, depth);
}

Tint planeTint(const Shot& shot, const PlaneRow& row)
{
    const Look& look = shot.game.look;
    if (!look.hazy || shot.level.fog)
        return tintOf(look.floorBrightness, shot.level.fog, row.depth);
    // From 3/8 of the colour at the horizon to 7/8 at the edge of the frame; the rest is white.
    const std::uint32_t weight = std::min(weightOf(0.375 + row.offset / 2), 255U);
    const std::uint32_t white = (255 - weight) * 255 & 0xff00;
    return {weight * weightOf(look.floorBrightness) >> 8, white * 0x010001, white * 0x000100};
}

Tint spriteTint(const Shot& shot, double depth)
{
    return tintOf(1, shot.level.fog, depth);
}

} // namespace raywright
