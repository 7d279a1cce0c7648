#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace raywright {

class MapView;
class PreviewView;
class ToolDriver;
class Workspace;

/// The cell under the pointer, a hint for the tool, and the frame time and zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, ToolDriver& tools, MapView& map, PreviewView& preview);

    /// Takes the hint's place for a few seconds.
    void announce(const QString& text);
    /// Between the hint and the frame time.
    void addIndicator(QWidget* widget);

private:
    void showPlace();
    void showHint();

    Workspace& m_workspace;
    ToolDriver& m_tools;
    PreviewView& m_preview;
    QLabel* m_place;
    QLabel* m_hint;
    QTimer m_announcing;
};

} // namespace raywright
