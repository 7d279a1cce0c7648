#include "editor/checks/findings.h"
#include "editor/images/texture_library.h"
#include "editor/parser_tests/suite_writer.h"
#include "editor/project/map_search.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <algorithm>

namespace raywright {

class SuiteTest : public QObject {
    Q_OBJECT

    static constexpr const char* kKeys = "NO ./art/n.xpm\nSO ./art/s.xpm\nWE ./art/n.xpm\nEA ./art/s.xpm\n\n"
                                         "F 9,9,9\nC 1,2,3\n";
    static constexpr const char* kGrid = "\n  11111\n1110001\n10N0001\n1111111\n";

    static Result<ParserSuite> write(const ScratchFolder& folder, const QByteArray& map = QByteArray(kKeys) + kGrid,
                                     const QString& game = "cub3d", const QString& output = "game/tests",
                                     const QString& runFolder = "game")
    {
        for (const char* name : {"n.xpm", "s.xpm", "n.png", "s.png"})
            folder.putImage(QString("game/art/") + name, 0x808080);
        const auto opened = openMap(folder.put("game/maps/a.cub", map), {.game = game});
        const auto suite = opened ? suiteFor(*opened, folder.path(output), folder.path(runFolder)) : opened.error();
        return suite ? writeSuite(*suite) : suite;
    }

    /// Empty where `check` says what the case expects.
    static QString disagreement(const ParserSuite& suite, const ParserCase& test, TextureLibrary& textures)
    {
        const auto checked = checkFile(QDir(suite.folders.output).filePath(test.name), suite.binding, textures);
        if (!checked)
            return test.name + ": " + checked.error().message;
        QStringList codes;
        bool isFound = false;
        for (const Finding& finding : checked->findings) {
            const bool isOfImage = finding.code.endsWith("-texture") || finding.code.endsWith("-image");
            if (finding.severity == Severity::Error || isOfImage)
                codes << finding.code;
            isFound = isFound || (finding.severity == Severity::Error && finding.code == test.fault.code)
                      || (isOfImage && finding.severity == Severity::Error && test.fault.code == "missing-texture"
                          && finding.line == test.fault.line);
        }
        return (test.isValid ? codes.isEmpty() : isFound) ? QString() : test.name + ": " + codes.join(' ');
    }

    static QStringList namesOf(const ParserSuite& suite)
    {
        QStringList names;
        for (const ParserCase& test : suite.cases)
            names << test.name;
        return names;
    }

private Q_SLOTS:
    void checkAgreesWithEveryCase_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("output");
        const QByteArray keys = kKeys;
        QTest::newRow("mandatory") << keys + kGrid << "cub3d"
                                   << "game/tests";
        QTest::newRow("PNG, far from the game") << QByteArray(keys + kGrid).replace(".xpm", ".png") << "cub3d"
                                                << "elsewhere";
        QTest::newRow("CRLF and tabs") << QByteArray("\xEF\xBB\xBF\n" + keys + "\t111\n11110W1\n1111111\n\n")
                                              .replace("\n", "\r\n")
                                              .replace("F 9,", "F\t009, ")
                                       << "cub3d"
                                       << "game/tests";
        QTest::newRow("no floor, no images") << QByteArray(keys + "111\n1S1\n111").replace("art", "gone") << "cub3d"
                                             << "elsewhere";
        QTest::newRow("2020") << "R 640 480\nS ./art/n.xpm\n" + keys + "111111\n10E021\n111111\n"
                              << "cub3d-2020"
                              << "game/tests";
        QTest::newRow("bonus") << "DO ./art/n.xpm\nNO ./art/s.xpm\n" + keys + "1111111\n1N0D0X1\n1112111\n"
                               << "cub3d-bonus"
                               << "elsewhere";
    }

    void checkAgreesWithEveryCase()
    {
        QFETCH(QByteArray, map);
        QFETCH(QString, game);
        QFETCH(QString, output);
        const ScratchFolder folder;
        const auto suite = write(folder, map, game, output);
        QCOMPARE(suite ? QString() : suite.error().message, QString());
        TextureLibrary textures;
        QStringList disagreements;
        for (const ParserCase& test : suite->cases) {
            if (!test.name.startsWith("bad-files/"))
                disagreements << disagreement(*suite, test, textures);
        }
        disagreements.removeAll(QString());
        QCOMPARE(disagreements.join('\n'), QString());
        QCOMPARE(namesOf(*suite).removeDuplicates(), 0);
        QVERIFY(QDir(folder.path(output + "/invalid")).entryList({"*.cub"}, QDir::Files).size() >= 60);
        QVERIFY(QDir(folder.path(output + "/valid")).entryList({"*.cub"}, QDir::Files).size() >= 15);
    }

    void everyErrorOfTheManualIsCovered()
    {
        const ScratchFolder folder;
        const auto suite = write(folder, QByteArray("R 640 480\nS ./art/n.xpm\n") + kKeys + kGrid, "cub3d-2020");
        QVERIFY(suite);
        for (const char* code : {"missing-element", "duplicate-element", "unknown-element", "bad-path", "bad-colour",
                                 "bad-resolution", "no-map", "map-not-last", "blank-line-in-map", "bad-glyph",
                                 "no-player", "many-players", "open-map", "missing-texture"})
            QVERIFY2(std::ranges::any_of(suite->cases, [&](const auto& test) { return test.fault.code == code; }),
                     code);
    }

