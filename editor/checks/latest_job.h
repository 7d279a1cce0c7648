#pragma once

#include "editor/files/work_queue.h"

#include <QObject>

#include <functional>
#include <stop_token>

namespace raywright {

/// Background work of which only the newest matters: starting a job cancels the one before.
class LatestJob : public QObject {
public:
    /// What a job leaves to do on the thread that started it.
    using Delivery = std::function<void()>;

    ~LatestJob() override;

    void start(std::function<Delivery(const std::stop_token&)> work);
    /// Nothing that was started before this is delivered.
    void cancel();

private:
    WorkQueue m_queue;
    std::stop_source m_stop;
};

} // namespace raywright
