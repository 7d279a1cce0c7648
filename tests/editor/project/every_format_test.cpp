#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"
#include "engine/level/palette.h"
#include "tests/editor/support/exchange_levels.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/fuzz/fuzz_targets.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

#include <clocale>

namespace raywright {

#ifdef NDEBUG
constexpr bool kIsOptimised = true;
#else
constexpr bool kIsOptimised = false;
#endif

/// What holds for each format in the table, present or future.
class EveryFormatTest : public QObject {
    Q_OBJECT

    static void addFormatRows()
    {
        QTest::addColumn<QString>("name");
        for (const Format& format : formats())
            QTest::addRow("%s", qPrintable(format.name)) << format.name;
    }

    static QString fileNameFor(const QString& stem, const QString& format)
    {
        return stem + '.' + findFormat(format)->extensions[0];
    }

    static bool isLossless(const QString& format)
    {
        return QStringList{"level", "json", "tmx", "tmj", "c-header"}.contains(format);
    }

    /// Where the player can walk must survive any export; doors may open or shut, but only with a warning.
    static QString whyLayoutDiffers(const Level& level, const Level& read, const SavePlan& written)
    {
        const QString warnings = codesOf(written.notes, Severity::Warning);
        QString why;
        forEachCell(level.grid.area(), [&](Cell cell) {
            const TileKind before = level.tileAt(cell).kind;
            const Cell place = cell - written.firstCell;
            const TileKind after = read.tileAt(place).kind;
            const bool holdsWalls =
                read.grid.contains(place) && (written.after.format->name != "sysprog21" || place.x % 8 != 0);
            const bool isExcused = before == TileKind::Door   ? warnings.contains("doors")
                                   : before == TileKind::Void ? after == TileKind::Wall && warnings.contains("void")
                                                              : before == TileKind::Wall && !holdsWalls;
            if (before != after && !isExcused)
                why = QString("cell %1,%2 of %3 came back in %4")
                          .arg(cell.x)
                          .arg(cell.y)
                          .arg(pictureOf(level), pictureOf(read));
        });
        return why;
    }

    static QString whyThingsDiffer(const Level& level, const Level& read, const Written& written)
    {
        const QString warnings = codesOf(written.notes, Severity::Warning);
        const auto isSame = [&](Vec2 before, Vec2 after) {
            const Vec2 gap = before - cornerOf(written.firstCell) - after;
            return std::hypot(gap.x, gap.y) < 0.01;
        };
        if (!warnings.contains("player")
            && (!read.player || !isSame(level.player->position, read.player->position)
                || std::abs(std::remainder(level.player->angle - read.player->angle, 360)) > 0.4))
            return "the player changed without a warning";
        for (const Sprite& sprite : warnings.contains("sprite") ? std::vector<Sprite>() : *level.sprites) {
            if (std::ranges::none_of(*read.sprites,
                                     [&](const Sprite& s) { return isSame(sprite.position, s.position); }))
                return "a sprite moved without a warning";
        }
        if (read.layers.size() < level.layers.size() && !warnings.contains("lost-layers"))
            return "a layer was dropped without a warning";
        if (read.zones->size() < level.zones->size() && !warnings.contains("lost-cell-properties"))
            return "a cell's properties were dropped without a warning";
        return {};
    }

private Q_SLOTS:
    void randomLevelsComeBack_data() { addFormatRows(); }
    void randomLevelsComeBack()
    {
        QFETCH(QString, name);
        constexpr unsigned kLevels = 25;
        unsigned accepted = 0;
        for (unsigned seed = 0; seed < kLevels; ++seed) {
            const ScratchFolder folder;
            const QString file = fileNameFor("random", name);
            const Level level = randomLevel(seed);
            const SavePlan written = exportInto(folder, level, name, file);
            if (hasAny(written.notes, Severity::Error))
                continue;
            ++accepted;
            const Level read = folder.open(file);
            QCOMPARE(folder.snapshotOf(read).format->name, name);
            QCOMPARE(whyLayoutDiffers(level, read, written), "");
            QCOMPARE(whyThingsDiffer(level, read, written), "");
            if (isLossless(name))
                QCOMPARE(contentOf(read), contentOf(level));
            QCOMPARE(folder.plan(read, file).map.bytes, written.map.bytes);
            QCOMPARE(exportInto(folder, level, name, file).map.bytes, written.map.bytes);
        }
        QVERIFY2(accepted >= kLevels / 3, qPrintable(QString::number(accepted)));
    }

    void editsToAnOpenedFileComeBack_data() { addFormatRows(); }
    void editsToAnOpenedFileComeBack()
    {
        QFETCH(QString, name);
        const ScratchFolder folder;
        const QString file = fileNameFor("edited", name);
        exportInto(folder, randomLevel(0), name, file);
        Level level = folder.open(file);
        const bool isFloor = level.tileAt({3, 3}).kind == TileKind::Floor;
        level.grid.set({3, 3}, *firstTileOfKind(level, isFloor ? TileKind::Wall : TileKind::Floor));
        folder.save(level, file);
        QCOMPARE(kindsOf(folder.open(file)), kindsOf(level));
    }

