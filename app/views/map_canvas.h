#pragma once

#include "app/views/viewport.h"
#include "editor/document/workspace.h"

#include <QWidget>

#include <map>

namespace raywright {

/// A widget that pans and zooms over the current level, and remembers its place in each document.
class MapCanvas : public QWidget {
    Q_OBJECT

public:
    explicit MapCanvas(Workspace& workspace);

    Viewport viewport() const;
    /// Between the widget's coordinates and the map's.
    Vec2 toMap(QPointF position) const;
    QPointF toWidget(Vec2 point) const;
    Vec2 centre() const { return toMap(QRectF(rect()).center()); }
    Area visibleCells() const { return viewport().cellsIn({{}, pixelSize()}); }

    /// 1 is 100 %.
    double zoom() const;
    void setZoom(double zoom);
    void zoomBy(double steps);
    void fit();
    void centreOn(Vec2 point);
    /// Centres on the point if it is out of sight.
    void reveal(Vec2 point);
    void panBy(QPointF distance);
    /// Stops following the level's size, so that nothing moves under a gesture.
    void holdStill();

Q_SIGNALS:
    void viewportChanged();

protected:
    QSize pixelSize() const { return (QSizeF(size()) * devicePixelRatio()).toSize(); }

    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Place {
        Viewport viewport;
        /// Before it was made sharp, so that small steps of a pinch add up.
        double wantedScale = 0;
        /// The level is fitted afresh when the widget is resized.
        bool isFitted = false;
    };

    void zoomAt(QPointF position, double scale);
    double wantedScale() const;
    void setPlace(const Place& place);

    Workspace& m_workspace;
    /// A document that is not here is shown whole.
    std::map<const Document*, Place> m_places;
};

} // namespace raywright
