#pragma once

#include "app/views/cell_layer.h"
#include "editor/document/workspace.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace raywright {

/// The minimap and the frame counter that lie over the view during play.
class PlayHud {
    Q_DECLARE_TR_FUNCTIONS(raywright::PlayHud)

public:
    explicit PlayHud(Workspace& workspace) : m_workspace(workspace), m_cells(workspace.textures()) {}

    void restart();
    void countFrame();
    void toggleMinimap() { m_showsMinimap = !m_showsMinimap; }
    void draw(QPainter& painter, QRect frame, double ratio);
    QString summary() const;

private:
    void drawMinimap(QPainter& painter, QRect box, double ratio);

    Workspace& m_workspace;
    CellLayer m_cells;
    bool m_showsMinimap = true;
    QElapsedTimer m_clock;
    std::int64_t m_frames = 0;
    /// The counter shows the rate between two of these marks.
    std::int64_t m_framesAtMark = 0;
    qint64 m_timeAtMark = 0;
    double m_rate = 0;
};

} // namespace raywright
