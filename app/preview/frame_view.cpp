#include "app/preview/frame_view.h"

#include "app/widgets/theme.h"

#include <QPainter>

namespace raywright {

FrameView::FrameView(std::function<Shot()> takeShot) : m_takeShot(std::move(takeShot))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 90);
    connect(&m_renderer, &PreviewRenderer::frameReady, this, [this](const PreviewFrame& frame) {
        m_frame = frame;
        m_isFrameComing = false;
        if (frame.milliseconds)
            update();
        Q_EMIT frameShown(m_frame);
    });
}

void FrameView::refresh()
{
    m_isFrameComing = true;
    if (!std::exchange(m_isRequestDue, true))
        QMetaObject::invokeMethod(this, &FrameView::request, Qt::QueuedConnection);
}

void FrameView::request()
{
    m_isRequestDue = false;
    if (!isVisible())
        return;
    Shot shot = m_takeShot();
    const Size size = m_resolution == Resolution::Game ? shot.game.size : frameWithin(shot.game, room());
    m_renderer.request(std::move(shot), {size.width, size.height});
}

void FrameView::setResolution(Resolution resolution)
{
    m_resolution = resolution;
    refresh();
}

Size FrameView::room() const
{
    const double ratio = devicePixelRatio();
    return {std::clamp(int(width() * ratio), 1, kMaxFrameSide), std::clamp(int(height() * ratio), 1, kMaxFrameSide)};
}

QRectF FrameView::frameRect() const
{
    // On whole device pixels, so that a frame of the pane's size is copied and not scaled.
    const Size all = room();
    const Size shown = frameWithin(m_frame.shot.game, all);
    const QPoint corner((all.width - shown.width) / 2, (all.height - shown.height) / 2);
    return {QPointF(corner) / devicePixelRatio(), QSizeF(shown.width, shown.height) / devicePixelRatio()};
}

Cell FrameView::pixelAt(QPointF position) const
{
    const QRectF shown = frameRect();
    const QPointF inside = position - shown.topLeft();
    return cellAt(
        {inside.x() * m_frame.image.width() / shown.width(), inside.y() * m_frame.image.height() / shown.height()});
}

void FrameView::updatePixels(QRect pixels)
{
    if (pixels.isEmpty() || m_frame.image.isNull())
        return;
    // A stretched image is sampled a little differently when only part of it is drawn.
    const QRectF shown = frameRect();
    if ((shown.size() * devicePixelRatio()).toSize() != m_frame.image.size())
        return update();
    const double ratio = devicePixelRatio();
    update(QRectF(shown.topLeft() + QPointF(pixels.topLeft()) / ratio, QSizeF(pixels.size()) / ratio)
               .toAlignedRect()
               .adjusted(-2, -2, 2, 2));
}

void FrameView::addOverlay(std::function<void(QPainter&)> draw)
{
    m_overlays.push_back(std::move(draw));
}

void FrameView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF shown = m_frame.image.isNull() ? QRectF() : frameRect();
    for (const QRect& border : QRegion(rect()) - shown.toAlignedRect().adjusted(1, 1, -1, -1))
        painter.fillRect(border, backdropColour());
    if (m_frame.image.isNull())
        return;
    painter.drawImage(shown, m_frame.image);

    painter.setClipRect(shown);
    painter.translate(shown.topLeft());
    painter.scale(shown.width() / m_frame.image.width(), shown.height() / m_frame.image.height());
    for (const auto& draw : m_overlays) {
        painter.save();
        draw(painter);
        painter.restore();
    }
}

void FrameView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void FrameView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace raywright
