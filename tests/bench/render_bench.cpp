// Each iteration is one frame from each of 48 viewpoints; the "frame" column is the mean for one, on one thread.

#include "editor/preview/image_renderer.h"
#include "engine/render/picking.h"
#include "tests/bench/render_scenes.h"

#include <benchmark/benchmark.h>

namespace raywright {
namespace {

template <typename Work>
void timeEachViewpoint(benchmark::State& state, Scene& scene, const Work& work)
{
    const auto lookFromEach = [&] {
        for (const Viewpoint& viewpoint : scene.viewpoints) {
            scene.shot.camera = viewpoint;
            work();
        }
    };
    lookFromEach(); // What is prepared once is not part of a frame.
    while (state.KeepRunning())
        lookFromEach();
    state.counters["frame"] = {double(scene.viewpoints.size()),
                               benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void render(benchmark::State& state, const SceneRecipe& recipe)
{
    Scene scene = sceneOf(recipe);
    ImageRenderer renderer({.threads = 1});
    timeEachViewpoint(state, scene, [&] { renderer.draw(scene.shot, {recipe.frame.width, recipe.frame.height}); });
}

/// The limit: every pixel written once, and nothing else done.
void renderPlainFill(benchmark::State& state)
{
    Scene scene = sceneOf({});
    QImage image(1920, 1080, QImage::Format_RGB32);
    timeEachViewpoint(state, scene, [&] { image.fill(uint(scene.shot.camera.pose.angle)); });
}

void renderAfterEdit(benchmark::State& state, const SceneRecipe& recipe)
{
    Scene scene = sceneOf(recipe);
    ImageRenderer renderer({.threads = 1});
    timeEachViewpoint(state, scene, [&] {
        Level& level = scene.shot.level;
        Grid& grid = level.layers.empty() ? level.grid : level.layers.front().cells;
        grid.set({0, 0}, grid.at({0, 0}) == 1 ? 2 : 1);
        renderer.draw(scene.shot, {recipe.frame.width, recipe.frame.height});
    });
}

/// The camera stands still, and a lamp before it moves for each frame.
void renderDraggedLamp(benchmark::State& state, const SceneRecipe& recipe)
{
    Scene scene = sceneOf(recipe);
    scene.viewpoints.assign(48, scene.viewpoints[0]);
    const Pose pose = scene.viewpoints[0].pose;
    ImageRenderer renderer({.threads = 1});
    double turn = 0;
    timeEachViewpoint(state, scene, [&] {
        scene.shot.level.sprites.edit()[0].position =
            pose.position + directionOf(pose.angle) * 2 + directionOf(turn += 7);
        renderer.draw(scene.shot, {recipe.frame.width, recipe.frame.height});
    });
}

/// What the window asks at each move of the mouse.
void renderPicking(benchmark::State& state, const SceneRecipe& recipe)
{
    Scene scene = sceneOf(recipe);
    timeEachViewpoint(state, scene, [&] {
        if (const auto pick = pickAt(scene.shot, recipe.frame, {700, 900}))
            benchmark::DoNotOptimize(spansOf(scene.shot, recipe.frame, pick->target));
        benchmark::DoNotOptimize(rayEnds(scene.shot, 200));
    });
}

using enum SceneRecipe::Layout;
using enum SceneRecipe::Floors;

BENCHMARK(renderPlainFill);
BENCHMARK_CAPTURE(render, textured, {});
BENCHMARK_CAPTURE(render, flat, {.floors = Flat});
BENCHMARK_CAPTURE(render, frame3840x2160, {.frame = {3840, 2160}});
BENCHMARK_CAPTURE(render, textures256, {.textureSizes = {{256, 256}}});
BENCHMARK_CAPTURE(render, textures512, {.textureSizes = {{512, 512}}});
BENCHMARK_CAPTURE(render, textures1024, {.textureSizes = {{1024, 1024}}});
BENCHMARK_CAPTURE(render, floorPerCell1024, {.floors = EachCell, .textureSizes = {{1024, 1024}}});
BENCHMARK_CAPTURE(render, oddTextures, {.textureSizes = {{100, 75}, {37, 53}, {63, 129}}});
BENCHMARK_CAPTURE(render, floorPerCell, {.floors = EachCell});
BENCHMARK_CAPTURE(render, oddFloorPerCell, {.floors = EachCell, .textureSizes = {{100, 75}, {37, 53}, {63, 129}}});
BENCHMARK_CAPTURE(render, layers, {.floors = Layers});
BENCHMARK_CAPTURE(render, fog, {.fog = true});
BENCHMARK_CAPTURE(render, pitch, {.pitch = -20});
BENCHMARK_CAPTURE(render, doors, {.layout = RoomsWithDoors});
BENCHMARK_CAPTURE(render, sprites10000In129, {.side = 129, .sprites = 10'000});
BENCHMARK_CAPTURE(render, sprites10000In33, {.sprites = 10'000});
BENCHMARK_CAPTURE(render, trees10000In129, {.side = 129, .sprites = 10'000, .isForest = true});
BENCHMARK_CAPTURE(render, hall1024, {.layout = Hall, .side = 1024});
BENCHMARK_CAPTURE(render, hall1024Pillars, {.layout = PillaredHall, .side = 1024});
BENCHMARK_CAPTURE(render, hall1024Sprites, {.layout = Hall, .side = 1024, .sprites = 10'000});
BENCHMARK_CAPTURE(render, hall1024FloorPerCell, {.layout = Hall, .side = 1024, .floors = EachCell});
BENCHMARK_CAPTURE(render, world, {.isWorld = true});
BENCHMARK_CAPTURE(render, world1024, {.side = 1025, .sprites = 32'000, .isWorld = true});
BENCHMARK_CAPTURE(render, worldField1024, {.layout = PillaredHall, .side = 1024, .sprites = 1000, .isWorld = true});
BENCHMARK_CAPTURE(render, worldSprites10000In129, {.side = 129, .sprites = 10'000, .isWorld = true});
BENCHMARK_CAPTURE(renderDraggedLamp, world, {.isWorld = true});
BENCHMARK_CAPTURE(renderPicking, world, {.isWorld = true});
BENCHMARK_CAPTURE(render, tinyraycaster, {.game = "tinyraycaster"});
BENCHMARK_CAPTURE(render, sysprog21, {.game = "sysprog21"});
BENCHMARK_CAPTURE(renderAfterEdit, level4096, {.side = 4096, .sprites = 100'000})->Iterations(10);
BENCHMARK_CAPTURE(renderAfterEdit, layers4096, {.side = 4096, .floors = Layers, .sprites = 100'000})->Iterations(10);
BENCHMARK_CAPTURE(renderPicking, rooms, {});
BENCHMARK_CAPTURE(renderPicking, hall1024Sprites, {.layout = Hall, .side = 1024, .sprites = 100'000});

} // namespace
} // namespace raywright
