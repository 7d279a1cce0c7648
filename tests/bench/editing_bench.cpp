#include "app/files/file_flow.h"
#include "app/views/map_view.h"
#include "editor/project/saving.h"
#include "editor/syntax/text.h"
#include "editor/tools/tool_driver.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "tests/bench/bench_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <ctime>
#include <random>
#include <thread>

namespace raywright {
namespace {

/// Times from an input to its pixels.
class Latencies {
public:
    explicit Latencies(BenchWindow& window) : m_window(window) {}

    void time(const std::function<void()>& input)
    {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        input();
        m_window.catchUp();
        m_processorTime += std::clock() - start;
        m_milliseconds.push_back(double(timer.nsecsElapsed()) / 1e6);
    }

    void report(benchmark::State& state)
    {
        std::ranges::sort(m_milliseconds);
        state.counters["median_ms"] = m_milliseconds[m_milliseconds.size() / 2];
        state.counters["p99_ms"] = m_milliseconds[m_milliseconds.size() * 99 / 100];
        state.counters["cpu_ms"] = double(m_processorTime) * 1000 / CLOCKS_PER_SEC / double(m_milliseconds.size());
    }

private:
    BenchWindow& m_window;
    std::vector<double> m_milliseconds;
    /// Of all threads.
    std::clock_t m_processorTime = 0;
};

void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// A floor and a ceiling of its own for each patch of 4 × 4 cells.
Level withPlaneLayers(Level level)
{
    std::mt19937 random(1);
    for (const std::string_view role : kPlaneRoles) {
        Layer layer{.name = std::string(role), .role = std::string(role), .cells = Grid(level.grid.size())};
        for (const char* name : {"flagstone", "floorboards", "grass", "beams"})
            ensureValue(layer, {.surface = Surface::ofBuiltin(name)});
        std::vector<TileIndex> row(level.grid.width());
        for (int y = 0; y < level.grid.height(); ++y) {
            for (std::size_t x = 0; x < row.size() && y % 4 == 0; ++x)
                row[x] = x % 4 == 0 ? TileIndex(random() % layer.values->size()) : row[x - 1];
            layer.cells.writeRow({0, y}, row);
        }
        level.layers.push_back(std::move(layer));
    }
    return level;
}

/// Strokes of `length` moves across the player's view, along so many columns in turn. Each move changes a cell.
void timeStrokes(benchmark::State& state, BenchWindow& window, int length, int columns)
{
    Latencies latencies(window);
    Document& document = window.shell().document();
    int stroke = 0;
    for ([[maybe_unused]] auto turn : state) {
        if (const Layer* layer = findLayer(document.level(), document.layers().active.name))
            document.chooseValues(layer->name, {(*layer->values)[1 + stroke % 3]});
        else
            document.chooseTiles({*findTile(document.level(), "123"[stroke % 3])});
        const Cell start = window.middle() + Cell{6 - stroke++ % columns, -length / 2};
        window.mouse(QEvent::MouseButtonPress, start);
        window.catchUp();
        for (int step = 1; step <= length; ++step)
            latencies.time([&] { window.mouse(QEvent::MouseMove, start + Cell{0, step}); });
        window.mouse(QEvent::MouseButtonRelease, start + Cell{0, length});
    }
    latencies.report(state);
}

void brushMove(benchmark::State& state)
{
    BenchWindow window(int(state.range()));
    timeStrokes(state, window, 20, 2);
}

void brushMoveThreeLayers(benchmark::State& state)
{
    BenchWindow window(int(state.range()));
    window.shell().document().edit("Add Layers", withPlaneLayers);
    timeStrokes(state, window, 20, 2);
}

void brushMoveOnFloors(benchmark::State& state)
{
    BenchWindow window(int(state.range()));
    window.shell().document().edit("Add Layers", withPlaneLayers);
    window.shell().document().chooseLayer({"floors", "floors"});
    timeStrokes(state, window, 20, 2);
}

/// The worst case: every move changes the preview.
void brushMoveInSight(benchmark::State& state)
{
    BenchWindow window(int(state.range()));
    window.shell().document().edit("Add Layers", [&](Level level) {
        level.grid.fill(Area::of(window.middle() + Cell{0, -3}, {6, 7}), level.grid.at(window.middle()));
        return withPlaneLayers(std::move(level));
    });
    timeStrokes(state, window, 6, 1);
}

void panAndZoom(benchmark::State& state)
{
    BenchWindow window(int(state.range()));
    Latencies latencies(window);
    MapView& map = window.shell().map;
    for ([[maybe_unused]] auto turn : state) {
        latencies.time([&] { map.fit(); });
        while (map.zoom() < 4) {
            for (const int distance : {9, -4, -5})
                latencies.time([&] { map.panBy(QPointF(distance, distance)); });
            latencies.time([&] { map.zoomBy(1); });
        }
    }
    latencies.report(state);
}

void wholeLevel(benchmark::State& state)
{
    BenchWindow window(int(state.range()));
    Shell& shell = window.shell();
    const auto time = [&](const char* name, const std::function<void()>& input) {
        QElapsedTimer timer;
        timer.start();
        input();
        window.catchUp();
        state.counters[name] = std::max<double>(state.counters[name], double(timer.elapsed()));
    };
    const auto trigger = [&](const char* id) { time(id, [&] { shell.actions[id]->trigger(); }); };
    shell.map.fit();
    for ([[maybe_unused]] auto turn : state) {
        trigger("select-all");
        trigger("copy");
        trigger("select-none");
        shell.tools.setTool(*findTool("fill"));
        shell.document().chooseTiles({*findTile(shell.level(), '2')});
        time("fill", [&] {
            const int quarter = shell.level().grid.width() / 4;
            Cell cell{quarter, quarter};
            while (shell.level().tileAt(cellAt(shell.map.toMap(shell.map.toWidget(centreOf(cell))))).isWallOrDoor())
                ++cell.x;
            window.mouse(QEvent::MouseButtonPress, cell);
            window.mouse(QEvent::MouseButtonRelease, cell);
        });
        trigger("paste");
        time("resize", [&] {
            shell.document().editState(
                "Resize", [](const EditState& now) { return reframed(now, now.level.grid.area().grown(-1), kVoid); });
        });
        if (shell.document().history().index() != 3)
            state.SkipWithError("An edit changed nothing");
        for (int step = 0; step < 3; ++step)
            trigger("undo");
    }
}

/// The longest that the window goes without handling events, from the start of an input to its pixels.
double longestFreezeOf(BenchWindow& window, const std::function<void()>& input)
{
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] { longest = std::max(longest, sinceBeat.restart()); });
    pulse.start(5);
    sinceBeat.start();
    input();
    window.catchUp();
    runEventsFor(100);
    return double(longest);
}

