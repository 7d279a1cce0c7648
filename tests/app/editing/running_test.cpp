#include "app/files/game_commands.h"
#include "editor/document/recovery_keeper.h"
#include "editor/files/file_io.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

namespace raywright {

class RunningTest : public QObject {
    Q_OBJECT

    static QString output(Studio& studio)
    {
        const auto* text = studio.field<QPlainTextEdit>("The game’s output");
        return text ? text->toPlainText() : QString();
    }

    static void run(Studio& studio, const QString& build, const QString& start)
    {
        storeGameCommands(studio.shell.document().file().path, {studio.folder.path(), build, start});
        studio.shell.actions["run-game"]->trigger();
    }

    /// A game that shows that it lives by making a file grow. It gives up after a minute.
    static constexpr const char* kBeats = "for i in $(seq 3000); do echo >>beats; echo beat; sleep 0.02; done";

    static bool isStill(const QString& beats)
    {
        QTest::qWait(100);
        const qint64 size = QFileInfo(beats).size();
        QTest::qWait(200);
        return size > 0 && QFileInfo(beats).size() == size;
    }

private Q_SLOTS:
    void aPathIsOneArgumentWhateverItHolds()
    {
        QCOMPARE(argumentsOf("\"./my game\" --map={map}", "/a b/$(c); \"d\".cub"),
                 (QStringList{"./my game", "--map=/a b/$(c); \"d\".cub"}));
        QCOMPARE(shellSyntaxIn("make && ./game"), "&&");
        QCOMPARE(shellSyntaxIn("sh -c \"make && ./game\" CC=gcc"), "");
    }

    void commandsServeTheMapsUnderTheirFolder()
    {
        const Studio studio;
        const QDir top(studio.folder.path());
        QVERIFY(top.mkpath("game/maps/easy"));
        storeGameCommands(top.filePath("game/maps/easy/a.cub"), {top.filePath("game"), "make", "./game {map}"});
        QCOMPARE(storedGameCommands(top.filePath("game/maps/b.cub")).value_or(GameCommands()).build, "make");
        QVERIFY(!storedGameCommands(top.filePath("c.cub")));
    }

    void theFirstRunAsksThenSavesAndStarts()
    {
        Studio studio;
        studio.open("my hall.cub", kHallCub);
        studio.click({3, 2});
        studio.answer("Cancel");
        studio.type(Qt::Key_F9);
        QCOMPARE(studio.read("my hall.cub"), kHallCub);

        studio.onDialog([&](QDialog& dialog) {
            studio.field<QLineEdit>("Build", &dialog)->setText("echo <b>built");
            QVERIFY(Studio::push(dialog, "Run") && dialog.isVisible());
            studio.field<QLineEdit>("Build", &dialog)->setText("echo \"<b>built\"");
            studio.field<QLineEdit>("Start", &dialog)->setText("cat {map}");
            Studio::push(dialog, "Run");
        });
        studio.shell.actions["run-game"]->trigger();
        QTRY_VERIFY(output(studio).endsWith("1001001\n1111111\nFinished\n"));
        QVERIFY(output(studio).contains("\n<b>built\n"));
    }

    void aFailedBuildStartsNothing()
    {
        Studio studio;
        studio.open("hall.cub", kHallCub);
        studio.write("build", "printf '\\033[31mno rule\\033[0m\\r\\n' >&2; exit 3");
        run(studio, "sh build", "touch started");
        QTRY_COMPARE(output(studio), "› sh build\nno rule\nsh failed with exit code 3\n");
        QVERIFY(!QFile::exists(studio.folder.filePath("started")));
        run(studio, "", "./absent");
        QTRY_VERIFY(output(studio).contains("./absent could not be started"));
    }

    void stopEndsAStubbornGameAndItsChildren()
    {
        Studio studio;
        studio.open("hall.cub", kHallCub);
        studio.write("game", "trap '' TERM; (while :; do echo >>beats; sleep 0.02; done) & echo ready; wait");
        run(studio, "", "sh game");
        QTRY_VERIFY(output(studio).contains("ready"));
        QVERIFY(Studio::push(studio.window, "Stop"));
        QTRY_VERIFY(output(studio).endsWith("Stopped\n"));
        QTest::qWait(50);
        const QByteArray beats = studio.read("beats");
        QTest::qWait(150);
        QCOMPARE(studio.read("beats"), beats);
    }

