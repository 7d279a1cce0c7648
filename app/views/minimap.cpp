#include "app/views/minimap.h"

#include "app/views/map_painter.h"
#include "app/widgets/theme.h"

#include <QMouseEvent>

namespace raywright {

Minimap::Minimap(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_cells(workspace.textures())
{
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace.textures(), &TextureLibrary::changed, this, [this] { m_cells.forget(); });
}

void Minimap::showView(Area visible)
{
    m_visible = visible;
    const Size grid = m_workspace.level().grid.size();
    resize(QSize(grid.width, grid.height).scaled(150, 150, Qt::KeepAspectRatio).expandedTo({24, 24}));
    update();
}

void Minimap::updateCells(Area cells)
{
    const QRectF pixels = viewport().toPixels(cells);
    const double ratio = devicePixelRatio();
    update(QRectF(pixels.topLeft() / ratio, pixels.size() / ratio).toAlignedRect().adjusted(-1, -1, 1, 1));
}

Viewport Minimap::viewport() const
{
    return Viewport::fitting(m_workspace.level().grid.size(), size() * devicePixelRatio(), 2, 8);
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const double ratio = devicePixelRatio();
    QPainter painter(this);
    painter.scale(1 / ratio, 1 / ratio);
    painter.drawImage(0, 0, m_cells.draw(m_workspace.level(), {viewport(), size() * ratio, {backdropColour()}}));
    MapPainter map(painter, viewport(), size() * ratio, ratio);
    map.drawArea(m_visible.intersected(m_workspace.level().grid.area()), map.pen(Qt::white, 1));
    map.drawDot(m_workspace.current().camera().pose.position, 3, colours::kPlayer);
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    Q_EMIT pointed(viewport().toMap(event->position() * devicePixelRatio()));
}

} // namespace raywright
