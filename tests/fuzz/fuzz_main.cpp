#include "editor/files/file_io.h"
#include "tests/fuzz/fuzz_targets.h"

#include <QCoreApplication>

#include <cstdio>
#include <cstdlib>

// RAYWRIGHT_FUZZ names the target; without it, the program lists them. It runs in a folder that has corpus/.

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace raywright;
    static const QCoreApplication application(*argc, *argv);
    const QString target = qEnvironmentVariable("RAYWRIGHT_FUZZ");
    if (!fuzzTargets().contains(target)) {
        std::puts(qPrintable(fuzzTargets().join('\n')));
        std::exit(target.isEmpty() ? 0 : 2);
    }
    int number = 0;
    for (const QByteArray& seed : fuzzSeeds(target, folderOf("fuzz"))) {
        if (const auto failure = writeFile(QString("corpus/seed-%1").arg(++number), seed))
            qFatal("%s", qPrintable(describe(*failure, "corpus")));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace raywright;
    static const QString target = qEnvironmentVariable("RAYWRIGHT_FUZZ");
    static const QString folder = folderOf("fuzz");
    const QString broken = fuzzOnce(target, {reinterpret_cast<const char*>(data), qsizetype(size)}, folder);
    if (!broken.isEmpty())
        qFatal("%s", qPrintable(broken));
    return 0;
}
