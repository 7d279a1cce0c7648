#include "app/views/view_cone.h"

#include "engine/render/picking.h"

#include <algorithm>
#include <cmath>

namespace raywright {

ViewCone::ViewCone(const Shot& shot, int rays) : m_corners(rayEnds(shot, rays))
{
    m_corners.insert(m_corners.begin(), shot.camera.pose.position);
}

QPolygonF ViewCone::outline(const Viewport& viewport) const
{
    // Without the corners that lie on a straight wall, which is nearly all of them.
    QPolygonF kept;
    for (std::size_t i = 0; i < m_corners.size(); ++i) {
        const QPointF corner = viewport.toPixels(m_corners[i]);
        if (i > 0 && i + 1 < m_corners.size()) {
            const QPointF in = corner - kept.back();
            const QPointF out = viewport.toPixels(m_corners[i + 1]) - corner;
            if (std::abs(in.x() * out.y() - in.y() * out.x()) < 1e-2)
                continue;
        }
        kept << corner;
    }
    return kept;
}

QRectF ViewCone::changeFrom(const ViewCone& before, const Viewport& viewport) const
{
    if (m_corners == before.m_corners)
        return {};
    // Each outline is closed, and loses the edges at either end that the other has too.
    QPolygonF old = before.outline(viewport);
    QPolygonF now = outline(viewport);
    old << QPointF(old.first());
    now << QPointF(now.first());
    const auto mayTrim = [&] { return old.size() > 2 && now.size() > 2; };
    while (mayTrim() && std::equal(old.cbegin(), old.cbegin() + 2, now.cbegin())) {
        old.removeFirst();
        now.removeFirst();
    }
    while (mayTrim() && std::equal(old.crbegin(), old.crbegin() + 2, now.crbegin())) {
        old.removeLast();
        now.removeLast();
    }
    return QPolygonF(old + now).boundingRect().adjusted(-1, -1, 1, 1);
}

} // namespace raywright
