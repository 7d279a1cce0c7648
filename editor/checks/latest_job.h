#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace raywright {

/// Background work of which only the newest matters: starting a job cancels the one before.
class LatestJob : public QObject {
public:
    /// What a job leaves to do on the thread that started it.
    using Delivery = std::function<void()>;

    LatestJob();
    ~LatestJob() override;

    void start(std::function<Delivery(const std::stop_token&)> work);
    /// Nothing that was started before this is delivered.
    void cancel();

private:
    QThreadPool m_pool;
    std::stop_source m_stop;
};

} // namespace raywright
