#include "tests/bench/bench_window.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

/// Takes Google Benchmark's options, such as --benchmark_filter=render.
int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): comparing std::variants cannot throw
{
    // No benchmark needs a display, or may touch the settings of whoever runs it.
    const QTemporaryDir home;
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "TMPDIR"})
        qputenv(folder, home.path().toUtf8());

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("raywright");
    if (QApplication::arguments().contains("--exit-at-first-frame"))
        raywright::exitAtFirstFrame();
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
