#include "editor/preview/plan_image.h"

#include "engine/render/materials.h"
#include "engine/render/picking.h"
#include "engine/render/shading.h"

#include <QPainter>

namespace raywright {
namespace {

constexpr QRgb kPlanBackground = 0xff16181d;
/// Below this many pixels a cell, a texture is only noise.
constexpr double kLeastTexturedCell = 8;

struct PlanScale {
    Vec2 corner;
    double pixelsPerCell = 1;

    QPointF pixelOf(Vec2 point) const
    {
        return {corner.x + point.x * pixelsPerCell, corner.y + point.y * pixelsPerCell};
    }
    Vec2 pointOf(Cell pixel) const { return (centreOf(pixel) - corner) * (1 / pixelsPerCell); }
};

PlanScale planScaleOf(Size level, QSize size)
{
    const double scale =
        std::min(double(size.width()) / std::max(level.width, 1), double(size.height()) / std::max(level.height, 1));
    return {{(size.width() - level.width * scale) / 2, (size.height() - level.height * scale) / 2}, scale};
}

void paintPlanCells(QImage& plan, Shot shot, const PlanScale& scale)
{
    // Floors are pale, so that walls stand out whatever their textures.
    constexpr Tint paleFloor{64, 0xb000b000, 0x00b00000};
    constexpr Tint darkWall{200, 0, 0};
    shot.game.look.textured = shot.game.look.textured && scale.pixelsPerCell >= kLeastTexturedCell;
    Materials materials;
    materials.update(shot);

    plan.fill(kPlanBackground);
    for (int y = 0; y < plan.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(plan.scanLine(y));
        for (int x = 0; x < plan.width(); ++x) {
            const Vec2 point = scale.pointOf({x, y});
            const Cell cell = cellAt(point);
            const TileIndex index = shot.level.grid.at(cell);
            const Tile& tile = shot.level.tile(index);
            if (tile.kind == TileKind::Void)
                continue;
            const Vec2 within = point - cornerOf(cell);
            const bool isLeaf =
                tile.kind == TileKind::Door
                && std::abs((doorRunAt(shot.level, cell) == DoorRun::EastWest ? within.y : within.x) - 0.5) < 0.2;
            const bool isSolid = tile.kind == TileKind::Wall || isLeaf;
            const Texture& texture =
                isSolid ? materials.wall(index, Face::South) : *materials.plane(Plane::Floor).byTile[index];
            const int u = std::min(int(within.x * texture.width), texture.width - 1);
            const int v = std::min(int(within.y * texture.height), texture.height - 1);
            row[x] = tinted(texture.at(u, v), isSolid ? darkWall : paleFloor);
        }
    }
}

void paintPlanRays(QPainter& painter, const Shot& shot, const PlanScale& scale, QPointF camera, int columns)
{
    constexpr int mostLines = 32;
    QPolygonF fan{camera};
    for (const Vec2 end : rayEnds(shot, columns))
        fan.append(scale.pixelOf(end));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 190, 40, 110));
    painter.drawPolygon(fan);

    painter.setPen(QPen(QColor(200, 110, 0, 130), 1));
    const int lines = std::min(columns, mostLines);
    for (int line = 0; line < lines; ++line)
        painter.drawLine(camera, fan[1 + line * (columns - 1) / std::max(lines - 1, 1)]);
}

} // namespace

QImage renderPlan(const Shot& shot, QSize size)
{
    QImage plan(size, QImage::Format_RGB32);
    if (plan.isNull())
        return plan;
    const PlanScale scale = planScaleOf(shot.level.grid.size(), size);
    paintPlanCells(plan, shot, scale);

    QPainter painter(&plan);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF camera = scale.pixelOf(Projection(shot.game, shot.camera, shot.game.size).origin());
    paintPlanRays(painter, shot, scale, camera, size.width());

    const double radius = std::clamp(scale.pixelsPerCell / 6, 1.5, 8.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(214, 48, 49));
    for (const Sprite& sprite : *shot.level.sprites) {
        if (const QPointF place = scale.pixelOf(sprite.position); QRectF(plan.rect()).contains(place))
            painter.drawEllipse(place, radius, radius);
    }
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(30, 110, 230));
    painter.drawEllipse(camera, radius + 2, radius + 2);
    painter.end();
    return plan;
}

} // namespace raywright
