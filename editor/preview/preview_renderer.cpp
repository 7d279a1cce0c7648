#include "editor/preview/preview_renderer.h"

#include "editor/files/work_queue.h"
#include "editor/preview/image_renderer.h"
#include "engine/render/hidden_edits.h"

#include <QElapsedTimer>

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace raywright {
namespace {

bool differsOnlyInTime(const Shot& before, const Shot& after)
{
    return before.seconds != after.seconds && before.camera == after.camera && before.doors == after.doors
           && before.images.isSameAs(after.images) && before.game == after.game && before.level == after.level;
}

} // namespace

class PreviewRenderer::Worker {
public:
    explicit Worker(PreviewRenderer& owner) : m_owner(owner), m_thread([this] { work(); }) {}

    ~Worker()
    {
        {
            const std::scoped_lock lock(m_mutex);
            m_stopping = true;
        }
        m_changed.notify_one();
        m_thread.join();
    }

    void request(Shot shot, QSize size)
    {
        {
            const std::scoped_lock lock(m_mutex);
            m_waiting = Request{std::move(shot), size};
        }
        m_changed.notify_one();
    }

private:
    struct Request {
        Shot shot;
        QSize size;
    };

    std::optional<Request> nextRequest()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_waiting || m_stopping; });
        return m_stopping ? std::nullopt : std::exchange(m_waiting, std::nullopt);
    }

    void work()
    {
        ImageRenderer renderer;
        PreviewFrame frame;
        while (std::optional<Request> request = nextRequest()) {
            const QSize size = request->size;
            frame.milliseconds.reset();
            frame.isOnlyLater = frame.image.size() == size && differsOnlyInTime(frame.shot, request->shot);
            if (frame.image.size() != size
                || !differsOnlyOutOfSight(frame.shot, request->shot, {size.width(), size.height()})) {
                QElapsedTimer timer;
                timer.start();
                frame.image = renderer.draw(request->shot, size);
                frame.milliseconds = double(timer.nsecsElapsed()) / 1e6;
            }
            frame.shot = std::move(request->shot);
            runOnThreadOf(m_owner, [&owner = m_owner, frame] { Q_EMIT owner.frameReady(frame); });
        }
    }

    PreviewRenderer& m_owner;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<Request> m_waiting;
    bool m_stopping = false;
    std::thread m_thread;
};

PreviewRenderer::PreviewRenderer(QObject* parent) : QObject(parent), m_worker(std::make_unique<Worker>(*this)) {}

PreviewRenderer::~PreviewRenderer() = default;

void PreviewRenderer::request(Shot shot, QSize size)
{
    m_worker->request(std::move(shot), size);
}

QImage renderImage(const Shot& shot, QSize size)
{
    return ImageRenderer().draw(shot, size);
}

} // namespace raywright
