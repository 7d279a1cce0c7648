#include "editor/files/work_queue.h"

#include <atomic>

namespace raywright {
namespace {

/// Qt's own lock orders the handover already. The flag says so again for ThreadSanitizer, which cannot see into Qt.
class QueuedTask : public QRunnable {
public:
    explicit QueuedTask(std::function<void()> task) : m_task(std::move(task)) { m_isReady = true; }

    void run() override
    {
        if (m_isReady)
            std::exchange(m_task, nullptr)();
    }

private:
    std::function<void()> m_task;
    std::atomic<bool> m_isReady = false;
};

} // namespace

WorkQueue::WorkQueue()
{
    m_pool.setMaxThreadCount(1);
}

void WorkQueue::add(std::function<void()> task)
{
    m_pool.start(new QueuedTask(std::move(task)));
}

} // namespace raywright
