#include "app/files/game_commands.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QLineEdit>
#include <QPlainTextEdit>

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
