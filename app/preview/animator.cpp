#include "app/preview/animator.h"

#include "app/preview/frame_view.h"
#include "editor/document/workspace.h"

#include <QEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace raywright {

Animator::Animator(Workspace& workspace, FrameView& view) : m_workspace(workspace), m_view(view)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Animator::showNextFrame);
    connect(&workspace, &Workspace::levelSettled, this, &Animator::followLevel);
    view.installEventFilter(this);
    followLevel();
}

void Animator::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    startOrStop();
}

bool Animator::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A window that is minimised sends these too, though its widgets still count as visible.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_isViewShown = event->type() == QEvent::Show;
        startOrStop();
    }
    return false;
}

void Animator::followLevel()
{
    if (const auto before = std::exchange(m_rates, m_finder.of(m_workspace.level())); before != m_rates) {
        startOrStop();
        Q_EMIT movementChanged();
    }
}

void Animator::startOrStop()
{
    if (!hasMovement() || m_isPaused || !m_isViewShown)
        return m_timer.stop();
    m_start = m_workspace.seconds();
    m_clock.start();
    awaitNextChange();
}

double Animator::now() const
{
    return m_start + double(m_clock.nsecsElapsed()) / 1e9;
}

void Animator::awaitNextChange()
{
    constexpr double kLongestWait = 3600;
    m_due = std::min(nextFrameChange(m_rates, m_workspace.seconds()), m_workspace.seconds() + kLongestWait);
    m_timer.start(int(std::ceil(std::max(m_due - now(), 0.0) * 1000)));
}

void Animator::showNextFrame()
{
    m_workspace.setSeconds(std::max(m_due, now()));
    m_view.refresh();
    awaitNextChange();
}

} // namespace raywright
