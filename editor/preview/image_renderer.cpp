#include "editor/preview/image_renderer.h"

#include <algorithm>
#include <atomic>

namespace raywright {

QImage ImageRenderer::draw(const Shot& shot, QSize size)
{
    if (size.isEmpty())
        return {};
    Canvas& canvas = freeCanvas(size.boundedTo({kMaxFrameSide, kMaxFrameSide}));
    canvas.image.bits(); // Gives the image a new cache key.
    m_renderer.draw(shot, *canvas.buffer);
    return canvas.image;
}

ImageRenderer::Canvas& ImageRenderer::freeCanvas(QSize size)
{
    for (Canvas& canvas : m_canvases) {
        if (canvas.image.size() != size)
            canvas = {};
    }
    auto found = std::ranges::find_if(m_canvases, [](const Canvas& canvas) { return canvas.image.isDetached(); });
    if (found != m_canvases.end()) {
        // Orders our writes after the last reads of whichever thread let the image go.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *found;
    }

    found = std::ranges::find(m_canvases, nullptr, &Canvas::buffer);
    Canvas& canvas = found != m_canvases.end() ? *found : m_canvases.front();
    auto* buffer = new FrameBuffer({size.width(), size.height()});
    canvas = {QImage(
                  reinterpret_cast<uchar*>(buffer->row(0)), size.width(), size.height(),
                  qsizetype(buffer->stride() * sizeof(QRgb)), QImage::Format_RGB32,
                  [](void* owned) { delete static_cast<FrameBuffer*>(owned); }, buffer),
              buffer};
    return canvas;
}

} // namespace raywright
