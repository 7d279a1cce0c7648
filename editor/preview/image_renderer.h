#pragma once

#include "engine/render/renderer.h"

#include <QImage>

#include <array>

namespace raywright {

/// Draws shots straight into images, and draws into an image's memory again once its last copy has gone.
class ImageRenderer {
public:
    explicit ImageRenderer(RenderOptions options = {}) : m_renderer(options) {}

    const Renderer& renderer() const { return m_renderer; }

    /// RGB32, with padded rows. Null for an empty size; a side past kMaxFrameSide is cut to it.
    QImage draw(const Shot& shot, QSize size);

private:
    struct Canvas {
        /// The image owns the buffer.
        QImage image;
        FrameBuffer* buffer = nullptr;
    };

    Canvas& freeCanvas(QSize size);

    Renderer m_renderer;
    /// One on the screen, one on its way there, and one to draw into.
    std::array<Canvas, 3> m_canvases;
};

} // namespace raywright
