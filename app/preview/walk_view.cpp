#include "app/preview/walk_view.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace raywright {
namespace {

constexpr double kDegreesPerPixel = 0.2;
constexpr double kCellsPerNotch = 0.5;
constexpr int kSteeringEdge = 12;

} // namespace

WalkView::WalkView(Workspace& workspace)
    : FrameView([&workspace] { return workspace.shot(); }), m_workspace(workspace), m_walking(workspace),
      m_hud(workspace)
{
    setAccessibleName(tr("Preview"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    connect(&workspace, &Workspace::levelChanged, this, &FrameView::refresh);
    connect(&workspace, &Workspace::cameraChanged, this, &FrameView::refresh);
    connect(&workspace.textures(), &TextureLibrary::changed, this, &FrameView::refresh);
    connect(&workspace, &Workspace::currentChanged, this, &WalkView::stopPlaying);
    connect(this, &FrameView::frameShown, this, [this] { m_hud.countFrame(); });
    connect(&m_walking, &WalkControl::ticked, this, [this] {
        if (m_isPlaying)
            refresh();
    });
}

void WalkView::play(PlayFrom from)
{
    Document& document = m_workspace.current();
    document.dropDraft();
    document.setCamera(from == PlayFrom::Start ? std::nullopt
                                               : std::optional(Viewpoint{.pose = document.camera().pose}));
    m_workspace.setHover(std::nullopt);
    m_isPlaying = true;
    m_walking.shutDoors();
    m_walking.setPlaying(true);
    m_hud.restart();
    Q_EMIT playingChanged();
    activateWindow();
    setFocus();
    if (hasFocus())
        capturePointer();
}

void WalkView::stopPlaying()
{
    if (!std::exchange(m_isPlaying, false))
        return;
    endLook();
    m_walking.setPlaying(false);
    update();
    Q_EMIT playingChanged();
}

void WalkView::capturePointer()
{
    beginLook(mapFromGlobal(QCursor::pos()));
    // Without a grab the pointer could leave before it is warped back. The offscreen platform has none.
    if (QGuiApplication::platformName() != "offscreen")
        grabMouse(Qt::BlankCursor);
}

void WalkView::beginLook(QPointF position)
{
    m_look.emplace(position);
    setCursor(Qt::BlankCursor);
}

void WalkView::endLook()
{
    m_look.reset();
    m_walking.setSteering(0);
    releaseMouse();
    unsetCursor();
}

bool WalkView::takesKey(const QKeyEvent& event) const
{
    const bool isCommand = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (m_isPlaying)
        return event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35;
    const bool setsPlayer = event.key() == Qt::Key_Home && event.modifiers() == Qt::ShiftModifier;
    return !isCommand && !setsPlayer && walkKeyOf(event);
}

bool WalkView::event(QEvent* event)
{
    // Here the walking keys win over the tools' letters.
    if (event->type() == QEvent::ShortcutOverride && takesKey(static_cast<const QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return FrameView::event(event);
}

void WalkView::paintEvent(QPaintEvent* event)
{
    FrameView::paintEvent(event);
    QPainter painter(this);
    if (m_isPlaying) {
        m_hud.draw(painter, frameRect().toRect(), devicePixelRatio());
    } else if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void WalkView::keyPressEvent(QKeyEvent* event)
{
    const auto key = walkKeyOf(*event);
    if (m_isPlaying && event->key() == Qt::Key_Escape)
        stopPlaying();
    else if (m_isPlaying && event->key() == Qt::Key_M)
        m_hud.toggleMinimap();
    else if (!key || !takesKey(*event))
        FrameView::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        m_walking.press(*key);
}

void WalkView::keyReleaseEvent(QKeyEvent* event)
{
    if (const auto key = walkKeyOf(*event); key && !event->isAutoRepeat())
        m_walking.release(*key);
}

void WalkView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_look)
        return;
    const QPointF position = event->position();
    if (const QPointF moved = m_look->moveTo(position); !moved.isNull())
        m_walking.look(moved.x() * kDegreesPerPixel, -moved.y() * kDegreesPerPixel);
    if (!m_isPlaying)
        return;
    if (m_look->wantsWarpTo(rect().center(), std::min(width(), height()) / 4.0))
        QCursor::setPos(screen(), mapToGlobal(rect().center()));
    // A pointer that cannot be warped reaches an edge, and then keeps the view turning.
    m_walking.setSteering(int(position.x() >= width() - kSteeringEdge) - int(position.x() < kSteeringEdge));
}

void WalkView::wheelEvent(QWheelEvent* event)
{
    if (!m_isPlaying && event->angleDelta().y() != 0)
        m_walking.stepForward(kCellsPerNotch * event->angleDelta().y() / 120);
}

void WalkView::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_isPlaying)
        capturePointer();
    update();
}

void WalkView::focusOutEvent(QFocusEvent* /*event*/)
{
    // The releases go elsewhere now.
    m_walking.releaseAll();
    endLook();
    update();
}

} // namespace raywright
