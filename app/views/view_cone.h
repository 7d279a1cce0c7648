#pragma once

#include "app/views/viewport.h"
#include "engine/render/shot.h"

#include <QPolygonF>

#include <vector>

namespace raywright {

/// What the camera sees, from above.
class ViewCone {
public:
    explicit ViewCone(const Shot& shot, int rays = 400);

    /// In pixels, beginning at the camera.
    QPolygonF outline(const Viewport& viewport) const;
    /// A box round the pixels in which the two differ.
    QRectF changeFrom(const ViewCone& before, const Viewport& viewport) const;

private:
    /// The camera, and then where each ray ends.
    std::vector<Vec2> m_corners;
};

} // namespace raywright
