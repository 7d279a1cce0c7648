#include "app/widgets/thumbnails.h"

#include "editor/formats/common/companions.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

#include <QCoreApplication>
#include <QPainter>

namespace raywright {
namespace {

QImage rescaled(const QImage& image, QSize size)
{
    const bool grows = size.width() >= 2 * image.width() || size == image.size();
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(size, Qt::IgnoreAspectRatio, grows ? Qt::FastTransformation : Qt::SmoothTransformation);
}

/// A key or a lamp fills little of its square, and would be a speck on the map.
QImage withoutClearMargins(const QImage& image)
{
    Area used;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(row[x]) > 0)
                used = used.united({x, y, x + 1, y + 1});
        }
    }
    if (used.isEmpty())
        return image;
    const int side = std::max({used.width(), used.height(), std::min(image.width(), image.height()) / 2});
    return image.copy((used.left + used.right - side) / 2, (used.top + used.bottom - side) / 2, side, side);
}

/// A very dark wall would be lost against the floor and the void.
QImage liftedFromBlack(QImage image)
{
    constexpr int kDimmest = 72;
    if (const int lack = kDimmest - qGray(averageColourOf(image)); lack > 0)
        QPainter(&image).fillRect(image.rect(), QColor(255, 255, 255, lack));
    return image;
}

/// From the level's images, which stay in memory: the full ones may have to be decoded again at each zoom. It refers
/// to their pixels.
QImage drawnPicture(TextureLibrary& textures, const Shared<ImageSet>& images, const Surface& surface)
{
    const auto found = images->find(stillOf(surface));
    if (found == images->end() || found->second->pixels.empty())
        return textures.image(surface.orElse(Surface::ofColour(0x808080)));
    const Image& image = *found->second;
    return {reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height, QImage::Format_ARGB32};
}

/// Clear texels take a shade of the others, or the theme's backdrop would show through a wall in stripes.
QImage madeSolid(QImage image)
{
    QColor ground = image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    ground = ground.alpha() == 0 ? QColor(Qt::gray) : QColor(ground.rgb()).darker(140);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), ground);
    painter.end();
    return image;
}

QImage drawnThumbnail(TextureLibrary& textures, const Level& level, const Surface& surface, int side)
{
    return madeSolid(rescaled(drawnPicture(textures, textures.imagesOf(level), surface), {side, side}));
}

QImage floorThumbnail(TextureLibrary& textures, const Level& level, const Tile& tile, int side)
{
    return drawnThumbnail(textures, level, tile.floor.orElse(level.floor).orElse(gameOf(level).floor), side);
}

/// Each face that differs fills the quarter of the square on its side.
QImage wallThumbnail(TextureLibrary& textures, const Level& level, const Tile& tile, int side)
{
    QImage image = drawnThumbnail(textures, level, tile.surfaceOf(Face::South), side);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    const QRectF box = image.rect();
    const auto drawFace = [&](Face face, QPointF from, QPointF to) {
        if (tile.surfaceOf(face) == tile.surfaceOf(Face::South))
            return;
        painter.setBrush(drawnThumbnail(textures, level, tile.surfaceOf(face), side));
        painter.drawPolygon(QPolygonF({from, to, box.center()}));
    };
    drawFace(Face::North, box.topLeft(), box.topRight());
    drawFace(Face::East, box.topRight(), box.bottomRight());
    drawFace(Face::West, box.topLeft(), box.bottomLeft());
    return image;
}

} // namespace

QImage thumbnailSource(TextureLibrary& textures, const Surface& surface)
{
    const QImage image = textures.image(surface.orElse(Surface::ofColour(0x808080)));
    return surface.kind == Surface::Kind::Builtin ? image.copy(0, 0, image.height(), image.height()) : image;
}

QImage surfaceThumbnail(TextureLibrary& textures, const Surface& surface, int side)
{
    return rescaled(thumbnailSource(textures, surface), {side, side});
}

QImage tileThumbnail(TextureLibrary& textures, const Level& level, TileIndex tile, int side)
{
    const Tile& shown = level.tile(tile);
    if (shown.kind == TileKind::Void) {
        QImage clear(side, side, QImage::Format_ARGB32_Premultiplied);
        clear.fill(Qt::transparent);
        return clear;
    }
    return shown.kind == TileKind::Floor ? floorThumbnail(textures, level, shown, side)
                                         : wallThumbnail(textures, level, shown, side);
}

QImage planThumbnail(TextureLibrary& textures, const Level& level, TileIndex tile, int side, Face face,
                     const Ground& ground)
{
    const Tile& shown = level.tile(tile);
    if (shown.kind == TileKind::Void)
        return tileThumbnail(textures, level, tile, side);
    if (shown.kind == TileKind::Wall)
        return liftedFromBlack(drawnThumbnail(textures, level, shown.surfaceOf(face), side));

    QImage image = ground.surface.isSet() ? drawnThumbnail(textures, level, ground.surface, side)
                                          : floorThumbnail(textures, level, shown, side);
    const int brightness = QColor(averageColourOf(image)).value();
    QPainter painter(&image);
    // The brighter a floor is, the more it is dimmed; a black one is lifted clear of the void.
    if (ground.isDimmed)
        painter.fillRect(image.rect(),
                         QColor(0x22, 0x24, 0x2c, brightness < 16 ? 255 : std::min(85 + brightness / 2, 200)));
    if (shown.kind == TileKind::Door) {
        const int inset = side * 3 / 10;
        const QRect bar = face == Face::South || face == Face::North ? image.rect().adjusted(0, inset, 0, -inset)
                                                                     : image.rect().adjusted(inset, 0, -inset, 0);
        painter.drawImage(bar, drawnThumbnail(textures, level, shown.surfaceOf(face), side), bar);
        painter.setPen(QColor(0xf5, 0xdc, 0xa8, 220));
        painter.drawRect(bar.adjusted(0, 0, -1, -1));
    }
    return image;
}

QImage spriteThumbnail(TextureLibrary& textures, const Level& level, const std::string& type, int side)
{
    const SpriteType* known = findSpriteType(level, type);
    const Shared<ImageSet> images = textures.imagesOf(level);
    const QImage image = withoutClearMargins(
        drawnPicture(textures, images, known && known->texture.isSet() ? known->texture : Surface::ofBuiltin("?")));
    return rescaled(image, image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
}

QString tileTitle(const Tile& tile)
{
    if (!tile.name.empty())
        return QString::fromStdString(tile.name);
    const bool isPlain = tile.kind == TileKind::Void || (tile.kind == TileKind::Floor && tile.symbol == '.');
    return isPlain ? kindTitle(tile.kind) : kindTitle(tile.kind) + ' ' + symbolText(tile.symbol);
}

QString kindTitle(TileKind kind)
{
    constexpr std::array titles{QT_TRANSLATE_NOOP("TileKind", "Void"), QT_TRANSLATE_NOOP("TileKind", "Floor"),
                                QT_TRANSLATE_NOOP("TileKind", "Wall"), QT_TRANSLATE_NOOP("TileKind", "Door")};
    return QCoreApplication::translate("TileKind", titles[std::size_t(kind)]);
}

QString symbolText(char32_t symbol)
{
    return symbol == 0 ? QString() : QString::fromUcs4(&symbol, 1);
}

} // namespace raywright