    void layersAreRenamedAndRemovedOrTheUserIsTold_data() { addFormatRows(); }
    void layersAreRenamedAndRemovedOrTheUserIsTold()
    {
        QFETCH(QString, name);
        const ScratchFolder folder;
        const QString file = fileNameFor("layered", name);
        if (hasAny(exportInto(folder, randomLevel(3), name, file).notes, Severity::Error))
            return;
        const Level opened = folder.open(file);
        if (opened.layers.size() < 2)
            return;
        Level level = opened;
        level.layers[0].name = "under";
        level.layers.pop_back();
        const SavePlan plan = folder.save(level, file);
        QVERIFY(plan.level.layers == level.layers);
        QCOMPARE(plan.holdsLevel, findFormat(name)->holdsAnyLevel);
        if (plan.holdsLevel)
            QCOMPARE(contentOf(plan.after.level), contentOf(level));
        QCOMPARE(contentOf(folder.save(opened, file).after.level), contentOf(opened));
    }

    void hostileTextStaysText_data() { addFormatRows(); }
    void hostileTextStaysText()
    {
        QFETCH(QString, name);
        const ScratchFolder folder;
        const Level level = hostileLevel(folder);
        const QString file = fileNameFor("ma\"p é <*", name);
        const SavePlan written = exportInto(folder, level, name, file);
        QCOMPARE(codesOf(written.notes, Severity::Error), "");
        const Level read = folder.open(file);
        QCOMPARE(whyLayoutDiffers(level, read, written), "");
        if (isLossless(name))
            QCOMPARE(contentOf(read), contentOf(level));
        if (findFormat(name)->extensions.contains("c") || findFormat(name)->extensions.contains("cpp")) {
            const QString source = folder.put("source.cpp", written.map.bytes);
            const ToolRun run = runTool("c++", {"-Wall", "-Wextra", "-Werror", "-fsyntax-only", source});
            QVERIFY2(run.succeeded, run.output);
        }
    }

    void filesAsPeopleSaveThemGiveTheCleanResult_data() { addFormatRows(); }
    void filesAsPeopleSaveThemGiveTheCleanResult()
    {
        QFETCH(QString, name);
        const ScratchFolder folder;
        const QString file = fileNameFor("mon entrée", name);
        const QByteArray clean = exportInto(folder, randomLevel(0), name, file).map.bytes;
        const QString expected = contentOf(folder.open(file));
        if (!decodeText(clean))
            QSKIP("it is not text");
        const QByteArray windows = QByteArray(clean).replace("\n", "\r\n");
        for (const QByteArray& bytes : QByteArrayList{
                 windows, "\xef\xbb\xbf" + clean, encodeText(viewOf(windows), QStringConverter::Utf16LE),
                 encodeText(viewOf(clean), QStringConverter::Utf16BE), "\n\n" + clean + "\n\n", clean.chopped(1)}) {
            folder.put(file, bytes);
            const Level level = folder.open(file);
            QCOMPARE(contentOf(level), expected);
            QCOMPARE(folder.plan(level, file).map.bytes, bytes);
        }
        QCOMPARE(kindsOf(folder.open(file.toUpper(), clean)), kindsOf(folder.open(file)));
    }

    void aGermanLocaleChangesNoByte_data() { addFormatRows(); }
    void aGermanLocaleChangesNoByte()
    {
        QFETCH(QString, name);
        const ScratchFolder folder;
        const QString file = fileNameFor("karte", name);
        const QByteArray expected = exportInto(folder, randomLevel(0), name, file).map.bytes;
        const QString content = contentOf(folder.open(file));
        if (!std::setlocale(LC_ALL, "de_DE.UTF-8"))
            QSKIP("the German locale is not installed");
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] {
            std::setlocale(LC_ALL, "C.UTF-8");
            QLocale::setDefault(QLocale::c());
        });
        QFile::remove(folder.path(file));
        QCOMPARE(exportInto(folder, randomLevel(0), name, file).map.bytes, expected);
        QCOMPARE(contentOf(folder.open(file)), content);
    }

    void whatFuzzingFoundStaysMended()
    {
        const ScratchFolder folder;
        const QFileInfoList findings = QDir(RAYWRIGHT_SOURCE_DIR "/tests/fuzz/findings").entryInfoList(QDir::Files);
        QVERIFY(!findings.isEmpty());
        for (const QFileInfo& finding : findings) {
            const QString broken = fuzzOnce(finding.suffix(), *readFile(finding.filePath()), folder.path(""));
            QVERIFY2(broken.isEmpty(), qPrintable(finding.fileName() + ": " + broken));
        }
    }

    void mutatedSamplesBreakNoPromise_data()
    {
        QTest::addColumn<QString>("target");
        for (const QString& target : fuzzTargets())
            QTest::addRow("%s", qPrintable(target)) << target;
    }

    /// The short form of scripts/fuzz.
    void mutatedSamplesBreakNoPromise()
    {
        QFETCH(QString, target);
        const ScratchFolder folder;
        // An unoptimised build takes ten times as long for each.
        constexpr int kRuns = kIsOptimised ? 300 : 80;
        const QByteArrayList seeds = fuzzSeeds(target, folder.path(""));
        QRandomGenerator random(1);
        for (qsizetype run = 0; run < kRuns; ++run) {
            QByteArray input = seeds[run % seeds.size()];
            for (int left = run < seeds.size() ? 0 : 1 + random.bounded(2); left > 0; --left) {
                input[1] = char(random.bounded(256));
                const QByteArray piece = input.mid(random.bounded(input.size()), random.bounded(4));
                input.replace(2 + random.bounded(input.size() - 2), random.bounded(3), piece);
            }
            const QString broken = fuzzOnce(target, input, folder.path(""));
            QVERIFY2(broken.isEmpty(), qPrintable(broken + "\nfrom\n" + input));
        }
    }
};

RAYWRIGHT_TEST(EveryFormatTest)

} // namespace raywright

#include "every_format_test.moc"
