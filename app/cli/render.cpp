#include "app/cli/console.h"
#include "app/cli/map_input.h"
#include "app/cli/view_input.h"
#include "editor/files/file_io.h"
#include "editor/preview/image_renderer.h"
#include "editor/preview/plan_image.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QPainter>
#include <QRegularExpression>

namespace raywright {
namespace {

constexpr int kMostTurnFrames = 36'000;
constexpr int kJpegQuality = 92;

QImage sideBySide(const QImage& left, const QImage& right)
{
    QImage both(left.width() + right.width(), left.height(), QImage::Format_RGB32);
    QPainter painter(&both);
    painter.drawImage(0, 0, left);
    painter.drawImage(left.width(), 0, right);
    painter.end();
    return both;
}

std::optional<Error> writePicture(const QImage& image, const QString& path, const QString& extension)
{
    QBuffer encoded;
    QImageWriter writer(&encoded, extension.toLatin1());
    if (extension.startsWith("jp"))
        writer.setQuality(kJpegQuality);
    if (!writer.write(image))
        return Error{.message = writer.errorString()};
    return writeFile(path, encoded.data());
}

/// The number takes the place of a %d or %03d in the file's name, or else goes before the extension.
QString numberedPath(QString path, int number, int count)
{
    static const QRegularExpression placeholder("%(0\\d)?d(?=[^/]*$)");
    const auto padded = [&](qsizetype digits) { return QString::number(number).rightJustified(digits, '0'); };
    if (const auto match = placeholder.match(path); match.hasMatch())
        return path.replace(match.capturedStart(), match.capturedLength(), padded(match.captured(1).toInt()));
    return path.insert(path.lastIndexOf('.'), '-' + padded(std::max<qsizetype>(4, QString::number(count - 1).size())));
}

std::optional<std::vector<Viewpoint>> viewpointsToRender(const Arguments& arguments, const Shot& shot)
{
    if (!arguments.has("turn"))
        return viewpointsOf(arguments, shot);
    const auto count = countOf(arguments, "turn", kMostTurnFrames);
    if (!count)
        return std::nullopt;
    std::vector<Viewpoint> viewpoints(*count, shot.camera);
    for (int i = 0; i < *count; ++i)
        viewpoints[i].pose.angle += 360.0 * i / *count;
    return viewpoints;
}

Exit runRender(const Arguments& arguments)
{
    const QString output = arguments.value("output");
    const QString extension = QFileInfo(output).suffix().toLower();
    if (!QStringList{"png", "ppm", "bmp", "jpg", "jpeg"}.contains(extension))
        return failUsage(QObject::tr("--output: \"%1\" does not end in .png, .ppm, .bmp, .jpg or .jpeg").arg(output));
    if (arguments.has("turn") && arguments.has("poses"))
        return failUsage(QObject::tr("give --turn or --poses, not both"));
    auto shot = openShot(arguments);
    const auto viewpoints = shot ? viewpointsToRender(arguments, *shot) : std::nullopt;
    if (!viewpoints)
        return Exit::Failed;
    loadImages(*shot, arguments);

    const QString view = arguments.value("view");
    const QSize size(shot->game.size.width, shot->game.size.height);
    const auto plan = view == "map" || view == "both" ? std::optional(PlanImage(*shot, size)) : std::nullopt;
    ImageRenderer renderer;
    const auto picture = [&] {
        if (!plan)
            return renderer.draw(*shot, size);
        const QImage above = plan->seenFrom(shot->camera);
        return view == "map" ? above : sideBySide(above, renderer.draw(*shot, size));
    };

    const bool isSeries = arguments.has("turn") || arguments.has("poses");
    const int count = int(viewpoints->size());
    for (int i = 0; i < count; ++i) {
        shot->camera = (*viewpoints)[i];
        const QString path = isSeries ? numberedPath(output, i, count) : output;
        const auto error = writePicture(picture(), path, extension);
        showProgress(QObject::tr("Frames"), error ? count : i + 1, count);
        if (error)
            return fail(*error, path);
    }
    return Exit::Done;
}

} // namespace

Command renderCommand()
{
    return {.name = "render",
            .summary = QObject::tr("Draw a map to an image, as its game would"),
            .options = withViewOptions(
                {outputOption("IMAGE", QObject::tr("A .png, .ppm, .bmp or .jpg file. A series is numbered from "
                                                   "NAME-0000, or where the name has %d or %03d")),
                 {"view", "VIEW", QObject::tr("What to draw"), {"first-person", "map", "both"}},
                 poseListOption(),
                 timeOption(),
                 {"turn", "N", QObject::tr("Draw N frames through one full turn")}}),
            .run = runRender};
}

} // namespace raywright
