#include "engine/render/thread_pool.h"

#include <chrono>

namespace raywright {

template <typename Condition>
void ThreadPool::waitUntil(const Condition& holds)
{
    // Waking from sleep takes as long as a good part of a frame, so the short gaps within one are waited out.
    const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > patience) {
            std::unique_lock lock(m_mutex);
            m_changed.wait(lock, holds);
            return;
        }
        std::this_thread::yield();
    }
}

ThreadPool::ThreadPool(int threads)
{
    for (int i = 1; i < threads; ++i) {
        m_workers.emplace_back([this] {
            while (!m_stopping) {
                takeJobs();
                waitUntil([this] { return m_unclaimed > 0 || m_stopping; });
            }
        });
    }
}

ThreadPool::~ThreadPool()
{
    m_stopping = true;
    wakeAll();
    for (std::thread& worker : m_workers)
        worker.join();
}

void ThreadPool::runRound(Round round)
{
    m_round = round;
    m_unfinished = round.count;
    m_unclaimed = round.count;
    wakeAll();
    takeJobs();
    waitUntil([this] { return m_unfinished == 0; });
}

void ThreadPool::takeJobs()
{
    for (int left = m_unclaimed--; left > 0; left = m_unclaimed--) {
        m_round.call(m_round.context, m_round.count - left);
        if (--m_unfinished == 0)
            wakeAll();
    }
}

void ThreadPool::wakeAll()
{
    const std::scoped_lock lock(m_mutex);
    m_changed.notify_all();
}

} // namespace raywright
