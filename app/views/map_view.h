#pragma once

#include "app/views/cell_layer.h"
#include "app/views/map_canvas.h"
#include "app/views/map_painter.h"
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
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Pointer pointer() const;
    void followPointer();
    void nudge(Cell direction);
    void placeMinimap();
    void drawSelection(MapPainter& map);
    void drawGhost(MapPainter& map);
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
    bool m_showsMinimap = true;
    CellText m_cellText = CellText::None;
    std::optional<Vec2> m_menuPosition;

    std::optional<QPointF> m_mouse;
    Qt::KeyboardModifiers m_modifiers;
    /// The button that began the drag in progress.
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_isSpaceHeld = false;
    bool m_isPanning = false;
};

} // namespace raywright
