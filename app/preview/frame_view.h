#pragma once

#include "editor/preview/preview_renderer.h"

#include <QWidget>

#include <functional>

namespace raywright {

/// Shows first-person frames in their game's shape. It renders only when asked to and only while it is visible.
class FrameView : public QWidget {
    Q_OBJECT

public:
    enum class Resolution : std::uint8_t { Pane, Game };

    explicit FrameView(std::function<Shot()> takeShot);

    /// However often this is called, one frame is asked for when control returns to the event loop.
    void refresh();

    Resolution resolution() const { return m_resolution; }
    void setResolution(Resolution resolution);

    /// The frame on show. Its image is null before the first.
    const PreviewFrame& frame() const { return m_frame; }
    Size imageSize() const { return {m_frame.image.width(), m_frame.image.height()}; }
    /// Where it lies in the widget.
    QRectF frameRect() const;
    /// The frame's pixel at a position in the widget; it may lie outside the frame.
    Cell pixelAt(QPointF position) const;

    /// Its painter works in the frame's pixels.
    void addOverlay(std::function<void(QPainter&)> draw);

Q_SIGNALS:
    void frameShown(const raywright::PreviewFrame& frame);

protected:
    /// Whether frameShown() will follow: soon, or else once the view is shown.
    bool isFrameComing() const { return m_isFrameComing; }
    /// Repaints part of the frame, for an overlay that has changed.
    void updatePixels(QRect pixels);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    Size room() const;
    void request();

    std::function<Shot()> m_takeShot;
    PreviewRenderer m_renderer;
    PreviewFrame m_frame;
    Resolution m_resolution = Resolution::Pane;
    bool m_isRequestDue = false;
    bool m_isFrameComing = false;
    std::vector<std::function<void(QPainter&)>> m_overlays;
};

} // namespace raywright
