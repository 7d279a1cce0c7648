#pragma once

#include "app/views/cell_layer.h"
#include "app/views/map_canvas.h"
#include "app/views/map_painter.h"
#include "app/views/view_cone.h"
#include "editor/tools/tool_driver.h"

#include <functional>

namespace raywright {

class Minimap;

/// The level from above. It draws, and passes the mouse to the tools in map coordinates.
class MapView : public MapCanvas {
    Q_OBJECT

public:
    MapView(Workspace& workspace, ToolDriver& tools);

    void setShowsGrid(bool shows);
    void setShowsLight(bool shows);
    void setShowsMinimap(bool shows);
    CellText cellText() const { return m_cellText; }
    void setCellText(CellText text);

    /// For panels that mark things on the map. They are drawn over the level and under the player.
    void addOverlay(std::function<void(MapPainter&)> draw);

    /// Where the mouse is, while it is over the view.
    std::optional<Vec2> pointerPosition() const;

Q_SIGNALS:
    /// pointerPosition() stays where it is until this returns.
    void menuWanted(const raywright::Pointer& pointer, QPoint onScreen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Pointer pointer() const;
    void followPointer();
    void nudge(Cell direction);
    void placeMinimap();
    void redrawAll();
    /// After a stroke, only its cells and the change in the view cone are painted again.
    void followLevel();
    /// Repaints the hover and the ghost, where they were and where they are.
    void followMarks();
    Ghost shownGhost() const;
    /// In the device's pixels, as is the next.
    QRectF pixelsOfMarks(const Ghost& ghost) const;
    void updatePixels(QRectF pixels);
    void drawSelection(MapPainter& map);
    void drawGhost(MapPainter& map, const Ghost& ghost);
    void drawStamp(MapPainter& map, const Clip& stamp, Cell corner);
    void askForMenu();
    void drawMarkers(MapPainter& map);

    Workspace& m_workspace;
    ToolDriver& m_tools;
    CellLayer m_cells;
    CellLayer m_stampCells;
    SpritePictures m_stampSprites;
    SpritePictures m_spritePictures;
    Minimap* m_minimap;
    std::vector<std::function<void(MapPainter&)>> m_overlays;
    bool m_showsGrid = true;
    bool m_showsLight = true;
    bool m_showsMinimap = true;
    CellText m_cellText = CellText::None;
    std::optional<Vec2> m_menuPosition;

    /// The level for which a repaint was last asked, and its cone once that has been cast.
    Level m_followed;
    std::optional<ViewCone> m_cone;
    QRectF m_paintedMarks;

    std::optional<QPointF> m_mouse;
    Qt::KeyboardModifiers m_modifiers;
    /// The button that began the drag in progress.
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_isSpaceHeld = false;
    bool m_isPanning = false;
};

} // namespace raywright
