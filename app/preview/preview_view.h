#pragma once

#include "app/preview/walk_view.h"
#include "editor/tools/tool_driver.h"

#include <QPolygon>

namespace raywright {

/// The walkable view, with pointing and the preview's tools.
class PreviewView : public WalkView {
    Q_OBJECT

public:
    PreviewView(Workspace& workspace, ToolDriver& tools);

Q_SIGNALS:
    /// The pointer came or went.
    void pointerChanged();
    /// The left button was clicked, without a drag, while the tool only looks.
    void columnClicked(int column);
    /// Escape was pressed with nothing to call off.
    void escaped();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Nothing where the position shows nothing to point at.
    std::optional<Pointer> pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const;
    /// Where the foot of a dragged sprite goes.
    std::optional<Vec2> footAt(Shot shot, Cell pixel) const;
    void grab(const Pointer& pointer, Cell pixel);
    void updateHover();
    void outlineHover();
    void drawHover(QPainter& painter) const;

    Workspace& m_workspace;
    ToolDriver& m_tools;
    std::optional<QPointF> m_mouse;
    QPointF m_pressPosition;
    Qt::MouseButton m_button = Qt::NoButton;
    /// Rows from a grabbed sprite's foot up to the pointer, so that the foot follows the floor as it is dragged.
    std::optional<Cell> m_footOffset;
    /// Of the floor that it slides on where it meets no other.
    double m_footHeight = 0;
    /// While something is dragged up or down: how far the pointer goes for one cell.
    std::optional<double> m_pixelsPerHeight;
    /// Where a run of turns of the wheel began.
    QPointF m_wheelPosition;
    /// Round what the pointer is over, in the frame's pixels.
    QList<QPolygon> m_outlines;
};

} // namespace raywright
