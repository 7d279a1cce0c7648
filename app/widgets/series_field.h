#pragma once

#include "editor/document/workspace.h"
#include "editor/images/series.h"

#include <QWidget>

class QListWidget;
class QMenu;
class QToolButton;

namespace raywright {

class NumberBox;

/// The frames or the views of a surface, to put in order, replace or remove.
class SeriesField : public QWidget {
    Q_OBJECT

public:
    SeriesField(Workspace& workspace, SurfaceUse use);

    void setSurface(const Surface& surface);

Q_SIGNALS:
    void edited(const raywright::Surface& surface);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool hasViews() const { return !m_surface.otherViews.empty(); }
    /// The views, or else the frames.
    std::vector<Surface> parts() const;
    void takeParts(const std::vector<Surface>& parts, int current);

    void showParts();
    void showButtons();
    void fitList();
    void fillMenu(QMenu& menu);
    void move(int by);
    void remove();
    void replace();
    void add();
    void setSpeed(double fps);

    Workspace& m_workspace;
    SurfaceUse m_use;
    Surface m_surface;
    QListWidget* m_list;
    QToolButton* m_earlier;
    QToolButton* m_later;
    QToolButton* m_remove;
    NumberBox* m_speed;
};

} // namespace raywright
