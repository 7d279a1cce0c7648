#include "editor/files/work_queue.h"

#include <atomic>

namespace raywright {
namespace {

/// Qt's own lock orders a handover already. The flag says so again for ThreadSanitizer, which cannot see into Qt.
class HandedTask {
public:
    explicit HandedTask(std::function<void()> task) : m_task(std::move(task)) {}
    HandedTask(const HandedTask& other) : m_task(other.m_task) { m_isReady = true; }
    HandedTask(HandedTask&& other) noexcept : m_task(std::move(other.m_task)) { m_isReady = true; }
    ~HandedTask() { m_isReady.exchange(false); }

    void operator()() const
    {
        std::ignore = m_isReady.load();
        m_task();
    }

private:
    std::function<void()> m_task;
    std::atomic<bool> m_isReady = false;
};

class QueuedTask : public QRunnable {
public:
    explicit QueuedTask(HandedTask task) : m_task(std::move(task)) {}
    void run() override { m_task(); }

private:
    HandedTask m_task;
};

} // namespace

WorkQueue::WorkQueue()
{
    m_pool.setMaxThreadCount(1);
}

void WorkQueue::add(std::function<void()> task)
{
    m_pool.start(new QueuedTask(HandedTask(std::move(task))));
}

void runOnThreadOf(QObject& owner, std::function<void()> task)
{
    QMetaObject::invokeMethod(&owner, HandedTask(std::move(task)), Qt::QueuedConnection);
}

} // namespace raywright
