#include "editor/files/work_queue.h"

namespace raywright {

WorkQueue::WorkQueue()
{
    m_pool.setMaxThreadCount(1);
}

void WorkQueue::add(std::function<void()> task)
{
    m_pool.start(std::move(task));
}

void runOnThreadOf(QObject& owner, std::function<void()> task)
{
    QMetaObject::invokeMethod(&owner, std::move(task), Qt::QueuedConnection);
}

} // namespace raywright
