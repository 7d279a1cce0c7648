#include "editor/files/texture_library.h"
#include "editor/formats/map_files.h"
#include "engine/level/palette.h"

#include <QDir>

#include <benchmark/benchmark.h>

#include <random>

namespace raywright {
namespace {

/// A square map of random walls and floor, as a file's bytes.
ReadRequest randomMapFile(const QString& format, int side)
{
    Level level{.player = Pose{{1.5, 1.5}}, .grid = Grid({side, side})};
    const TileIndex floor = ensureTileOfKind(level, TileKind::Floor);
    const TileIndex wall = ensureTileOfKind(level, TileKind::Wall);
    std::mt19937 random(1);
    forEachCell(level.grid.area(), [&](Cell cell) { level.grid.set(cell, random() % 4 == 0 ? wall : floor); });
    TextureLibrary textures;
    const QString path = QDir::temp().filePath("raywright-bench." + format);
    return {planWrite(level, *findFormat(format), path, textures)->map.bytes, path, {}};
}

void readMapFile(benchmark::State& state, const char* format)
{
    const ReadRequest request = randomMapFile(format, int(state.range()));
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(readMap(request));
}

/// Up to the bytes; the disk is left out.
void spellEditedMap(benchmark::State& state, const char* format)
{
    const ReadRequest request = randomMapFile(format, int(state.range()));
    Level level = readMap(request)->level;
    level.grid.set({3, 3}, kVoid);
    TextureLibrary textures;
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(planWrite(level, *findFormat(format), request.path, textures));
}

BENCHMARK_CAPTURE(readMapFile, level, "level")->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(readMapFile, cub, "cub")->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(spellEditedMap, level, "level")->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(spellEditedMap, cub, "cub")->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace raywright
