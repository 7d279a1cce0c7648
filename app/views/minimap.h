#pragma once

#include "app/views/cell_layer.h"
#include "editor/document/workspace.h"

#include <QWidget>

namespace raywright {

/// The whole level, small, with a frame round the part in view. A click or a drag goes there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Workspace& workspace, QWidget* parent);

    /// Also takes the level's shape.
    void showView(Area visible);
    void updateCells(Area cells);

Q_SIGNALS:
    void pointed(raywright::Vec2 point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Viewport viewport() const;

    Workspace& m_workspace;
    CellLayer m_cells;
    Area m_visible;
};

} // namespace raywright
