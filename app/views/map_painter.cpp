#include "app/views/map_painter.h"

#include "app/widgets/theme.h"
#include "app/widgets/thumbnails.h"
#include "editor/tools/markers.h"
#include "editor/tools/sprite_gestures.h"
#include "engine/level/limits.h"

#include <QPainterPath>

namespace raywright {
namespace {

constexpr double kLeastScaleForOutlines = 6;
constexpr double kLeastScaleForFacings = 16;

} // namespace

MapPainter::MapPainter(QPainter& painter, Viewport viewport, QSize size, double ratio)
    : m_painter(painter), m_viewport(viewport), m_size(size), m_ratio(ratio)
{
}

Area MapPainter::exposedCells() const
{
    const int margin = int(4 * m_ratio);
    return m_viewport.cellsIn(m_exposed.adjusted(-margin, -margin, margin, margin)).grown(1);
}

bool MapPainter::isExposed(QRectF pixels, double margin) const
{
    return (pixels.normalized() + QMarginsF(1, 1, 1, 1) * (margin * m_ratio)).intersects(m_exposed);
}

QPen MapPainter::pen(const QColor& colour, double width, Qt::PenStyle style) const
{
    return {colour, width * m_ratio, style, Qt::RoundCap, Qt::RoundJoin};
}

void MapPainter::fillCells(const CellSet& cells, const QBrush& brush)
{
    const Area visible = visibleCells().intersected(cells.bounds());
    if (visible.isEmpty())
        return;
    if (m_viewport.scale >= kLeastScaleForOutlines) {
        m_painter.setBrushOrigin(m_viewport.origin);
        for (const auto& [y, left, right] : cells.runsInRows(visible.top, visible.bottom)) {
            if (const Area run = Area{left, y, right, y + 1}.intersected(visible); !run.isEmpty())
                m_painter.fillRect(m_viewport.toPixels(run).toRect(), brush);
        }
        return;
    }

    // Far out there may be millions of runs, so look only at the rows that pixels fall on.
    const QRect box = m_viewport.toPixels(visible).toAlignedRect();
    QImage tint(box.size(), QImage::Format_ARGB32_Premultiplied);
    tint.fill(Qt::transparent);
    const QRgb colour = qPremultiply(brush.color().rgba());
    const auto columnOf = [&](int x) {
        return std::clamp(int(m_viewport.origin.x() + x * m_viewport.scale) - box.left(), 0, box.width());
    };
    for (int line = 0; line < box.height(); ++line) {
        const int y =
            std::clamp(cellAt(m_viewport.toMap({0, box.top() + line + 0.5})).y, visible.top, visible.bottom - 1);
        auto* out = reinterpret_cast<QRgb*>(tint.scanLine(line));
        for (const CellSet::Run& run : cells.runsInRows(y, y + 1))
            std::fill(out + columnOf(run.left), out + columnOf(run.right), colour);
    }
    m_painter.drawImage(box.topLeft(), tint);
}

void MapPainter::outlineCells(const CellSet& cells, const QColor& colour)
{
    if (cells.isEmpty())
        return;
    if (m_viewport.scale < kLeastScaleForOutlines) {
        drawArea(cells.bounds(), pen(colour, 1));
        return;
    }
    const CellSet shown = cells.clipped(visibleCells().grown(1));
    const int width = int(std::lround(1.5 * m_ratio));
    const auto drawEdge = [&](Area edge) {
        m_painter.fillRect(
            m_viewport.toPixels(edge).toRect().adjusted(-width / 2, -width / 2, width - width / 2, width - width / 2),
            colour);
    };
    for (const auto& [y, left, right] : shown.runs()) {
        drawEdge({left, y, left, y + 1});
        drawEdge({right, y, right, y + 1});
    }
    const CellSet lowered = shown.moved({0, 1});
    const CellSet changes = shown.without(lowered).united(lowered.without(shown));
    for (const auto& [y, left, right] : changes.runs())
        drawEdge({left, y, right, y});
}

void MapPainter::drawArea(Area area, const QPen& pen)
{
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(pen);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(m_viewport.toPixels(area) & QRectF(QPointF(), m_size).adjusted(-8, -8, 8, 8));
}

void MapPainter::drawPath(std::span<const Vec2> points, const QPen& pen)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen);
    for (std::size_t i = 1; i < points.size(); ++i) {
        const QLineF line(m_viewport.toPixels(points[i - 1]), m_viewport.toPixels(points[i]));
        if (isExposed({line.p1(), line.p2()}, pen.widthF() + 2))
            m_painter.drawLine(line);
    }
}

void MapPainter::drawDot(Vec2 centre, double pixels, const QColor& colour)
{
    if (!isExposed({m_viewport.toPixels(centre), QSizeF(0, 0)}, pixels + 2))
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen(colours::kOutline, 1.25));
    m_painter.setBrush(colour);
    m_painter.drawEllipse(m_viewport.toPixels(centre), pixels * m_ratio, pixels * m_ratio);
}

double MapPainter::spriteSide() const
{
    return std::max(m_viewport.scale * 0.95, 3 * m_ratio);
}

void MapPainter::drawSprites(const Level& level, std::span<const Sprite> sprites, TextureLibrary& textures,
                             SpritePictures& pictures)
{
    const int side = int(spriteSide());
    if (side != pictures.side || level.spriteTypes != pictures.types)
        pictures = {.side = side, .types = level.spriteTypes};
    const Area visible = exposedCells();
    for (const Sprite& sprite : sprites) {
        if (!visible.contains(cellAt(sprite.position)))
            continue;
        const QPoint centre = m_viewport.toPixels(sprite.position).toPoint();
        if (m_viewport.scale < 8 * m_ratio) {
            m_painter.fillRect(centre.x() - side / 4, centre.y() - side / 4, std::max(side / 2, 2),
                               std::max(side / 2, 2), colours::kGood);
            continue;
        }
        QImage& image = pictures.images[sprite.type];
        if (image.isNull())
            image = spriteThumbnail(textures, level, sprite.type, side);
        m_painter.drawImage(centre - QPoint(image.width(), image.height()) / 2, image);
    }
}

