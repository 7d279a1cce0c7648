#include "app/preview/play_hud.h"

#include "app/views/map_painter.h"
#include "app/views/view_cone.h"
#include "app/widgets/theme.h"
#include "engine/play/footing.h"

namespace raywright {
namespace {

constexpr int kHudMargin = 8;
constexpr int kCellsInMinimap = 17;

void drawCaption(QPainter& painter, QRect frame, Qt::Alignment corner, const QString& text)
{
    const QRect inside = frame.adjusted(kHudMargin + 6, kHudMargin + 3, -kHudMargin - 6, -kHudMargin - 3);
    const QRect box = painter.fontMetrics().boundingRect(inside, int(corner) | Qt::TextWordWrap, text);
    painter.fillRect(box.adjusted(-6, -3, 6, 3), QColor(0, 0, 0, 150));
    painter.setPen(Qt::white);
    painter.drawText(inside, int(corner) | Qt::TextWordWrap, text);
}

} // namespace

void PlayHud::restart()
{
    m_cells.forget();
    m_clock.start();
    m_frames = m_framesAtMark = m_timeAtMark = 0;
    m_rate = 0;
}

void PlayHud::countFrame()
{
    constexpr qint64 markEvery = 500;
    ++m_frames;
    if (const qint64 now = m_clock.isValid() ? m_clock.elapsed() : 0; now - m_timeAtMark >= markEvery) {
        m_rate = 1000.0 * double(m_frames - m_framesAtMark) / double(now - m_timeAtMark);
        m_framesAtMark = m_frames;
        m_timeAtMark = now;
    }
}

void PlayHud::draw(QPainter& painter, QRect frame, double ratio)
{
    constexpr qint64 helpMilliseconds = 6000;
    QString figures = tr("%1 fps").arg(qRound(m_rate));
    const Level& level = m_workspace.level();
    if (const Footings footings(level, gameOf(level)); footings.hasHeights()) {
        const Cell cell = cellAt(m_workspace.current().camera().pose.position);
        figures = tr("Floor height %L1 · %2").arg(footings.relief().groundAt(cell)).arg(figures);
    }
    drawCaption(painter, frame, Qt::AlignTop | Qt::AlignRight, figures);
    if (m_clock.elapsed() < helpMilliseconds)
        drawCaption(painter, frame, Qt::AlignBottom | Qt::AlignHCenter,
                    tr("WASD walks · Space opens doors · M hides the map · Esc stops"));
    if (m_showsMinimap) {
        const int side = std::clamp(frame.height() / 4, 68, 240);
        drawMinimap(painter, {frame.topLeft() + QPoint(kHudMargin, kHudMargin), QSize(side, side)}, ratio);
    }
}

void PlayHud::drawMinimap(QPainter& painter, QRect box, double ratio)
{
    const Shot shot = m_workspace.shot();
    const QSize size = box.size() * ratio;
    const Vec2 eye = shot.camera.pose.position;
    const Viewport viewport = Viewport::holding(eye, QRectF({}, size).center(), double(size.width()) / kCellsInMinimap);
    painter.setClipRect(box);
    painter.translate(box.topLeft());
    painter.scale(1 / ratio, 1 / ratio);
    painter.setOpacity(0.9);
    painter.drawImage(0, 0, m_cells.draw(shot.level, {viewport, size, {colours::kOutline}}));
    MapPainter map(painter, viewport, size, ratio);
    map.drawViewCone(ViewCone(shot, 64).outline(map.viewport()), colours::kPlayer);
    map.drawDot(eye, 3.5, colours::kPlayer);
}

QString PlayHud::summary() const
{
    const double seconds = double(std::max<qint64>(m_clock.elapsed(), 1)) / 1000;
    return tr("%1 frames in %2 s, %3 frames a second")
        .arg(m_frames)
        .arg(seconds, 0, 'f', 2)
        .arg(double(m_frames) / seconds, 0, 'f', 1);
}

} // namespace raywright
