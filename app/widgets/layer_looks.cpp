#include "app/widgets/layer_looks.h"

#include "app/widgets/theme.h"
#include "app/widgets/thumbnails.h"
#include "editor/document/wall_heights.h"
#include "editor/syntax/tree/spelling.h"
#include "engine/level/number_layers.h"
#include "engine/world/relief.h"

#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>

#include <map>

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
    if (const QString name = QString::fromStdString(layer.name);
        layer.role == kStoreyRole && name.startsWith("storey-"))
        return QObject::tr("Storey %1").arg(name.section('-', 1));
    const std::map<std::string_view, QString> titles{{kPlaneRoles[0], QObject::tr("Floors")},
                                                     {kPlaneRoles[1], QObject::tr("Ceilings")},
                                                     {kHeightRoles[0], QObject::tr("Floor heights")},
                                                     {kHeightRoles[1], QObject::tr("Ceiling heights")},
                                                     {kLightRole, QObject::tr("Light")},
                                                     {kStoreyRole, QObject::tr("Storey")}};
    return layer.name == layer.role && titles.contains(layer.role) ? titles.at(layer.role)
                                                                   : QString::fromStdString(layer.name);
}

LayerValue pictured(const Level& level, std::string_view role, LayerValue value)
{
    if (role == kStoreyRole)
        value.surface = level.tile(tileOfStoreyValue(level, value.value)).surfaceOf(Face::South);
    else if (Layer::planeOfRole(role) == Plane::Ceiling && value.isSky())
        value.surface = level.sky.orElse(Surface::ofBuiltin("day"));
    return value;
}

QString valueTitle(const Level& level, std::string_view role, const LayerValue& value)
{
    if (const TileIndex tile = role == kStoreyRole ? tileOfStoreyValue(level, value.value) : kVoid; tile != kVoid)
        return tileTitle(level.tile(tile));
    if (Layer::planeOfRole(role) == Plane::Ceiling && value.isSky())
        return QObject::tr("Sky");
    const auto number = holdsNumbers(role) ? value.number() : std::nullopt;
    return number ? heightText(*number) : valueTitle(value);
}

QString valueTitle(const LayerValue& value)
{
    if (value.surface.isSet()
        && (value.surface.kind == Surface::Kind::Image || std::holds_alternative<NullValue>(value.value)))
        return pictureTitle(value.surface);
    return std::holds_alternative<NullValue>(value.value) ? QObject::tr("Empty")
                                                          : QString::fromStdString(plainText(value.value));
}

QColor valueColour(const LayerValue& value, std::string_view role)
{
    if (const auto number = holdsNumbers(role) ? value.number() : std::nullopt) {
        if (role == kLightRole)
            return QColor::fromHsv(48, 70, 120 + int(135 * std::clamp(*number, 0.0, 1.0)));
        const double above = *number - int(planeOfHeights(role) == Plane::Ceiling);
        return QColor::fromHsv(above < 0 ? 210 : 32, 30 + int(200 * std::abs(above) / (std::abs(above) + 1)), 240);
    }
    // Steps of the golden angle keep neighbouring numbers far apart.
    constexpr int kGoldenAngle = 137;
    return QColor::fromHsv(qChecksum(valueTitle(value).toUtf8()) % 360 * kGoldenAngle % 360, 140, 245);
}

QImage valueLabel(const LayerValue& value, int side, std::string_view role)
{
    constexpr int kLeastTextPixels = 8;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(side >= 2 * kLeastTextPixels ? QPen(colours::kOutline, 1) : QPen(Qt::NoPen));
    painter.setBrush(valueColour(value, role));
    painter.drawRoundedRect(QRectF(image.rect()).adjusted(0.5, 0.5, -0.5, -0.5), side / 6.0, side / 6.0);

    QString text = valueTitle(value);
    if (const auto number = holdsNumbers(role) ? value.number() : std::nullopt)
        text = heightText(*number).replace(QRegularExpression("^(-?)0\\."), "\\1.");
    text.truncate(std::clamp(int(side * 1.35 / kLeastTextPixels), 1, 6));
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

QImage valueThumbnail(TextureLibrary& textures, const LayerValue& value, int side, std::string_view role)
{
    if (value.surface.isSet())
        return surfaceThumbnail(textures, value.surface, side);
    return value.isSameAs({}) ? tileThumbnail(textures, {}, kVoid, side) : valueLabel(value, side, role);
}

} // namespace raywright
