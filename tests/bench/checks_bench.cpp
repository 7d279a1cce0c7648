#include "editor/checks/findings.h"
#include "editor/files/file_io.h"
#include "editor/formats/format.h"
#include "engine/games/game.h"
#include "engine/generate/generator.h"
#include "tests/support/generated_level.h"

#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace raywright {
namespace {

Level benchMaze(const benchmark::State& state, const std::string& game = "raywright")
{
    return generatedLevel(*findGenerator("maze"), {int(state.range()), int(state.range())}, 1, newLevelFor(game));
}

void checkMaze(benchmark::State& state, const char* game)
{
    const Level level = benchMaze(state, game);
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(findingsOf(level, ownFormat(), {}, {}, {}));
}

QByteArray tiledMapOf(const Grid& grid)
{
    QByteArray cells;
    forEachCell(grid.area(), [&](Cell cell) { cells += QByteArray::number(grid.at(cell)) + ','; });
    const QByteArray size = QString(R"(width="%1" height="%2")").arg(grid.width()).arg(grid.height()).toUtf8();
    return R"(<map version="1.8" orientation="orthogonal" tilewidth="8" tileheight="8" )" + size
           + R"(><tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><tile id="0"/><tile id="1"/></tileset>)"
           + "<layer " + size + R"(><data encoding="csv">)" + cells.chopped(1) + "</data></layer></map>";
}

/// The yardstick: Tiled starts, loads the same maze and saves it.
void checkAgainstTiled(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString input = folder.filePath("maze.tmx");
    writeFile(input, tiledMapOf(benchMaze(state).grid));
    for ([[maybe_unused]] auto turn : state) {
        if (QProcess::execute("tiled", {"--export-map", "tmx", input, folder.filePath("out.tmx")}) != 0)
            state.SkipWithError("tiled could not export the map");
    }
}

void generateLevel(benchmark::State& state, const char* kind)
{
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(generatedLevel(*findGenerator(kind), {int(state.range()), int(state.range())}, 1));
}

BENCHMARK_CAPTURE(checkMaze, raywright, "raywright")->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(checkMaze, cub3d, "cub3d")->Arg(1024)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(checkMaze, tinyraycaster, "tinyraycaster")->Arg(1024)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(checkMaze, sysprog21, "sysprog21")->Arg(1024)->Unit(benchmark::kMillisecond);
BENCHMARK(checkAgainstTiled)->Arg(1024)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generateLevel, maze, "maze")->Arg(1024)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generateLevel, rooms, "rooms")->Arg(1024)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generateLevel, cave, "cave")->Arg(1024)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace raywright
