#pragma once

#include "editor/document/workspace.h"
#include "editor/images/series.h"

#include <QPushButton>

namespace raywright {

/// Shows a surface, and opens the image browser to choose another. Takes dropped images: a strip or several become
/// frames or views.
class SurfaceButton : public QPushButton {
    Q_OBJECT

public:
    /// `unsetText` says what shows where there is no surface.
    SurfaceButton(Workspace& workspace, QString unsetText, SurfaceUse use);

    const Surface& surface() const { return m_surface; }
    void setSurface(const Surface& surface);

Q_SIGNALS:
    void chosen(const raywright::Surface& surface);
    /// Says which of the dropped images are not used.
    void leftOut(const QString& why);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void browse();
    void showTitle();

    Workspace& m_workspace;
    QString m_unsetText;
    SurfaceUse m_use;
    Surface m_surface;
};

} // namespace raywright
