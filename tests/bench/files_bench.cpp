#include "editor/images/texture_library.h"
#include "editor/project/saving.h"
#include "engine/level/palette.h"
#include "tests/bench/bench_window.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

#include <benchmark/benchmark.h>

namespace raywright {
namespace {

QString writeRandomMap(const QTemporaryDir& folder, const Format& format, int side)
{
    QString path = folder.filePath("random." + format.extensions.first());
    TextureLibrary textures;
    const Level level = readMap(randomLevelFile(side), folder.filePath("random.level"))->level;
    if (commitSave(*planSave(level, {}, {path, &format}, textures)))
        qFatal("The map could not be written");
    return path;
}

/// Opens a file, changes a cell and saves it, down to the disk.
void loadAndSave(benchmark::State& state, const char* name)
{
    const QTemporaryDir folder;
    const Format& format = *findFormat(name);
    const QString path = writeRandomMap(folder, format, int(state.range()));
    TextureLibrary textures;
    for ([[maybe_unused]] auto turn : state) {
        const auto opened = openMap(path);
        Level level = opened->level;
        level.grid.set({3, 3},
                       ensureTileOfKind(level, level.tileAt({3, 3}).isWalkable() ? TileKind::Wall : TileKind::Floor));
        if (commitSave(*planSave(level, *opened, {path, &format}, textures)))
            state.SkipWithError("The map was not saved");
    }
}

/// Whole processes, each of which reads the map and writes it under another name.
void timeConversion(benchmark::State& state, const char* format, const std::function<int(QString, QString)>& convert)
{
    const QTemporaryDir folder;
    const QString input = writeRandomMap(folder, *findFormat(format), int(state.range()));
    const QString output = folder.filePath("out." + QFileInfo(input).suffix());
    for ([[maybe_unused]] auto turn : state) {
        if (convert(input, output) != 0 || !QFile::remove(output))
            state.SkipWithError("The map was not converted");
    }
}

void exportByRaywright(benchmark::State& state, const char* format)
{
    timeConversion(state, format, [](const QString& input, const QString& output) {
        return QProcess::execute(QCoreApplication::applicationDirPath() + "/../raywright",
                                 {"export", input, "-o", output, "--force"});
    });
}

void exportByTiled(benchmark::State& state)
{
    timeConversion(state, "tmx", [](const QString& input, const QString& output) {
        return QProcess::execute("tiled", {"-platform", "offscreen", "--export-map", "tmx", input, output});
    });
}

void onLargeMaps(benchmark::internal::Benchmark* run)
{
    run->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond)->UseRealTime();
}

[[maybe_unused]] const bool kHasEachFormat = [] {
    // sysprog21 holds 32 × 32 cells and no more.
    for (const char* format : {"level", "cub", "ray", "text", "csv", "json", "c-header", "tmx", "tmj", "lodev",
                               "tinyraycaster", "boreskov"}) {
        benchmark::RegisterBenchmark(("loadAndSave/" + std::string(format)).c_str(), loadAndSave, format)
            ->Apply(onLargeMaps);
        benchmark::RegisterBenchmark(("exportByRaywright/" + std::string(format)).c_str(), exportByRaywright, format)
            ->Apply(onLargeMaps);
    }
    return true;
}();
BENCHMARK(exportByTiled)->Arg(1024)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace raywright
