#pragma once

#include "editor/document/workspace.h"
#include "engine/render/ray_report.h"

#include <QWidget>

class QLabel;
class QSlider;
class QSpinBox;

namespace raywright {

class MapPainter;
class SpanList;

/// One screen column's ray and its numbers. Columns are those of the game's own picture, as in `raywright cast`.
class RayInspector : public QWidget {
    Q_OBJECT

public:
    explicit RayInspector(Workspace& workspace);

    /// From 0 at the left of the view to 1 at the right.
    void chooseAcross(double share);

    // These draw nothing while the inspector is hidden.
    void drawOnMap(MapPainter& map) const;
    void drawOnFrame(QPainter& painter, Size frame) const;

Q_SIGNALS:
    void rayChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void trace();

    Workspace& m_workspace;
    QSpinBox* m_column;
    QSlider* m_slider;
    SpanList* m_spans;
    std::vector<QLabel*> m_values;
    RayReport m_report;
    Size m_frame;
};

} // namespace raywright