using Freezes = std::multimap<double, QString, std::greater<>>;

void reportLongest(benchmark::State& state, const Freezes& freezes)
{
    QStringList longest;
    for (const auto& [milliseconds, name] : freezes)
        longest << name + '=' + QString::number(milliseconds);
    state.SetLabel(longest.mid(0, 8).join(' ').toStdString());
}

CellSet wallsOf(const Level& level)
{
    return cellsMatching(level.grid, maskOfKind(level, TileKind::Wall), level.grid.area());
}

/// Every command that asks nothing, with the whole level selected, and then with all its walls.
void everyCommand(benchmark::State& state)
{
    BenchWindow window(int(state.range()));
    Shell& shell = window.shell();
    const Level level = shell.level();
    shell.map.fit();
    Freezes freezes;
    for ([[maybe_unused]] auto turn : state) {
        for (const bool isWhole : {true, false}) {
            const CellSet cells = isWhole ? CellSet(level.grid.area()) : wallsOf(level);
            for (const auto& [record, action, place] : shell.actions.entries()) {
                if (!(place.startsWith("Edit") || place.startsWith("Level") || place.startsWith("View"))
                    || record.text.endsWith("…") || !record.run)
                    continue;
                shell.document().select({.cells = cells});
                window.catchUp();
                freezes.emplace(longestFreezeOf(window, [&] { action->trigger(); }),
                                record.id + (isWhole ? "" : "/walls"));
                if (action->isCheckable())
                    action->trigger();
                shell.document().goToStep(0);
            }
        }
    }
    reportLongest(state, freezes);
}

