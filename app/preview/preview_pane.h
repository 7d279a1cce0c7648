#pragma once

#include "app/preview/preview_view.h"

class QBoxLayout;
class QLineEdit;
class QToolBar;

namespace raywright {

/// The preview under a bar of its own controls. Its content can move into a window of its own and back.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    PreviewPane(Workspace& workspace, ToolDriver& tools);

    PreviewView& view() const { return *m_view; }
    /// The pose field goes between the two groups. A null action is a separator.
    void setControls(const QList<QAction*>& left, const QList<QAction*>& right);
    /// Puts a second view beside the first.
    void addBeside(QWidget* other);
    /// For what goes under both.
    void addBelow(QWidget* strip);
    void editPose();

    /// Whether it fills the main window.
    bool isAlone() const { return m_isAlone; }
    void setAlone(bool isAlone);
    bool isFloating() const { return m_content->isWindow(); }
    /// The window's shortcuts are given so that they work in the floating one too.
    void setFloating(bool floats, const QList<QAction*>& shortcuts = {});
    /// Only the picture, on the whole of the screen that it is on.
    void setFillsScreen(bool fills);

Q_SIGNALS:
    void placeChanged();
    void poseRefused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPose();
    void takePose();

    Workspace& m_workspace;
    QWidget* m_content;
    QToolBar* m_bar;
    QLineEdit* m_pose;
    QBoxLayout* m_views;
    PreviewView* m_view;
    bool m_isAlone = false;
    bool m_fillsScreen = false;
    bool m_floatedBeforeFullScreen = false;
};

} // namespace raywright
