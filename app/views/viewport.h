#pragma once

#include "engine/level/geometry.h"

#include <QPointF>
#include <QRectF>
#include <QSize>

namespace raywright {

/// Where the map lies in a view, in the device's own pixels, so that cells are sharp and clicks land on the cell that
/// is drawn at any screen scale.
struct Viewport {
    /// From this size up, a cell is a whole number of pixels and shows its texture.
    static constexpr double kLeastTexturedScale = 3;

    /// Pixels a cell.
    double scale = 32;
    /// The pixel at the grid's north-west corner.
    QPoint origin;

    QPointF toPixels(Vec2 point) const { return QPointF(origin) + QPointF(point.x, point.y) * scale; }
    QRectF toPixels(Area area) const
    {
        return {toPixels(cornerOf(area.corner())), toPixels(cornerOf({area.right, area.bottom}))};
    }
    Vec2 toMap(QPointF pixel) const { return {(pixel.x() - origin.x()) / scale, (pixel.y() - origin.y()) / scale}; }
    Area cellsIn(QRect pixels) const
    {
        return Area::between(cellAt(toMap(pixels.topLeft())), cellAt(toMap(pixels.bottomRight() + QPoint(1, 1))));
    }

    /// As near that scale as is sharp, with the point under the pixel.
    static Viewport holding(Vec2 point, QPointF pixel, double scale)
    {
        const double sharp = scale >= kLeastTexturedScale ? std::floor(scale + 1e-6) : scale;
        return {sharp, (pixel - QPointF(point.x, point.y) * sharp).toPoint()};
    }

    /// The whole grid in the middle of the view.
    static Viewport fitting(Size grid, QSize view, double margin, double largestScale)
    {
        const double scale =
            std::min({std::max(view.width() - 2 * margin, 1.0) / std::max(grid.width, 1),
                      std::max(view.height() - 2 * margin, 1.0) / std::max(grid.height, 1), largestScale});
        return holding({grid.width / 2.0, grid.height / 2.0}, QPointF(view.width(), view.height()) / 2, scale);
    }

    bool operator==(const Viewport&) const = default;
};

} // namespace raywright
