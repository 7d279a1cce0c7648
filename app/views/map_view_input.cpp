// What the map does with the mouse and the keys.

#include "app/actions/long_edits.h"
#include "app/views/map_view.h"
#include "editor/document/selection_edits.h"
#include "editor/tools/raise_tool.h"
#include "editor/tools/snapping.h"
#include "editor/tools/sprite_gestures.h"

#include <QMouseEvent>
#include <QWheelEvent>

namespace raywright {
namespace {

std::optional<Target> targetOnMap(const Level& level, const LayerName& layer, const Pointer& pointer)
{
    const Cell cell = pointer.cell();
    if (const auto sprite = spriteUnder(level, pointer))
        return Target{.kind = Target::Kind::Sprite, .cell = cell, .sprite = *sprite};
    if (!level.grid.contains(cell))
        return std::nullopt;
    const Target::Kind plane = layer.plane() == Plane::Ceiling ? Target::Kind::Ceiling : Target::Kind::Floor;
    return Target{.kind = level.tileAt(cell).isWallOrDoor() ? Target::Kind::Wall : plane, .cell = cell};
}

std::optional<Cell> arrowDirection(int key)
{
    static const std::map<int, Cell> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    return arrows.contains(key) ? std::optional(arrows.at(key)) : std::nullopt;
}

bool isModifierKey(int key)
{
    return key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt;
}

} // namespace

Pointer MapView::pointer() const
{
    return {.at = toMap(m_mouse.value_or(QPointF())),
            .button = m_button,
            .modifiers = m_modifiers,
            .pixel = devicePixelRatio() / viewport().scale};
}

void MapView::followPointer()
{
    if (!m_mouse)
        return;
    if (m_button != Qt::NoButton && !m_isPanning)
        m_tools.move(pointer());
    const bool raises = m_tools.mapTool().uses == Tool::Uses::Height;
    if (m_tools.heldTarget())
        m_workspace.setHover(m_tools.heldTarget());
    else
        m_workspace.setHover(raises
                                 ? raisableAt(m_workspace.current().state(), pointer())
                                 : targetOnMap(m_workspace.level(), m_workspace.current().layers().active, pointer()));

    const bool canMove = m_tools.isOnMarker(pointer())
                         || (m_tools.mapTool().uses == Tool::Uses::Selection && !m_modifiers && m_button == Qt::NoButton
                             && m_workspace.current().selection().cells.contains(pointer().cell()));
    if (m_isPanning || m_isSpaceHeld)
        setCursor(m_isPanning ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        setCursor(canMove ? Qt::SizeAllCursor : raises && m_workspace.hover() ? Qt::SizeVerCursor : Qt::ArrowCursor);
    followMarks();
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    // A second button during a drag calls the drag off.
    if (m_button != Qt::NoButton && event->buttons().testFlag(m_button) && event->button() != m_button) {
        if (event->button() != Qt::MiddleButton)
            m_tools.cancel();
        return;
    }
    m_mouse = event->position();
    m_modifiers = event->modifiers();
    if (event->button() == Qt::RightButton
        && (!m_tools.mapTool().erasesWithRightButton || m_modifiers.testFlag(Qt::ControlModifier)))
        return askForMenu();
    m_button = event->button();
    m_isPanning = m_button == Qt::MiddleButton || m_isSpaceHeld;
    holdStill();
    if (!m_isPanning && (m_button == Qt::LeftButton || m_button == Qt::RightButton))
        m_tools.pressOnMap(pointer());
    followPointer();
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isPanning && m_mouse)
        panBy(event->position() - *m_mouse);
    if (m_tools.heldTarget() && m_tools.heldTarget()->cell != cellAt(toMap(event->position())))
        m_tools.endWheelRun();
    m_mouse = event->position();
    m_modifiers = event->modifiers();
    followPointer();
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    if (event->position() != m_mouse)
        mouseMoveEvent(event);
    m_tools.release();
    m_button = Qt::NoButton;
    m_isPanning = false;
    followPointer();
}

void MapView::wheelEvent(QWheelEvent* event)
{
    m_mouse = event->position();
    if (m_tools.mapTool().uses == Tool::Uses::Height && !event->modifiers().testFlag(Qt::ControlModifier)
        && raisableAt(m_workspace.current().state(), pointer())) {
        m_tools.turnWheel(pointer(), event->angleDelta().y(), event->modifiers());
    } else {
        m_tools.endWheelRun();
        MapCanvas::wheelEvent(event);
    }
}

void MapView::leaveEvent(QEvent* /*event*/)
{
    m_tools.endWheelRun();
    m_mouse.reset();
    m_workspace.setHover(std::nullopt);
    followMarks();
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_tools.isBusy()) {
        m_tools.cancel();
    } else if (event->key() == Qt::Key_Escape) {
        m_workspace.current().select({});
    } else if (event->key() == Qt::Key_Menu && !m_tools.isBusy()) {
        askForMenu();
    } else if (const auto direction = arrowDirection(event->key())) {
        nudge(*direction);
    } else if (event->key() == Qt::Key_Space || isModifierKey(event->key())) {
        m_isSpaceHeld = m_isSpaceHeld || event->key() == Qt::Key_Space;
        m_modifiers = event->modifiers();
        followPointer();
    } else {
        MapCanvas::keyPressEvent(event);
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || (event->key() != Qt::Key_Space && !isModifierKey(event->key())))
        return;
    m_isSpaceHeld = m_isSpaceHeld && event->key() != Qt::Key_Space;
    m_modifiers = event->modifiers();
    followPointer();
}

void MapView::focusOutEvent(QFocusEvent* /*event*/)
{
    // The release may never come, so keep what was drawn.
    if (std::exchange(m_button, Qt::NoButton) != Qt::NoButton)
        m_tools.release();
    m_isSpaceHeld = false;
    m_isPanning = false;
    m_modifiers = {};
    followMarks();
}

void MapView::askForMenu()
{
    const QPointF position = m_mouse.value_or(QRectF(rect()).center());
    m_menuPosition = toMap(position);
    Q_EMIT menuWanted({.at = *m_menuPosition, .pixel = pointer().pixel}, mapToGlobal(position).toPoint());
    m_menuPosition.reset();
}

void MapView::nudge(Cell direction)
{
    Document& document = m_workspace.current();
    if (document.selection().isEmpty()) {
        constexpr int scrollPixels = 48;
        panBy(QPointF(direction.x, direction.y) * -scrollPixels);
        return;
    }
    holdStill();
    editUnlessCancelled(
        *this, document, tr("Nudge"),
        [direction, distance = document.file().format->hasSymbols ? 1 : nudgeDistance(m_tools.options().snap)](
            const EditState& state) {
            return state.selection.cells.isEmpty() ? withSpritesMoved(state, cornerOf(direction) * distance)
                                                   : withSelectionMoved(state, direction);
        },
        "nudge");
}

} // namespace raywright