    void whatTheSubjectLeavesOpenIsTakenOut()
    {
        const ScratchFolder folder;
        const auto suite = write(folder, QByteArray(QByteArray("\n") + kKeys + "\t111 \n11110W1\n1111111\n\n")
                                             .replace("\n", "\r\n")
                                             .replace("F 9,", "F\t009, "));
        QVERIFY(suite);
        QCOMPARE(folder.get("game/tests/valid/your-map.cub"), QByteArray(kKeys) + "   1111\n11110W1\n1111111\n");
        TextureLibrary textures;
        for (const ParserCase& test : suite->cases) {
            if (!test.isValid)
                continue;
            const auto checked = checkFile(folder.path("game/tests/" + test.name), suite->binding, textures);
            for (const Finding& finding : checked->findings)
                QVERIFY2(!finding.code.contains("diagonal"), qPrintable(test.name));
        }
    }

    void aBonusGameMayHaveAnyKeyOrSymbol()
    {
        const ScratchFolder folder;
        const auto suite = write(folder, QByteArray(kKeys) + kGrid, "cub3d-bonus");
        QVERIFY(suite);
        for (const char* word : {"duplicate", "unknown", "symbol", "two-paths", "hexadecimal", "unlike"})
            QCOMPARE(namesOf(*suite).filter(word), QStringList());
    }

    void imagePathsWorkFromWhereTheGameRuns()
    {
        for (const char* runFolder : {"game", "game/maps", "."}) {
            const ScratchFolder folder;
            QVERIFY(write(folder, QByteArray(kKeys) + kGrid, "cub3d", "out", runFolder));
            const auto imageOf = [&](const QString& name) {
                const QString path = QString(folder.get("out/" + name)).section('\n', 0, 0).mid(3);
                return QFileInfo(QDir(folder.path(runFolder)), path);
            };
            QVERIFY2(imageOf("valid/your-map.cub").isFile(), runFolder);
            QVERIFY2(imageOf("invalid/texture-is-a-folder.cub").isDir(), runFolder);
        }
    }

    void theTestsAreNotTakenForTheGamesMaps()
    {
        const ScratchFolder folder;
        QVERIFY(write(folder));
        QCOMPARE(mapsUnder(folder.path("game")).size(), 1U);
        folder.put("game/maps/valid/mine.cub", QByteArray(kKeys) + kGrid);
        QVERIFY(write(folder, QByteArray(kKeys) + kGrid, "cub3d", "game/maps"));
        QCOMPARE(mapsUnder(folder.path("game")).size(), 2U);
    }

    void aMapHasOnlyImagesCopied()
    {
        const ScratchFolder folder;
        folder.put("game/notes.mk", "all:\n");
        folder.putImage("game/.hidden/a.png", 0);
        QVERIFY(write(folder, QByteArray("XX notes.mk\nYY ./.hidden/a.png\n") + kKeys + kGrid, "cub3d-bonus", "out"));
        QVERIFY(QFile::exists(folder.path("out/art/n.xpm")));
        QVERIFY(!QFile::exists(folder.path("out/notes.mk")) && !QFile::exists(folder.path("out/.hidden")));
    }

    void aFaultyMapIsRefusedAtItsFault()
    {
        const ScratchFolder folder;
        const auto suite = write(folder, QByteArray(kKeys) + "111\n1N0\n111\n");
        QVERIFY(!suite);
        QCOMPARE(suite.error().code, "open-map");
        QCOMPARE(suite.error().line, 9);
        QVERIFY(!QFile::exists(folder.path("game/tests")));
    }

    void onlyItsOwnUnchangedFilesAreReplaced()
    {
        const ScratchFolder folder;
        folder.put("game/tests/invalid/no-player.cub", "mine");
        folder.put("game/tests/valid/other.cub", "mine");
        QVERIFY(write(folder));
        folder.put("game/tests/invalid/open-top.cub", "edited");
        folder.put("game/tests/invalid/symbol-digit.cub", "edited");
        const auto again = write(folder, QByteArray(kKeys).append(kGrid).replace("9,9,9", "8,8,8"), "cub3d-bonus");
        QVERIFY(again);
        QCOMPARE(folder.get("game/tests/invalid/no-player.cub"), "mine");
        QCOMPARE(folder.get("game/tests/valid/other.cub"), "mine");
        QCOMPARE(folder.get("game/tests/invalid/open-top.cub"), "edited");
        QCOMPARE(folder.get("game/tests/invalid/symbol-digit.cub"), "edited");
        QCOMPARE(again->notes.size(), 2U);
        QVERIFY(!namesOf(*again).contains("invalid/open-top.cub"));
        QVERIFY(folder.get("game/tests/invalid/open-left.cub").contains("8,8,8"));
        QVERIFY(!QFile::exists(folder.path("game/tests/invalid/symbol-letter.cub")));
    }

    void nothingOutsideTheFolderIsTouched()
    {
#ifdef Q_OS_UNIX
        const ScratchFolder folder;
        QVERIFY(write(folder, QByteArray(kKeys) + kGrid, "cub3d", "first"));
        const QByteArray map = folder.get("first/valid/your-map.cub");
        folder.put("outside/valid/your-map.cub", map);
        folder.put("game/tests/.parser-tests",
                   folder.get("first/.parser-tests").replace(" valid/", " ../../outside/valid/"));
        QVERIFY(QFile::link(folder.path("outside/valid"), folder.path("game/tests/valid")));
        QVERIFY(!write(folder));
        QCOMPARE(QDir(folder.path("outside/valid")).entryList(QDir::Files), QStringList{"your-map.cub"});
#endif
    }
};

RAYWRIGHT_TEST(SuiteTest)

} // namespace raywright

#include "suite_test.moc"
