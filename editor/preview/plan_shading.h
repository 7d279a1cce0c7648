#pragma once

// How heights and light look from above, on the map and in a picture of the plan.

#include "engine/world/light_map.h"

#include <QRgb>

#include <algorithm>
#include <cmath>

namespace raywright {

/// What stands higher than usual is paler, and what lies lower is darker and bluer. The first steps show most.
class HeightShade {
public:
    explicit HeightShade(double aboveUsual)
        : m_target(aboveUsual > 0 ? 0xfff4e0 : 0x000a28),
          m_share(unsigned((aboveUsual > 0 ? 130 : 190) * std::abs(aboveUsual) / (std::abs(aboveUsual) + 1)))
    {
    }

    QRgb operator()(QRgb colour) const
    {
        const auto mixed = [&](QRgb mask) {
            return ((colour & mask) * (256 - m_share) + (m_target & mask) * m_share) >> 8 & mask;
        };
        return 0xff000000 | mixed(0xff00ff) | mixed(0xff00);
    }

private:
    QRgb m_target;
    unsigned m_share;
};

/// Full darkness still shows enough to edit by, and a lamp's colour shows on a dim floor.
inline QRgb litFromAbove(QRgb colour, Brightness light)
{
    const auto lit = [](int channel, float level) {
        return std::min(255, channel * (80 + int(level * level / 240)) >> 8);
    };
    return qRgb(lit(qRed(colour), light.red), lit(qGreen(colour), light.green), lit(qBlue(colour), light.blue));
}

} // namespace raywright
