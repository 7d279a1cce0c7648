#pragma once

#include "editor/preview/frame_rates.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace raywright {

class FrameView;
class Workspace;

/// Runs the workspace's time, and has a view draw whenever a surface changes its frame. No timer runs while nothing
/// moves, or while the view is hidden or minimised.
class Animator : public QObject {
    Q_OBJECT

public:
    Animator(Workspace& workspace, FrameView& view);

    /// Whether anything in the level has frames, paused or not.
    bool hasMovement() const { return !m_rates.empty(); }
    bool isPaused() const { return m_isPaused; }
    void setPaused(bool isPaused);
    bool isRunning() const { return m_timer.isActive(); }

Q_SIGNALS:
    void movementChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followLevel();
    void startOrStop();
    double now() const;
    void awaitNextChange();
    void showNextFrame();

    Workspace& m_workspace;
    FrameView& m_view;
    FrameRates m_finder;
    std::set<double> m_rates;
    bool m_isPaused = false;
    bool m_isViewShown = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
    /// The workspace's time when the clock was started, and when the timer is due.
    double m_start = 0;
    double m_due = 0;
};

} // namespace raywright
