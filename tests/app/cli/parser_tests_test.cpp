#include "tests/app/cli/program.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace raywright {

class ParserTestsTest : public QObject {
    Q_OBJECT

    /// The game is a script that goes by the map's name. Unless `cases` says otherwise, it only parses, and is right.
    static QStringList setUp(const ScratchFolder& folder, const QByteArray& cases)
    {
        folder.putImage("n.xpm", 0x808080);
        folder.put("a.cub", "NO ./n.xpm\nSO ./n.xpm\nWE ./n.xpm\nEA ./n.xpm\nF 1,1,1\nC 2,2,2\n11111\n1N001\n11111\n");
        folder.put("game.sh",
                   "case $1 in\n" + cases + "\n*/valid/*) ;;\n*) printf '\\033[31mError\\n'; exit 1;;\nesac\n");
        return {"parser-tests", "a.cub", "-o", "out $(x);", "--run", "sh game.sh {map}"};
    }

    static QMap<QString, QString> failuresIn(const Outcome& outcome)
    {
        QMap<QString, QString> failures;
        for (const auto& test : QJsonDocument::fromJson(outcome.out)["tests"].toArray()) {
            if (const QJsonObject object = test.toObject(); object["failed"].toBool())
                failures[object["file"].toString()] = object["verdict"].toString();
        }
        return failures;
    }

    static bool lives(const QByteArray& id)
    {
        QFile status("/proc/" + id.trimmed() + "/status");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains("\nState:\tZ");
    }

private Q_SLOTS:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("The games here are shell scripts, watched through /proc");
#endif
    }

    void aRightParserPasses()
    {
        const ScratchFolder folder;
        const Outcome outcome = runProgram(folder.path(""), setUp(folder, "") << "--time-limit"
                                                                              << "30");
        QVERIFY2(outcome.out.contains(" passed, 0 failed"), outcome.out + outcome.err);
        QCOMPARE(outcome.exit, 0);
    }

    void eachFaultGetsItsVerdict()
    {
        const ScratchFolder folder;
        const QStringList arguments =
            setUp(folder, "*/no-player.cub) ;;\n"
                          "*/open-top.cub) echo Error; kill -SEGV $$;;\n"
                          "*/no-map.cub) echo 'make: *** [run] Error 1'; exit 3;;\n"
                          "*/very-wide.cub) echo Error;;\n"
                          "*/empty-file.cub) trap '' TERM; sleep 60 & echo $! >child; wait;;");
        const Outcome outcome = runProgram(folder.path(""), arguments + QStringList{"--json", "--time-limit", "2"});
        QCOMPARE(failuresIn(outcome), (QMap<QString, QString>{{"invalid/no-player.cub", "accepted"},
                                                              {"invalid/open-top.cub", "crashed"},
                                                              {"invalid/no-map.cub", "refused-without-error"},
                                                              {"valid/very-wide.cub", "refused"},
                                                              {"invalid/empty-file.cub", "hung"}}));
        QCOMPARE(outcome.exit, 1);
        QVERIFY(!lives(folder.get("child")));
    }

    void aGameThatFailsOnTheControlIsTriedNoFurther()
    {
        const ScratchFolder folder;
        const Outcome outcome = runProgram(folder.path(""), setUp(folder, "*) echo x >>runs; echo no mlx; exit 1;;"));
        QCOMPARE(outcome.exit, 1);
        QCOMPARE(folder.get("runs"), "x\n");
        QVERIFY2(outcome.err.contains("no display") && outcome.err.contains("no mlx"), outcome.err);
    }

    void anEndlessLoopIsNoWindow()
    {
        const ScratchFolder folder;
        const QStringList arguments = setUp(folder, "*) while :; do :; done;;");
        const Outcome outcome = runProgram(folder.path(""), arguments + QStringList{"--json", "--time-limit", "1"});
        QCOMPARE(failuresIn(outcome), (QMap<QString, QString>{{"valid/your-map.cub", "hung"}}));
    }

    void aSignalEndsTheGameToo()
    {
        const ScratchFolder folder;
        QProcess program;
        program.setWorkingDirectory(folder.path(""));
        program.start(RAYWRIGHT_PROGRAM, setUp(folder, "*) sleep 60 & echo $! >id; mv id child; wait;;")
                                             << "--time-limit"
                                             << "60");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.path("child")), 30'000);
        QVERIFY(lives(folder.get("child")));
        program.terminate();
        QVERIFY(program.waitForFinished());
        QTRY_VERIFY(!lives(folder.get("child")));
    }

    void mistakesExitWithTwo()
    {
        const ScratchFolder folder;
        const QStringList start = setUp(folder, "").first(4);
        for (const QStringList& rest : {QStringList{"--run", "./absent {map}"},
                                        {"--run", "make && ./game"},
                                        {"--valgrind"},
                                        {"--run", "true", "--time-limit", "soon"}})
            QCOMPARE(runProgram(folder.path(""), start + rest).exit, 2);
        QCOMPARE(runProgram(folder.path(""), start).exit, 0);
        folder.put("a.level", "format = 1\ngrid = '''\n111\n'''\n");
        QCOMPARE(runProgram(folder.path(""), {"parser-tests", "a.level", "-o", "out"}).exit, 2);
    }
};

RAYWRIGHT_TEST(ParserTestsTest)

} // namespace raywright

#include "parser_tests_test.moc"
