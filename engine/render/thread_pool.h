#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace raywright {

/// Shares numbered jobs between the calling thread and workers that live as long as the pool. It allocates nothing
/// per round, and never waits for a worker to wake.
class ThreadPool {
public:
    /// The count includes the calling thread.
    explicit ThreadPool(int threads);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    /// Calls job(0) to job(count - 1), and returns when all are done.
    template <typename Job>
    void run(int count, const Job& job)
    {
        runRound({count, &job, [](const void* context, int index) { (*static_cast<const Job*>(context))(index); }});
    }

private:
    struct Round {
        int count = 0;
        const void* context = nullptr;
        void (*call)(const void* context, int index) = nullptr;
    };

    void runRound(Round round);
    void takeJobs();
    void wakeAll();
    template <typename Condition>
    void waitUntil(const Condition& holds);

    /// Read only by a thread that holds one of its jobs.
    Round m_round;
    std::atomic<int> m_unclaimed = 0;
    std::atomic<int> m_unfinished = 0;
    std::atomic<bool> m_stopping = false;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<std::thread> m_workers;
};

} // namespace raywright
