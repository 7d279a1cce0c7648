#include "app/views/map_canvas.h"

#include "engine/level/new_level.h"

#include <QNativeGestureEvent>
#include <QWheelEvent>

namespace raywright {
namespace {

/// The side of a cell at 100 %.
constexpr double kCellPixels = 32;
constexpr double kZoomStep = 1.25;
constexpr double kMostZoom = 8;

} // namespace

MapCanvas::MapCanvas(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::currentChanged, this, &MapCanvas::viewportChanged);
    connect(&workspace, &Workspace::aboutToClose, this,
            [this](const Document& document) { m_places.erase(&document); });
    connect(&workspace, &Workspace::drifted, this, [this](Cell by) {
        if (const auto place = m_places.find(&m_workspace.current()); place != m_places.end())
            place->second.viewport.origin -= (QPointF(by.x, by.y) * place->second.viewport.scale).toPoint();
    });
}

Viewport MapCanvas::viewport() const
{
    if (const auto place = m_places.find(&m_workspace.current()); place != m_places.end())
        return place->second.viewport;
    const double ratio = devicePixelRatio();
    // A room that has just been made needs space round it, for the next ones to be drawn in.
    const Level& level = m_workspace.level();
    const bool isNew = !m_workspace.current().file().disk->format
                       && std::max(level.grid.width(), level.grid.height()) <= kNewLevelSize.width;
    const double margin = isNew ? std::min(pixelSize().width(), pixelSize().height()) / 4.0 : 12 * ratio;
    return Viewport::fitting(level.grid.size(), pixelSize(), margin, 1.5 * kCellPixels * ratio);
}

Vec2 MapCanvas::toMap(QPointF position) const
{
    // The middle of the device pixel that the pointer is on.
    const QPointF pixel = position * devicePixelRatio();
    return viewport().toMap({std::floor(pixel.x() + 1e-3) + 0.5, std::floor(pixel.y() + 1e-3) + 0.5});
}

QPointF MapCanvas::toWidget(Vec2 point) const
{
    return viewport().toPixels(point) / devicePixelRatio();
}

double MapCanvas::zoom() const
{
    return viewport().scale / (kCellPixels * devicePixelRatio());
}

void MapCanvas::setZoom(double zoom)
{
    zoomAt(QRectF(rect()).center(), zoom * kCellPixels * devicePixelRatio());
}

void MapCanvas::zoomBy(double steps)
{
    zoomAt(QRectF(rect()).center(), wantedScale() * std::pow(kZoomStep, steps));
}

void MapCanvas::fit()
{
    m_places.erase(&m_workspace.current());
    Q_EMIT viewportChanged();
}

void MapCanvas::centreOn(Vec2 point)
{
    setPlace({Viewport::holding(point, QRectF({}, pixelSize()).center(), viewport().scale), wantedScale()});
}

void MapCanvas::reveal(Vec2 point)
{
    if (!rect().contains(toWidget(point).toPoint()))
        centreOn(point);
}

void MapCanvas::panBy(QPointF distance)
{
    Viewport moved = viewport();
    moved.origin += (distance * devicePixelRatio()).toPoint();
    setPlace({moved, wantedScale()});
}

void MapCanvas::holdStill()
{
    m_places.try_emplace(&m_workspace.current(), Place{viewport(), wantedScale(), true});
}

void MapCanvas::zoomAt(QPointF position, double scale)
{
    const double ratio = devicePixelRatio();
    const double whole = Viewport::fitting(m_workspace.level().grid.size(), pixelSize(), 0, kCellPixels).scale;
    scale = std::clamp(scale, std::min(whole / 4, 2.0), kMostZoom * kCellPixels * ratio);
    setPlace({Viewport::holding(viewport().toMap(position * ratio), position * ratio, scale), scale});
}

double MapCanvas::wantedScale() const
{
    const auto place = m_places.find(&m_workspace.current());
    return place != m_places.end() ? place->second.wantedScale : viewport().scale;
}

void MapCanvas::setPlace(const Place& place)
{
    // Some of the level always stays in sight.
    Place kept = place;
    const QRectF level = place.viewport.toPixels(m_workspace.level().grid.area());
    const QSize view = pixelSize();
    const auto pullBack = [](double start, double end, int room) {
        return std::max(0.0, 16 - end) - std::max(0.0, start + 16 - room);
    };
    kept.viewport.origin += QPointF(pullBack(level.left(), level.right(), view.width()),
                                    pullBack(level.top(), level.bottom(), view.height()))
                                .toPoint();
    m_places[&m_workspace.current()] = kept;
    Q_EMIT viewportChanged();
}

bool MapCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = static_cast<const QNativeGestureEvent&>(*event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture.position(), wantedScale() * (1 + gesture.value()));
            return true;
        }
    }
    return QWidget::event(event);
}

void MapCanvas::wheelEvent(QWheelEvent* event)
{
    const bool isTrackpad =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if ((isTrackpad || event->angleDelta().y() == 0) && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta());
    else
        zoomAt(event->position(), wantedScale() * std::pow(kZoomStep, event->angleDelta().y() / 120.0));
}

void MapCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    std::erase_if(m_places, [](const auto& entry) { return entry.second.isFitted; });
    Q_EMIT viewportChanged();
}

} // namespace raywright
