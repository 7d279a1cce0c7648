#include "app/cli/command.h"
#include "editor/files/file_io.h"
#include "tests/app/cli/program.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace raywright {

class FileCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Outcome run(const QString& line) { return runProgram(m_folder.path(), line.split(' ', Qt::SkipEmptyParts)); }
    bool exists(const QString& name) { return QFile::exists(m_folder.filePath(name)); }

private Q_SLOTS:
    void initTestCase()
    {
        const QByteArray start = "format = 1\nplayer = { x = 1.5, y = 1.5, angle = 80 }\n";
        writeFile(m_folder.filePath("room.level"), start
                                                       + "floor = 'gone.png'\nsprites = [{ type = 'pot', x = 2.25, y = "
                                                         "1 }]\ngrid = '''\n1111\n1.D1\n 11\n'''");
        writeFile(m_folder.filePath("leak.level"), start + "grid = '''\n111\n1..\n111\n'''");
        writeFile(m_folder.filePath("bad.level"), "format = 1\n\ngrid = 7");
    }

    void aSourceFileWithNoMapIsRefusedEvenByForce()
    {
        const QByteArray code = "int main(void) { return 0; }\n";
        writeFile(m_folder.filePath("main.c"), code);
        QCOMPARE(run("export room.level -o main.c --force").exit, 1);
        QCOMPARE(run("export room.level -o main.c --force --format lodev").exit, 1);
        QCOMPARE(*readFile(m_folder.filePath("main.c")), code);
    }

    void anExportWritesNoGuessUnasked()
    {
        const QByteArray code =
            "int map[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};\nfloat playerX = 1.5, playerY = 1.5, playerA = 0;\n";
        writeFile(m_folder.filePath("guess.c"), code);
        writeFile(m_folder.filePath("turned.level"),
                  "format = 1\nplayer = { x = 1.5, y = 1.5, angle = 90 }\ngrid = ['1111', '1..1', '1111']");
        QCOMPARE(run("export turned.level -o guess.c").exit, 1);
        QCOMPARE(*readFile(m_folder.filePath("guess.c")), code);
        QCOMPARE(run("export turned.level -o guess.c --force").exit, 0);
        QVERIFY(readFile(m_folder.filePath("guess.c"))->contains("playerA = 1.570796"));
    }

    void helpFollowsTheTable()
    {
        const Outcome help = run("--help");
        QCOMPARE(help.exit, 0);
        for (const Command& command : commands()) {
            QVERIFY(help.out.contains(command.summary.toUtf8()));
            QVERIFY(run(command.name + " --help").out.contains("raywright " + command.name.toUtf8()));
        }
        QVERIFY(run("--version").out.startsWith("raywright 0."));
    }

    void failures_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("info") << "raywright: error: FILE is required";
        QTest::newRow("inof room.level") << "raywright: error: there is no command";
        QTest::newRow("room.level") << "raywright: error: there is no display";
        QTest::newRow("info room.level --game doom") << "raywright: error: --game: \"doom\" is not one of raywright";
        QTest::newRow("info room.level --loud") << "raywright: error: ";
        QTest::newRow("info none.level") << "none.level: error: there is no such file";
        QTest::newRow("info bad.level") << "bad.level:3:8: error: ";
        QTest::newRow("export room.level") << "raywright: error: --output is required";
        QTest::newRow("export room.level -o a.what") << "a.what: error: the extension names no format";
        QTest::newRow("export room.level -o no/a.level") << "no/a.level: error: a.level was not written";
    }

    void failures()
    {
        QFETCH(QString, message);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.exit, 2);
        QCOMPARE(outcome.out, "");
        QCOMPARE(QString(outcome.err).left(message.size()), message);
    }

    void info()
    {
        QCOMPARE(run("info room.level --json").out,
                 R"({"ambient":1,"features":[],"format":"level","game":"raywright","height":3,"images":[],)"
                 R"("layers":[{"name":"walls","role":"walls"}],)"
                 R"("layout":["####","#.D#"," ## "],"missing_textures":["gone.png"],"name":"",)"
                 R"("player":{"angle":80,"x":1.5,"y":1.5},"sky":null,"sprites":[{"type":"pot","x":2.25,"y":1}],)"
                 R"("unsure":[],"width":4})"
                 "\n");
        QVERIFY(run("info --game lodev room.level").out.contains("Game:     lodev\n"));
    }

    void theReadingIsPrintedAsTheProjectFileTakesIt()
    {
        const QTemporaryDir game;
        writeFile(game.filePath("a.py"), "map = [[1,1,1,1],[1,0,0,1],[1,1,1,1]]\nplayer_x = 96\nplayer_y = 96\n");
        const QByteArray lines = runProgram(game.path(), {"info", "a.py", "--reading"}).out;
        QVERIFY(lines.contains("# NOT SURE: a cell is taken to be 64"));
        writeFile(game.filePath("raywright.toml"), "format = 1\n[maps.\"a.py\".reading]\n" + lines);
        QVERIFY(runProgram(game.path(), {"info", "a.py", "--json"}).out.contains(R"("unsure":[])"));
    }

    void strictWritesNothingThatLosesSomething()
    {
        const Outcome refused = run("export room.level -o room.cub --strict");
        QCOMPARE(refused.exit, 1);
        QVERIFY(refused.err.contains("room.cub: warning: facing 80"));
        QVERIFY(!exists("room.cub") && !exists("textures"));
        QCOMPARE(run("export room.level -o room.map --format cub --images png").exit, 0);
        QVERIFY(exists("textures/brick.png"));
        QVERIFY(run("info room.map").out.contains("Format:   cub\n"));
    }

    void onlyForceWritesWhatTheGameWouldRefuse()
    {
        QCOMPARE(run("export leak.level -o leak.cub").exit, 1);
        QVERIFY(!exists("leak.cub"));
        QCOMPARE(run("export leak.level -o leak.cub --force").exit, 0);
        QCOMPARE(run("info leak.cub").exit, 0);
    }
};

RAYWRIGHT_TEST(FileCommandsTest)

} // namespace raywright

#include "file_commands_test.moc"
