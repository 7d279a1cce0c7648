#include "editor/images/builtin_art.h"

#include "editor/files/file_io.h"
#include "editor/images/series.h"
#include "engine/level/new_level.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <string_view>

namespace raywright {
namespace {

constexpr std::array<std::string_view, 4> kWallsWithHoles{"bars", "casement", "fence", "railing"};
constexpr Light kFlameLight{.colour = 0xffa850, .radius = 5.5};
constexpr Light kLampLight{.colour = 0xffd890, .radius = 5};

/// By the texture's name: its "frames" and "fps", or its "views".
const QJsonObject& builtinStrips()
{
    static const QJsonObject strips = [] {
        const auto bytes = readFile(":/textures/series.json");
        return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    }();
    return strips;
}

bool isWallWithHoles(std::string_view name)
{
    return std::ranges::count(kWallsWithHoles, name) > 0;
}

} // namespace

Surface builtinSurface(const std::string& name, Features draws)
{
    const QJsonObject strip = builtinStrips()[QString::fromStdString(name)].toObject();
    if (strip.isEmpty())
        return Surface::ofBuiltin(name);
    Series series{.fps = strip["fps"].toDouble(kUsualFps)};
    for (int square = 0; square < strip["frames"].toInt(strip["views"].toInt()); ++square)
        series.pictures.emplace_back(Surface::ofBuiltin(name)).square = square;
    return drawnPartOf(strip.contains("views") ? series.asViews() : series.asFrames(), draws);
}

QStringList plainBuiltins(BuiltinGroup group)
{
    QStringList names = builtinTextures(group);
    names.removeIf(
        [](const QString& name) { return builtinStrips().contains(name) || isWallWithHoles(name.toStdString()); });
    return names;
}

void suitToTexture(Tile& tile, Features draws)
{
    if (!tile.isWallOrDoor() || tile.texture.kind != Surface::Kind::Builtin || !isWallWithHoles(tile.texture.path))
        return;
    tile.isTransparent = tile.isTransparent || draws.seeThrough;
    if (draws.thinWalls && tile.kind == TileKind::Wall && tile.shape == WallShape::Block)
        tile.shape = WallShape::Thin;
}

void suitToTexture(SpriteType& type, Features draws)
{
    if (!draws.light || type.light || type.texture.kind != Surface::Kind::Builtin)
        return;
    if (type.texture.path == "flame")
        type.light = kFlameLight;
    else if (type.texture.path == "lamp")
        type.light = kLampLight;
}

SpriteType readySpriteType(const std::string& name, Features draws)
{
    SpriteType type = builtinSpriteType(name);
    type.texture = builtinSurface(name, draws);
    suitToTexture(type, draws);
    return type;
}

} // namespace raywright
