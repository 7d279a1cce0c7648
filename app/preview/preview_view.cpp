#include "app/preview/preview_view.h"

#include "app/views/pointer_note.h"
#include "engine/render/projection.h"
#include "engine/world/relief.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

#include <algorithm>

namespace raywright {
namespace {

/// The row at which a column shows the floor as far away as the point is.
int floorRowAt(const Shot& shot, Size frame, int column, Vec2 point, double height)
{
    const Pose& eye = shot.camera.pose;
    const auto depthOf = [&](Vec2 spot) { return dot(spot - eye.position, directionOf(eye.angle)); };
    int far = -frame.height;
    int near = 8 * frame.height;
    while (near - far > 1) {
        const int row = (far + near) / 2;
        const auto spot = floorPointAt(shot, frame, {column, row}, height);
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
    addPointerNote(*this, tools);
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
    Shot shot = m_workspace.shot();
    // Stairs that are being made must not get between the pointer and their end.
    if (m_tools.previewTool().uses == Tool::Uses::Slope)
        shot.level = m_workspace.current().settledLevel();
    const Cell pixel = pixelAt(position);
    Pointer pointer{.modifiers = modifiers, .pixel = 0.01};
    if (m_footOffset) {
        const auto spot = footAt(shot, pixel + *m_footOffset);
        if (!spot || !shot.level.grid.contains(cellAt(*spot)))
            return std::nullopt;
        pointer.at = *spot;
    }
    const auto pick = Area::of({}, imageSize()).contains(pixel) ? pickAt(shot, imageSize(), pixel) : std::nullopt;
    if (pick) {
        pointer.target = pick->target;
        pointer.height = pick->height;
        pointer.at = m_footOffset ? pointer.at : pick->point;
    }
    return pick || m_footOffset ? std::optional(pointer) : std::nullopt;
}

std::optional<Vec2> PreviewView::footAt(Shot shot, Cell pixel) const
{
    shot.level.sprites = {};
    const auto pick = Area::of({}, imageSize()).contains(pixel) ? pickAt(shot, imageSize(), pixel) : std::nullopt;
    if (pick && !pick->target.face && pick->target.kind != Target::Kind::Ceiling)
        return pick->point;
    return floorPointAt(shot, imageSize(), pixel, m_footHeight);
}

void PreviewView::grab(const Pointer& pointer, Cell pixel)
{
    const Shot shot = m_workspace.shot();
    const Pose& camera = shot.camera.pose;
    if (m_tools.previewTool().uses == Tool::Uses::Height) {
        // It keeps up with the pointer, unless it is so far or so near that a step would be hard to hit.
        const double depth = std::max(dot(pointer.at - camera.position, directionOf(camera.angle)), 0.01);
        const double rows = Projection(shot.game, shot.camera, imageSize()).cellHeightAt(depth);
        m_pixelsPerHeight = std::clamp(rows * frameRect().height() / imageSize().height, 40.0, 320.0);
    } else if (m_tools.previewTool().uses == Tool::Uses::SpriteType && pointer.target) {
        // A floor above the eye cannot be seen.
        const double eye = Relief(shot.level, shot.game).groundAt(cellAt(camera.position)) + shot.camera.eye;
        m_footHeight = pointer.height < eye ? pointer.height : eye - 0.5;
        m_footOffset = Cell();
        if (pointer.target->kind == Target::Kind::Sprite) {
            const Vec2 foot = (*shot.level.sprites)[pointer.target->sprite].position;
            m_footOffset->y = floorRowAt(shot, imageSize(), pixel.x, foot, m_footHeight) - pixel.y;
        }
    }
}

void PreviewView::updateHover()
{
    if (!m_mouse || isPlaying())
        return;
    if (std::optional<Target> held = m_tools.heldTarget()) {
        held->face.reset();
        return m_workspace.setHover(held);
    }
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

    const auto pointer = pointerAt(event->position(), event->modifiers());
    if (!pointer)
        return;
    grab(*pointer, pixelAt(event->position()));
    m_tools.pressInPreview(pointerAt(event->position(), event->modifiers()).value_or(*pointer));
}

void PreviewView::mouseMoveEvent(QMouseEvent* event)
{
    WalkView::mouseMoveEvent(event);
    m_mouse = event->position();
    // A hand that turns the wheel shakes a little.
    constexpr double kSteadyPixels = 6;
    if ((event->position() - m_wheelPosition).manhattanLength() > kSteadyPixels)
        m_tools.endWheelRun();
    if (m_pixelsPerHeight) {
        m_tools.move({.modifiers = event->modifiers(),
                      .rise = (m_pressPosition.y() - event->position().y()) / *m_pixelsPerHeight});
    } else if (m_button == Qt::LeftButton && !isLooking()) {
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
    m_pixelsPerHeight.reset();
    if (!isPlaying())
        endLook();
    m_tools.release();
    updateHover();
}

void PreviewView::wheelEvent(QWheelEvent* event)
{
    const bool raises =
        m_tools.previewTool().uses == Tool::Uses::Height
        || (event->modifiers().testFlag(Qt::ControlModifier) && m_workspace.current().layers().offers.heights);
    if (!raises || isPlaying() || isLooking())
        return WalkView::wheelEvent(event);
    if (!m_tools.heldTarget())
        m_wheelPosition = event->position();
    m_tools.turnWheel(pointerAt(event->position(), event->modifiers()), event->angleDelta().y(), event->modifiers());
}

void PreviewView::enterEvent(QEnterEvent* /*event*/)
{
    Q_EMIT pointerChanged();
}

void PreviewView::leaveEvent(QEvent* /*event*/)
{
    m_tools.endWheelRun();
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
    m_pixelsPerHeight.reset();
    WalkView::focusOutEvent(event);
}

} // namespace raywright
