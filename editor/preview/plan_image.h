#pragma once

#include "engine/render/shot.h"

#include <QImage>
#include <QTransform>

namespace raywright {

/// The whole level from above, north up, with its sprites. It is drawn once, for any number of cameras.
class PlanImage {
public:
    PlanImage(Shot shot, QSize size);

    /// With the camera and the fan of its rays.
    QImage seenFrom(const Viewpoint& camera) const;

private:
    Shot m_shot;
    QTransform m_toPixels;
    QImage m_cells;
    /// Clear between them, as they stand over the fan.
    QImage m_sprites;
};

} // namespace raywright
