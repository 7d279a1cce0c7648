#include "app/widgets/layer_looks.h"

#include "app/widgets/theme.h"
#include "app/widgets/thumbnails.h"
#include "editor/syntax/tree/spelling.h"

#include <QFileInfo>
#include <QPainter>

namespace raywright {
namespace {

QString pictureTitle(const Surface& surface)
{
    if (surface.kind == Surface::Kind::Colour)
        return QColor(surface.colour).name();
    QString name =
        isEmbedded(surface) ? QObject::tr("Image") : QFileInfo(QString::fromStdString(surface.path)).completeBaseName();
    if (surface.kind == Surface::Kind::Builtin)
        name = name.left(1).toUpper() + name.mid(1).replace('-', ' ');
    return surface.square && surface.isStill() ? name + ' ' + QString::number(*surface.square) : name;
}

} // namespace

QString layerTitle(const LayerName& layer)
{
    if (layer.isWalls())
        return QObject::tr("Walls");
    if (layer.name != layer.role || !layer.plane())
        return QString::fromStdString(layer.name);
    return layer.plane() == Plane::Floor ? QObject::tr("Floors") : QObject::tr("Ceilings");
}

QString valueTitle(const LayerValue& value)
{
    if (value.surface.isSet()
        && (value.surface.kind == Surface::Kind::Image || std::holds_alternative<NullValue>(value.value)))
        return pictureTitle(value.surface);
    return std::holds_alternative<NullValue>(value.value) ? QObject::tr("Empty")
                                                          : QString::fromStdString(plainText(value.value));
}

QColor valueColour(const LayerValue& value)
{
    // Steps of the golden angle keep neighbouring numbers far apart.
    constexpr int kGoldenAngle = 137;
    return QColor::fromHsv(qChecksum(valueTitle(value).toUtf8()) % 360 * kGoldenAngle % 360, 140, 245);
}

QImage valueLabel(const LayerValue& value, int side)
{
    constexpr int kLeastTextPixels = 8;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(side >= 2 * kLeastTextPixels ? QPen(colours::kOutline, 1) : QPen(Qt::NoPen));
    painter.setBrush(valueColour(value));
    painter.drawRoundedRect(QRectF(image.rect()).adjusted(0.5, 0.5, -0.5, -0.5), side / 6.0, side / 6.0);

    const QString text = valueTitle(value).left(std::clamp(int(side * 1.35 / kLeastTextPixels), 1, 6));
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(
        std::max(1, std::min(side * 3 / 4, int(side * 1.35 / double(std::max<qsizetype>(text.size(), 1))))));
    painter.setFont(font);
    painter.setPen(colours::kOutline);
    if (font.pixelSize() >= kLeastTextPixels)
        painter.drawText(image.rect(), Qt::AlignCenter, text);
    return image;
}

QImage valueThumbnail(TextureLibrary& textures, const LayerValue& value, int side)
{
    if (value.surface.isSet())
        return surfaceThumbnail(textures, value.surface, side);
    return value.isSameAs({}) ? tileThumbnail(textures, {}, kVoid, side) : valueLabel(value, side);
}

} // namespace raywright
