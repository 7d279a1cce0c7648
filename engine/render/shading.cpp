#include "engine/render/shading.h"

namespace raywright {

Shading::Shading(const Shot& shot)
    : m_look(shot.game.look), m_fog(m_look.drawsFog ? shot.level.fog : std::nullopt),
      m_fogPerCell(m_fog ? 1 / std::max(m_fog->end - m_fog->start, 1e-9) : 0), m_shade(weightOf(m_look.shade)),
      m_floorBrightness(weightOf(m_look.floorBrightness))
{
}

Tint Shading::ofPlane(const PlaneRow& row) const
{
    if (!m_look.hazy || m_fog)
        return tintOf(m_floorBrightness, row.depth);
    // From 3/8 of the colour at the horizon to 7/8 at the edge of the frame; the rest is white.
    const std::uint32_t weight = std::min(weightOf(0.375 + row.offset / 2), 255U);
    const std::uint32_t white = (255 - weight) * 255 & 0xff00;
    const std::uint32_t keep = weight * m_floorBrightness >> 8;
    return {keep * kBothHalves, keep, white * kBothHalves, white * 0x000100};
}

} // namespace raywright