/// Each tool is dragged across the whole level, with nothing selected, and then from within a selection of all its
/// walls.
void everyTool(benchmark::State& state)
{
    BenchWindow window(int(state.range()));
    Shell& shell = window.shell();
    const CellSet walls = wallsOf(shell.level());
    const int side = shell.level().grid.width();
    Freezes freezes;
    for ([[maybe_unused]] auto turn : state) {
        for (const CellSet& cells : {CellSet(), walls}) {
            for (const Tool& tool : mapTools()) {
                shell.map.fit();
                shell.tools.setTool(tool);
                shell.document().chooseTiles({*findTile(shell.level(), '2')});
                shell.document().select({.cells = cells});
                Cell from{side / 32, side / 32};
                while (walls.contains(cellAt(shell.map.toMap(shell.map.toWidget(centreOf(from))))) == cells.isEmpty())
                    ++from.x;
                const Cell to = Cell{side, side} - from;
                window.catchUp();
                double longest = longestFreezeOf(window, [&] { window.mouse(QEvent::MouseButtonPress, from); });
                for (const QEvent::Type type : {QEvent::MouseMove, QEvent::MouseButtonRelease})
                    longest = std::max(longest, longestFreezeOf(window, [&] {
                                           window.mouse(type, tool.uses == Tool::Uses::Selection && !cells.isEmpty()
                                                                  ? from + Cell{50, 50}
                                                                  : to);
                                       }));
                freezes.emplace(longest, QString(tool.id) + (cells.isEmpty() ? "" : "/walls"));
                shell.document().goToStep(0);
            }
        }
    }
    reportLongest(state, freezes);
}

/// The slowest format: an array in C.
void freezeOverFiles(benchmark::State& state)
{
    BenchWindow window(int(state.range()));
    Shell& shell = window.shell();
    const QString path = QDir(shell.document().folder()).filePath("map.c");
    TextureLibrary textures;
    if (commitSave(*planSave(shell.level(), {}, {path, findFormat("lodev")}, textures)))
        state.SkipWithError("The map was not written");
    for ([[maybe_unused]] auto turn : state) {
        state.counters["open_ms"] = longestFreezeOf(window, [&] { shell.files.open(path); });
        const QByteArray opened = shell.document().file().disk->bytes();
        shell.document().edit("Paint", [](Level level) {
            level.grid.fill({2, 2, 9, 9}, level.grid.at({0, 0}));
            return level;
        });
        state.counters["save_ms"] = longestFreezeOf(window, [&] {
            if (!shell.files.save(shell.document()))
                state.SkipWithError("The map was not saved");
        });
        state.counters["reload_ms"] = longestFreezeOf(window, [&] {
            const Shared<Snapshot> known = shell.document().file().disk;
            const std::jthread otherProgram([&] { writeFile(path, opened); });
            while (shell.document().file().disk.isSameAs(known))
                runEventsFor(10);
        });
    }
}

/// The peak is the process's, so run this one alone.
void peakMemory(benchmark::State& state)
{
    const int side = int(state.range());
    BenchWindow window(side);
    std::mt19937 random(1);
    for ([[maybe_unused]] auto turn : state) {
        const Cell start{int(random() % (side - 20)), int(random() % (side - 20))};
        window.shell().document().chooseTiles({*findTile(window.shell().level(), ".123"[random() % 4])});
        window.shell().map.centreOn(centreOf(start));
        window.mouse(QEvent::MouseButtonPress, start);
        window.mouse(QEvent::MouseButtonRelease, start + Cell{int(random() % 15), int(random() % 15)});
        window.catchUp();
    }
    runEventsFor(3000); // The checks and the recovery file.
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MiB"] = double(usage.ru_maxrss) / 1024;
}

void idleEditor(benchmark::State& state)
{
    const BenchWindow window(32);
    runEventsFor(1000);
    const std::clock_t start = std::clock();
    for ([[maybe_unused]] auto turn : state)
        runEventsFor(5000);
    state.counters["cpu_ms"] = double(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

void startToFirstFrame(benchmark::State& state)
{
    for ([[maybe_unused]] auto turn : state) {
        if (QProcess::execute(QCoreApplication::applicationFilePath(), {"--exit-at-first-frame"}) != 0)
            state.SkipWithError("The editor did not start");
    }
}

void onEachSize(benchmark::internal::Benchmark* run)
{
    run->Arg(32)->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(brushMove)->Apply(onEachSize)->Iterations(100);
BENCHMARK(brushMoveThreeLayers)->Apply(onEachSize)->Iterations(100);
BENCHMARK(brushMoveOnFloors)->Apply(onEachSize)->Iterations(100);
BENCHMARK(brushMoveInSight)->Apply(onEachSize)->Iterations(300);
BENCHMARK(panAndZoom)->Apply(onEachSize)->Iterations(10);
BENCHMARK(wholeLevel)->Apply(onEachSize)->Iterations(3);
BENCHMARK(everyCommand)->Arg(4096)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(everyTool)->Arg(4096)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(freezeOverFiles)->Arg(4096)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(peakMemory)->Apply(onEachSize)->Iterations(1000);
BENCHMARK(idleEditor)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(startToFirstFrame)->Iterations(10)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace raywright
