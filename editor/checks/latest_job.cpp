#include "editor/checks/latest_job.h"

namespace raywright {

LatestJob::~LatestJob()
{
    cancel();
    m_queue.finish();
}

void LatestJob::start(std::function<Delivery(const std::stop_token&)> work)
{
    cancel();
    m_queue.add([this, work = std::move(work), stop = m_stop.get_token()] {
        const auto deliver = [stop, delivery = work(stop)] {
            if (!stop.stop_requested())
                delivery();
        };
        runOnThreadOf(*this, deliver);
    });
}

void LatestJob::cancel()
{
    m_queue.dropWaiting();
    std::exchange(m_stop, std::stop_source()).request_stop();
}

} // namespace raywright
