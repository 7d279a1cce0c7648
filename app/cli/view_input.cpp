#include "app/cli/view_input.h"

#include "app/cli/console.h"
#include "app/cli/map_input.h"
#include "editor/files/file_io.h"
#include "editor/formats/common/setting_text.h"
#include "editor/images/texture_library.h"
#include "editor/preview/pose_text.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/cast/caster.h"
#include "engine/world/relief.h"

#include <QRegularExpression>

namespace raywright {
namespace {

std::optional<int> countWithin(const QString& text, int most)
{
    const auto count = parseInteger(text.toStdString());
    return count && *count >= 1 && *count <= most ? std::optional(int(*count)) : std::nullopt;
}

Result<Size> frameSizeIn(const QString& text)
{
    const QStringList sides = text.split(QRegularExpression("[xX×]"));
    const auto width = countWithin(sides.first(), kMaxFrameSide);
    const auto height = countWithin(sides.last(), kMaxFrameSide);
    if (sides.size() != 2 || !width || !height) {
        return Error{.message =
                         QObject::tr("--size: \"%1\" is not WIDTHxHEIGHT with each from 1 to %2, such as 640x480")
                             .arg(text, QString::number(kMaxFrameSide))};
    }
    return Size{*width, *height};
}

/// Where a map without a player is seen from.
Pose firstOpenPose(const Level& level)
{
    for (int y = 0; y < level.grid.height(); ++y) {
        for (int x = 0; x < level.grid.width(); ++x) {
            if (level.tileAt({x, y}).kind == TileKind::Floor)
                return {centreOf({x, y}), 45};
        }
    }
    return {centreOf({-1, -1}), 45};
}

/// Such a view is drawn, but is most often a slip, such as x for y.
QString oddityOfPose(const Shot& shot)
{
    const Vec2 point = shot.camera.pose.position;
    const Terrain terrain{shot.level, shot.doors};
    const TileKind kind = terrain.kindAt(terrain.startingCell(point));
    if (kind != TileKind::Wall && kind != TileKind::Void)
        return {};
    if (kind == TileKind::Wall && Relief(shot.level, shot.game).roomAt(cellAt(point)).isOpen())
        return {};
    const QString place = kind == TileKind::Wall ? QObject::tr("inside a wall") : QObject::tr("outside the level");
    return QObject::tr("--pose: %1,%2 is %3; x runs from 0 to %4 along a row, and y from 0 to %5 down the rows")
        .arg(point.x)
        .arg(point.y)
        .arg(place)
        .arg(shot.level.grid.width())
        .arg(shot.level.grid.height());
}

Result<Shot> withView(Shot shot, const Arguments& arguments)
{
    const auto game = withSettings(shot.game, arguments.value("set"));
    if (!game)
        return Error{.message = "--set: " + game.error().message};
    shot.game = *game;
    if (arguments.has("size")) {
        const auto size = frameSizeIn(arguments.value("size"));
        if (!size)
            return size.error();
        shot.game.size = *size;
    }
    if (arguments.has("fov")) {
        const auto fov = parseNumber(arguments.value("fov").toStdString());
        if (!fov || *fov < kMinFov || *fov > kMaxFov) {
            return Error{.message =
                             QObject::tr("--fov: \"%1\" is not a number of degrees from %2 to %3")
                                 .arg(arguments.value("fov"), QString::number(kMinFov), QString::number(kMaxFov))};
        }
        shot.game.fov = *fov;
    }
    if (arguments.has("time")) {
        const auto seconds = parseNumber(arguments.value("time").toStdString());
        if (!seconds || *seconds < 0) {
            return Error{.message = QObject::tr("--time: \"%1\" is not a number of seconds, 0 or more, such as 1.5")
                                        .arg(arguments.value("time"))};
        }
        shot.seconds = *seconds;
    }
    if (arguments.has("caster"))
        shot.game.caster = arguments.value("caster").toStdString();
    if (arguments.has("pose")) {
        const auto viewpoint = parseViewpoint(arguments.value("pose"));
        if (!viewpoint)
            return Error{.message = "--pose: " + viewpoint.error().message};
        shot.camera = *viewpoint;
    }
    return shot;
}

} // namespace

std::vector<Option> withViewOptions(std::vector<Option> options)
{
    QStringList names;
    for (const Caster& caster : casters())
        names.append(stringOf(caster.name));
    options.push_back(
        {"pose", "X,Y,ANGLE[,PITCH[,EYE]]",
         QObject::tr("Where to look from, in cells and degrees (0 is east, 90 south); the default is the player")});
    options.push_back({"size", "WxH", QObject::tr("The view's size in pixels; the default is the game's")});
    options.push_back({"fov", "DEGREES", QObject::tr("The field of view; the default is the game's")});
    options.push_back({"caster", "NAME", QObject::tr("How rays find walls, in place of the game's way"), names});
    options.push_back({"set", "KEY=VALUE,...",
                       QObject::tr("Where your engine differs from the game, such as textured=false,shade=0.5")});
    return withMapOptions(std::move(options));
}

Option poseListOption()
{
    return {"poses", "LIST", QObject::tr("A file with one pose a line, to draw a frame from each")};
}

Option timeOption()
{
    return {"time", "SECONDS", QObject::tr("The moment at which animated textures are shown; the default is 0")};
}

std::optional<Shot> openShot(const Arguments& arguments)
{
    if (arguments.has("pose") && arguments.has("poses")) {
        failUsage(QObject::tr("give --pose or --poses, not both"));
        return std::nullopt;
    }
    const auto file = openFile(arguments);
    if (!file)
        return std::nullopt;
    const Level& level = file->level;
    const Pose start = level.player ? *level.player : firstOpenPose(level);
    auto shot = withView({.level = level, .game = gameOf(level), .camera = {start}}, arguments);
    if (!shot) {
        failUsage(shot.error().message);
        return std::nullopt;
    }
    if (!level.player && !arguments.has("pose") && !arguments.has("poses")) {
        report({.severity = Severity::Warning,
                .message = QObject::tr("the map has no player, so the view is from %1,%2,%3; --pose chooses another")
                               .arg(start.position.x)
                               .arg(start.position.y)
                               .arg(start.angle)},
               arguments.file());
    }
    if (const QString oddity = arguments.has("pose") ? oddityOfPose(*shot) : QString(); !oddity.isEmpty())
        report({.severity = Severity::Warning, .message = oddity}, arguments.file());
    return std::move(*shot);
}

void loadImages(Shot& shot, const Arguments& arguments)
{
    TextureLibrary textures;
    shot.images = textures.imagesOf(shot.level);
    reportMissingTextures(shot.level, textures, arguments.file());
    if (const QString reason = textures.whyReduced(shot.level); !reason.isEmpty())
        report({.severity = Severity::Note, .message = reason}, arguments.file());
}

std::optional<std::vector<Viewpoint>> viewpointsOf(const Arguments& arguments, const Shot& shot)
{
    if (!arguments.has("poses"))
        return std::vector{shot.camera};
    const QString path = arguments.value("poses");
    const auto bytes = readFile(path);
    auto viewpoints = bytes ? parseViewpointList(*bytes) : bytes.error();
    if (!viewpoints) {
        report(viewpoints.error(), path);
        return std::nullopt;
    }
    return std::move(*viewpoints);
}

std::optional<int> countOf(const Arguments& arguments, const QString& option, int most)
{
    const auto count = countWithin(arguments.value(option), most);
    if (!count)
        failUsage(QObject::tr("--%1: \"%2\" is not a whole number from 1 to %3")
                      .arg(option, arguments.value(option), QString::number(most)));
    return count;
}

} // namespace raywright
