#include "app/preview/preview_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace raywright {
namespace {

/// The row at which a column shows the floor as far away as the point is.
int floorRowAt(const Shot& shot, Size frame, int column, Vec2 point)
{
    const Pose& eye = shot.camera.pose;
    const auto depthOf = [&](Vec2 spot) { return dot(spot - eye.position, directionOf(eye.angle)); };
    int far = -frame.height;
    int near = 8 * frame.height;
    while (near - far > 1) {
        const int row = (far + near) / 2;
        const auto spot = floorPointAt(shot, frame, {column, row});
        (spot && depthOf(*spot) <= depthOf(point) ? near : far) = row;
    }
    return near;
}

/// One for each stretch of neighbouring columns.
QList<QPolygon> outlinesOf(const std::vector<ColumnSpan>& spans)
{
    QList<QPolygon> outlines;
    QPolygon tops;
    QPolygon bottoms;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        tops << QPoint(spans[i].column, spans[i].top);
        bottoms.prepend(QPoint(spans[i].column, spans[i].bottom));
        if (i + 1 == spans.size() || spans[i + 1].column != spans[i].column + 1)
            outlines << QPolygon(std::exchange(tops, {}) + std::exchange(bottoms, {}));
    }
    return outlines;
}

} // namespace

PreviewView::PreviewView(Workspace& workspace, ToolDriver& tools)
    : WalkView(workspace), m_workspace(workspace), m_tools(tools)
{
    addOverlay([this](QPainter& painter) { drawHover(painter); });
    connect(&workspace, &Workspace::hoverChanged, this, [this] {
        // Or the outline would be painted on the old frame, and at once again on the new.
        if (!isFrameComing())
            outlineHover();
    });
    connect(this, &WalkView::playingChanged, this, &PreviewView::outlineHover);
    connect(this, &FrameView::frameShown, this, [this] {
        // Or the hover would flicker with the edge of a flame.
        if (!frame().isOnlyLater)
            updateHover();
        outlineHover();
    });
}

std::optional<Pointer> PreviewView::pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const
{
    if (frame().image.isNull())
        return std::nullopt;
    // The level as it is now, which the frame on show may trail by a moment.
    const Shot shot = m_workspace.shot();
    const Cell pixel = pixelAt(position);
    Pointer pointer{.modifiers = modifiers, .pixel = 0.01};
    if (m_footOffset) {
        const auto spot = floorPointAt(shot, imageSize(), pixel + *m_footOffset);
        if (!spot || !shot.level.grid.contains(cellAt(*spot)))
            return std::nullopt;
        pointer.at = *spot;
    }
    const auto pick = Area::of({}, imageSize()).contains(pixel) ? pickAt(shot, imageSize(), pixel) : std::nullopt;
    if (pick) {
        pointer.target = pick->target;
        pointer.at = m_footOffset ? pointer.at : pick->point;
    }
    return pick || m_footOffset ? std::optional(pointer) : std::nullopt;
}

void PreviewView::updateHover()
{
    if (!m_mouse || isPlaying())
        return;
    const auto pointer = isLooking() ? std::nullopt : pointerAt(*m_mouse, {});
    m_workspace.setHover(pointer ? pointer->target : std::nullopt);
}

void PreviewView::outlineHover()
{
    const auto& hover = m_workspace.hover();
    const QList<QPolygon> before = std::exchange(
        m_outlines, hover && !isPlaying() ? outlinesOf(spansOf(frame().shot, imageSize(), *hover)) : QList<QPolygon>());
    if (before == m_outlines)
        return;
    QRect changed;
    for (const QPolygon& outline : before + m_outlines)
        changed |= outline.boundingRect();
    updatePixels(changed);
}

void PreviewView::drawHover(QPainter& painter) const
{
    painter.setPen(QPen(QColor(255, 255, 255, 190), 0));
    painter.setBrush(QColor(255, 255, 255, 34));
    for (const QPolygon& outline : m_outlines)
        painter.drawPolygon(outline);
}

void PreviewView::mousePressEvent(QMouseEvent* event)
{
    if (isPlaying() || m_button != Qt::NoButton)
        return;
    m_button = event->button();
    m_pressPosition = event->position();
    const bool edits = m_tools.previewTool().begin || event->modifiers().testFlag(Qt::AltModifier);
    if (m_button != Qt::LeftButton || !edits) {
        beginLook(event->position());
        return;
    }

    auto pointer = pointerAt(event->position(), event->modifiers());
    if (pointer && m_tools.previewTool().uses == Tool::Uses::SpriteType) {
        const Cell pixel = pixelAt(event->position());
        const Target target = *pointer->target;
        const bool isSprite = target.kind == Target::Kind::Sprite;
        const Shot shot = m_workspace.shot();
        m_footOffset =
            Cell{0, isSprite ? floorRowAt(shot, imageSize(), pixel.x, (*shot.level.sprites)[target.sprite].position)
                                   - pixel.y
                             : 0};
        pointer = pointerAt(event->position(), event->modifiers()).value_or(*pointer);
    }
    if (pointer)
        m_tools.pressInPreview(*pointer);
}

void PreviewView::mouseMoveEvent(QMouseEvent* event)
{
    WalkView::mouseMoveEvent(event);
    m_mouse = event->position();
    if (m_button == Qt::LeftButton && !isLooking()) {
        if (const auto pointer = pointerAt(event->position(), event->modifiers()))
            m_tools.move(*pointer);
    }
    updateHover();
}

void PreviewView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    if (isLooking() && m_button == Qt::LeftButton && (event->position() - m_pressPosition).manhattanLength() < 3)
        Q_EMIT columnClicked(pixelAt(event->position()).x);
    m_button = Qt::NoButton;
    m_footOffset.reset();
    if (!isPlaying())
        endLook();
    m_tools.release();
    updateHover();
}

void PreviewView::enterEvent(QEnterEvent* /*event*/)
{
    Q_EMIT pointerChanged();
}

void PreviewView::leaveEvent(QEvent* /*event*/)
{
    m_mouse.reset();
    m_workspace.setHover(std::nullopt);
    Q_EMIT pointerChanged();
}

void PreviewView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || isPlaying())
        WalkView::keyPressEvent(event);
    else if (m_tools.isBusy())
        m_tools.cancel();
    else
        Q_EMIT escaped();
}

void PreviewView::focusOutEvent(QFocusEvent* event)
{
    if (std::exchange(m_button, Qt::NoButton) != Qt::NoButton)
        m_tools.release();
    m_footOffset.reset();
    WalkView::focusOutEvent(event);
}

} // namespace raywright
