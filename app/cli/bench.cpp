#include "app/cli/console.h"
#include "app/cli/view_input.h"
#include "editor/preview/image_renderer.h"
#include "editor/syntax/text.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

namespace raywright {
namespace {

constexpr int kBenchPasses = 3;
constexpr int kMostBenchThreads = 256;
/// Without a list of poses: enough frames for the clock's noise not to matter.
constexpr int kRepeatsOfOnePose = 48;

/// The mean over the viewpoints, in the fastest pass.
double millisecondsPerFrame(ImageRenderer& renderer, Shot shot, const std::vector<Viewpoint>& viewpoints)
{
    const QSize size(shot.game.size.width, shot.game.size.height);
    qint64 fastest = std::numeric_limits<qint64>::max();
    qint64 drawn = 0;
    for (int pass = 0; pass < kBenchPasses; ++pass) {
        qint64 spent = 0;
        for (const Viewpoint& viewpoint : viewpoints) {
            shot.camera = viewpoint;
            QElapsedTimer timer;
            timer.start();
            renderer.draw(shot, size);
            spent += timer.nsecsElapsed();
            if (++drawn % 16 == 0)
                showProgress(QObject::tr("Frames"), drawn, kBenchPasses * std::ssize(viewpoints));
        }
        fastest = std::min(fastest, spent);
    }
    showProgress({}, drawn, drawn);
    return double(fastest) / 1e6 / double(viewpoints.size());
}

Exit runBench(const Arguments& arguments)
{
    const auto threads = arguments.has("threads") ? countOf(arguments, "threads", kMostBenchThreads) : 0;
    auto shot = threads ? openShot(arguments) : std::nullopt;
    auto viewpoints = shot ? viewpointsOf(arguments, *shot) : std::nullopt;
    if (!viewpoints)
        return Exit::Failed;
    if (!arguments.has("poses"))
        viewpoints->resize(kRepeatsOfOnePose, shot->camera);
    loadImages(*shot, arguments);

    ImageRenderer images({.threads = *threads});
    const double milliseconds = millisecondsPerFrame(images, *shot, *viewpoints);
    const Renderer& renderer = images.renderer();
    const Game& game = shot->game;
    if (arguments.has("json")) {
        const QJsonObject figures{{"ms_per_frame", milliseconds},
                                  {"frames_per_second", 1000 / milliseconds},
                                  {"frames", int(viewpoints->size())},
                                  {"width", game.size.width},
                                  {"height", game.size.height},
                                  {"game", stringOf(game.name)},
                                  {"caster", stringOf(game.caster)},
                                  {"threads", renderer.threads()},
                                  {"instruction_set", stringOf(renderer.instructionSet())}};
        printResult(QJsonDocument(figures).toJson(QJsonDocument::Compact) + '\n');
    } else {
        printResult(printable(QObject::tr("%1 ms a frame, %2 frames a second (%3x%4, %5, %6, %7, threads: %8)\n")
                                  .arg(milliseconds, 0, 'f', 3)
                                  .arg(1000 / milliseconds, 0, 'f', 0)
                                  .arg(game.size.width)
                                  .arg(game.size.height)
                                  .arg(stringOf(game.name), stringOf(game.caster), stringOf(renderer.instructionSet()))
                                  .arg(renderer.threads())));
    }
    return Exit::Done;
}

} // namespace

Command benchCommand()
{
    return {.name = "bench",
            .summary = QObject::tr("Time the preview's renderer"),
            .options =
                withViewOptions({poseListOption(),
                                 timeOption(),
                                 {"threads", "N", QObject::tr("How many threads draw; the default is the preview's")},
                                 {"json", "", QObject::tr("Print JSON")}}),
            .run = runBench};
}

} // namespace raywright