    void aLaunchersGameIsHeardAndEnded_data()
    {
        QTest::addColumn<QByteArray>("launcher");
        QTest::addColumn<bool>("isClosed");
        QTest::newRow("returns") << QByteArray("sh game &") << false;
        QTest::newRow("returns, and the editor is closed") << QByteArray("sh game &") << true;
        QTest::newRow("fails") << QByteArray("sh game & exit 1") << false;
        QTest::newRow("waits") << QByteArray("sh game & wait") << false;
        QTest::newRow("makes a process group") << QByteArray("timeout 60 sh game &") << false;
    }

    void aLaunchersGameIsHeardAndEnded()
    {
        QFETCH(QByteArray, launcher);
        QFETCH(bool, isClosed);
        const QTemporaryDir game;
        QVERIFY(!writeFile(game.filePath("game"), kBeats) && !writeFile(game.filePath("launcher"), launcher));
        auto studio = std::make_unique<Studio>();
        studio->open("hall.cub", kHallCub);
        run(*studio, "", "sh -c \"cd " + game.path() + "; exec sh launcher\"");
        QTRY_VERIFY(output(*studio).count("beat") > 5);
        if (isClosed) {
            studio.reset();
        } else {
            QVERIFY(Studio::push(studio->window, "Stop"));
            QTRY_VERIFY(output(*studio).endsWith("Stopped\n"));
        }
        QVERIFY(isStill(game.filePath("beats")));
    }

    void aRunEndsWithItsLastProgram()
    {
        Studio studio;
        studio.open("hall.cub", kHallCub);
        run(studio, "", "sh -c \"(sleep 0.2; echo late) &\"");
        QTRY_VERIFY(output(studio).endsWith("\nlate\nFinished\n"));
    }

    void aSignalEndsTheGameAndKeepsUnsavedWork_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("TERM") << SIGTERM;
        QTest::newRow("HUP") << SIGHUP;
        QTest::newRow("INT") << SIGINT;
    }

    /// The test starts itself again, to be the editor that is ended.
    void aSignalEndsTheGameAndKeepsUnsavedWork()
    {
        QFETCH(int, number);
        if (const QString folder = qEnvironmentVariable("RAYWRIGHT_ENDED_IN"); !folder.isEmpty()) {
            Studio studio;
            studio.open("hall.cub", kHallCub);
            run(studio, "", "sh -c \"cd " + folder + "; sh game &\"");
            QTRY_VERIFY(output(studio).contains("beat"));
            studio.click({3, 2});
            std::ignore = writeFile(folder + "/copies", defaultRecoveryFolder().toUtf8());
            std::raise(number);
            QTest::qWait(20'000);
            return;
        }
        const QTemporaryDir folder;
        QVERIFY(!writeFile(folder.filePath("game"), kBeats));
        QProcess editor;
        editor.setEnvironment(QProcess::systemEnvironment()
                              << "RAYWRIGHT_ENDED_IN=" + folder.path() << "TMPDIR=" + folder.path());
        editor.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
        editor.start(QCoreApplication::applicationFilePath(),
                     {"running_test", QTest::currentTestFunction() + QString(":") + QTest::currentDataTag()});
        QVERIFY(editor.waitForFinished(60'000));
        QCOMPARE(editor.exitStatus(), QProcess::CrashExit);
        QCOMPARE(editor.exitCode(), number);
        QVERIFY(isStill(folder.filePath("beats")));
        QCOMPARE(QDir(*readFile(folder.filePath("copies"))).entryList({"*.recovery"}).size(), 1);
    }

    void aFloodOfOutputKeepsItsEnd()
    {
        Studio studio;
        studio.open("hall.cub", kHallCub);
        run(studio, "", "seq 200000");
        QTRY_VERIFY_WITH_TIMEOUT(output(studio).endsWith("200000\nFinished\n"), 30'000);
        QVERIFY(output(studio).count('\n') <= 5000);
    }
};

RAYWRIGHT_TEST(RunningTest)

} // namespace raywright

#include "running_test.moc"