void MapPainter::drawZones(std::span<const Zone> zones)
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen(QColor(0xd9, 0x8c, 0xff), 1.5, Qt::DashLine));
    m_painter.setBrush(Qt::NoBrush);
    for (const Zone& zone : zones) {
        QPolygonF outline;
        for (const Vec2 point : zone.points)
            outline << m_viewport.toPixels(point);
        if (const double margin = m_viewport.scale + 1;
            !outline.boundingRect().adjusted(-margin, -margin, margin, margin).intersects({{}, m_size}))
            continue;
        QTransform fromSquare;
        if (const auto cell = zone.cell()) {
            // A folded corner, as a spreadsheet marks a cell with a note.
            const QRectF box = m_viewport.toPixels(Area::between(*cell, *cell));
            const double reach = std::max(box.width() * 0.4, 3 * m_ratio);
            QPainterPath fold;
            fold.addPolygon(
                QPolygonF({box.topLeft(), box.topLeft() + QPointF(reach, 0), box.topLeft() + QPointF(0, reach)}));
            m_painter.fillPath(fold, m_painter.pen().color());
        } else if (zone.kind == Zone::Kind::Ellipse && QTransform::squareToQuad(outline, fromSquare)) {
            QPainterPath circle;
            circle.addEllipse(0, 0, 1, 1);
            m_painter.drawPath(fromSquare.map(circle));
        } else if (zone.kind == Zone::Kind::Line) {
            m_painter.drawPolyline(outline);
        } else {
            m_painter.drawPolygon(outline);
        }
    }
    m_painter.restore();
}

void MapPainter::markSprite(const Sprite& sprite, const QColor& colour)
{
    const double radius = spriteSide() / 2 + m_ratio;
    const QPointF centre = m_viewport.toPixels(sprite.position);
    if (m_viewport.scale < 8 * m_ratio) {
        m_painter.fillRect(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)).toRect(), colour);
        return;
    }
    if (!visibleCells().grown(1).contains(cellAt(sprite.position)))
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen(colour, 1.75));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawEllipse(centre, radius, radius);
}

void MapPainter::drawReach(Vec2 lamp, const Light& light)
{
    const double radius = std::clamp(light.radius, 0.0, kMaxLightRadius) * m_viewport.scale;
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen(withAlpha(QColor(light.colour), 200), 1.25));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawEllipse(m_viewport.toPixels(lamp), radius, radius);
}

void MapPainter::drawFacings(std::span<const Sprite> sprites)
{
    if (m_viewport.scale < kLeastScaleForFacings * m_ratio)
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen(colours::kOutline, 1));
    m_painter.setBrush(QColor(255, 255, 255, 220));
    const Area visible = exposedCells();
    for (const Sprite& sprite : sprites) {
        const auto corner = [&](double turn, double reach) {
            return m_viewport.toPixels(sprite.position + directionOf(sprite.angle + turn) * reach);
        };
        if (visible.contains(cellAt(sprite.position)))
            m_painter.drawPolygon(QPolygonF({corner(0, 0.56), corner(17, 0.4), corner(-17, 0.4)}));
    }
}

void MapPainter::drawHandle(const Sprite& sprite, const QColor& colour)
{
    if (m_viewport.scale >= kLeastCellPixelsForHandles * m_ratio
        && visibleCells().grown(1).contains(cellAt(sprite.position)))
        drawDot(handleOf(sprite, m_ratio / m_viewport.scale), 4.5, colour);
}

void MapPainter::drawViewCone(const QPolygonF& outline, const QColor& colour, int fillAlpha)
{
    if (!isExposed(outline.boundingRect(), 2))
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(withAlpha(colour, 130), 0));
    m_painter.setBrush(withAlpha(colour, fillAlpha));
    m_painter.drawPolygon(outline);
}

void MapPainter::drawMarker(Pose pose, const QColor& colour)
{
    const double pixel = m_ratio / m_viewport.scale;
    const MarkerShape shape = markerShape(pose, pixel);
    const std::array stalk{pose.position, shape.handle};
    drawPath(stalk, pen(colours::kOutline, 4));
    drawPath(stalk, pen(colour, 2));
    drawDot(shape.handle, shape.handleRadius / pixel, colour);
    drawDot(pose.position, shape.bodyRadius / pixel, colour);

    const auto corner = [&](double turn, double reach) {
        return m_viewport.toPixels(pose.position + directionOf(pose.angle + turn) * (shape.bodyRadius * reach));
    };
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colours::kOutline);
    m_painter.drawPolygon(QPolygonF({corner(0, 0.7), corner(135, 0.65), corner(180, 0.2), corner(-135, 0.65)}));
}

void MapPainter::highlight(const Level& level, const Target& target)
{
    if (target.kind == Target::Kind::Sprite) {
        markSprite((*level.sprites)[target.sprite], Qt::white);
        return;
    }
    const Area cell = Area::between(target.cell, target.cell);
    drawArea(cell, pen(QColor(255, 255, 255, 200), 1));
    if (target.face) {
        const Vec2 out = cornerOf(neighbourOf({}, *target.face)) * 0.5;
        const Vec2 middle = centreOf(target.cell) + out;
        drawPath(std::array{middle + Vec2{out.y, out.x}, middle - Vec2{out.y, out.x}}, pen(Qt::white, 3));
    }
}

} // namespace raywright
