#include "editor/preview/plan_image.h"

#include "editor/preview/plan_shading.h"
#include "engine/render/materials.h"
#include "engine/render/picking.h"
#include "engine/render/shading.h"
#include "engine/render/sprite_index.h"
#include "engine/world/light_map.h"
#include "engine/world/relief.h"

#include <QPainter>

namespace raywright {
namespace {

constexpr QRgb kPlanBackground = 0xff16181d;
/// Below this many pixels a cell, a texture is only noise.
constexpr double kLeastTexturedCell = 8;

QTransform planTransform(Size level, QSize size)
{
    const double scale =
        std::min(double(size.width()) / std::max(level.width, 1), double(size.height()) / std::max(level.height, 1));
    return {scale, 0, 0, scale, (size.width() - level.width * scale) / 2, (size.height() - level.height * scale) / 2};
}

/// A shadow at the foot of each wall makes rooms read at a glance, whatever the textures.
bool isInShadow(const Relief& relief, Vec2 point)
{
    constexpr std::array<Vec2, 4> offsets{{{-0.16, -0.16}, {0.06, 0.06}, {-0.16, 0.06}, {0.06, -0.16}}};
    return std::ranges::any_of(offsets, [&](Vec2 offset) {
        const Cell near = cellAt(point + offset);
        if (relief.level().tileAt(near).kind == TileKind::Wall && relief.isBlock(near))
            return true;
        return relief.features().heights && relief.floorAt(cellAt(point + offset * 0.5)) > relief.floorAt(cellAt(point))
               && relief.level().tileAt(near).kind != TileKind::Void;
    });
}

bool isOnPanel(const Relief& relief, Vec2 point, double reach)
{
    return std::ranges::any_of(relief.panelsAt(cellAt(point)), [&](const Panel& panel) {
        const Vec2 run = panel.to - panel.from;
        const double along = dot(run, run) > 0 ? std::clamp(dot(point - panel.from, run) / dot(run, run), 0.0, 1.0) : 0;
        return length(point - panel.from - run * along) < reach;
    });
}

QRgb planColourAt(const Relief& relief, const LightMap& light, const Materials& materials, const PlaneCells& floors,
                  Vec2 point)
{
    const Level& level = relief.level();
    // Floors are dimmed, so that walls stand out, and lifted a little, so that a black one differs from void.
    constexpr Tint litFloor{160 * kBothHalves, 160, 0x16001a00, 0x00160000};
    constexpr Tint shadedFloor{64 * kBothHalves, 64, 0, 0};
    const Cell cell = cellAt(point);
    const TileIndex index = level.grid.at(cell);
    const TileKind kind = level.tile(index).kind;
    if (kind == TileKind::Void)
        return kPlanBackground;

    const Vec2 within = point - cornerOf(cell);
    const auto texelOf = [&](const Texture& texture) {
        return texture.at(std::min(int(within.x * texture.width), texture.width - 1),
                          std::min(int(within.y * texture.height), texture.height - 1));
    };
    if (kind != TileKind::Floor
        && (relief.isBlock(cell) || isOnPanel(relief, point, kind == TileKind::Door ? 0.2 : 0.12))) {
        // A see-through wall must still read as a wall.
        constexpr QRgb pale = 0xffb8bcc4;
        const QRgb texel = texelOf(materials.wall(index, Face::South));
        return relief.isSeeThrough(level.tile(index)) && qAlpha(texel) < 128 ? pale : kAlphaBits | texel;
    }
    QRgb floor = tinted(texelOf(*floors.at(cell)), isInShadow(relief, point) ? shadedFloor : litFloor);
    if (relief.floorAt(cell) != 0)
        floor = HeightShade(relief.floorAt(cell))(floor);
    return light.isEven() ? floor : litFromAbove(floor, light.at(point));
}

QImage planCells(const Shot& shot, const Materials& materials, const QTransform& toPixels, QSize size)
{
    const Level& level = shot.level;
    const Relief relief(level, shot.game);
    LightMap light;
    if (shot.game.look.textured)
        light.update(level, shot.game, shot.doors);
    // Several samples a pixel, where there is time for them, keep fine textures from turning to speckle.
    constexpr int mostSamples = 2048;
    const int samples = std::clamp(mostSamples / std::max(size.width(), size.height()), 1, 3);
    const Vec2 corner{toPixels.dx() * samples, toPixels.dy() * samples};
    const double cellsPerSample = 1 / (toPixels.m11() * samples);
    const PlaneCells floors(level, Plane::Floor, materials.plane(Plane::Floor));
    QImage cells(size * samples, QImage::Format_RGB32);
    for (int y = 0; y < cells.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(cells.scanLine(y));
        for (int x = 0; x < cells.width(); ++x)
            row[x] = planColourAt(relief, light, materials, floors, (centreOf({x, y}) - corner) * cellsPerSample);
    }
    return cells.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Less its clear rows, as a small thing lies at the bottom of a tall image.
QImage planPicture(const SpriteTexture& texture, int side)
{
    const auto isFilled = [](Extent columns) { return columns.end > 0; };
    const auto& rows = texture.filledColumns;
    const auto first = std::ranges::find_if(rows, isFilled);
    if (first == rows.end())
        return {};
    const auto end = std::find_if(rows.rbegin(), rows.rend(), isFilled).base();
    const Image& image = texture.image;
    return QImage(reinterpret_cast<const uchar*>(&image.pixels[(first - rows.begin()) * image.width]), image.width,
                  int(end - first), QImage::Format_ARGB32)
        .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QImage planSprites(const Level& level, const Materials& materials, const QTransform& toPixels, QSize size)
{
    constexpr double leastSide = 3;
    const int side = int(std::max(toPixels.m11(), leastSide));
    std::vector<QImage> pictures;
    for (std::size_t type = 0; type <= level.spriteTypes->size(); ++type)
        pictures.push_back(planPicture(materials.sprite(type), side));

    QImage sprites(size, QImage::Format_ARGB32_Premultiplied);
    sprites.fill(Qt::transparent);
    QPainter painter(&sprites);
    SpriteIndex index;
    index.update(level);
    index.forEachNear(level.grid.area(), [&](const SpriteIndex::Entry& sprite) {
        const QImage& picture = pictures[sprite.type];
        const QPointF middle = toPixels.map(QPointF(sprite.position.x, sprite.position.y));
        if (QRectF(sprites.rect()).contains(middle))
            painter.drawImage(middle - QPointF(picture.width(), picture.height()) / 2, picture);
    });
    painter.end();
    return sprites;
}

/// The first point is the camera.
void paintFan(QPainter& painter, const QPolygonF& fan)
{
    constexpr int mostLines = 32;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 200, 70, 60));
    painter.drawPolygon(fan);

    painter.setPen(QPen(QColor(255, 190, 40, 120), 1));
    const int rays = int(fan.size()) - 1;
    const int lines = std::min(rays, mostLines);
    for (int line = 0; line < lines; ++line)
        painter.drawLine(fan.front(), fan[1 + line * (rays - 1) / std::max(lines - 1, 1)]);
}

} // namespace

PlanImage::PlanImage(Shot shot, QSize size)
    : m_shot(std::move(shot)), m_toPixels(planTransform(m_shot.level.grid.size(), size))
{
    Look& look = m_shot.game.look;
    look.textured = look.textured && m_toPixels.m11() >= kLeastTexturedCell;
    Materials materials;
    materials.update(m_shot, {});
    m_cells = planCells(m_shot, materials, m_toPixels, size);
    m_sprites = planSprites(m_shot.level, materials, m_toPixels, size);
}

QImage PlanImage::seenFrom(const Viewpoint& camera) const
{
    Shot shot = m_shot;
    shot.camera = camera;
    const Vec2 origin = Projection(shot.game, camera, shot.game.size).origin();
    QPolygonF fan{{origin.x, origin.y}};
    for (const Vec2 end : rayEnds(shot, m_cells.width()))
        fan.append({end.x, end.y});
    fan = m_toPixels.map(fan);

    QImage plan = m_cells;
    QPainter painter(&plan);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFan(painter, fan);
    painter.drawImage(0, 0, m_sprites);
    const double radius = std::clamp(m_toPixels.m11() / 6, 1.5, 8.0) + 2;
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(30, 110, 230));
    painter.drawEllipse(fan.front(), radius, radius);
    painter.end();
    return plan;
}

} // namespace raywright
