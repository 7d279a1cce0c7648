#pragma once

#include <QThreadPool>

#include <functional>

namespace raywright {

/// Runs tasks in order on a thread of its own, and finishes them before it goes.
class WorkQueue {
public:
    WorkQueue() { m_pool.setMaxThreadCount(1); }

    void add(std::function<void()> task) { m_pool.start(std::move(task)); }
    /// Those that have not begun.
    void dropWaiting() { m_pool.clear(); }
    void finish() { m_pool.waitForDone(); }
    bool isBusy() const { return m_pool.activeThreadCount() > 0; }

private:
    QThreadPool m_pool;
};

/// From any thread. The task is dropped if its owner goes first.
inline void runOnThreadOf(QObject& owner, std::function<void()> task)
{
    QMetaObject::invokeMethod(&owner, std::move(task), Qt::QueuedConnection);
}

} // namespace raywright
