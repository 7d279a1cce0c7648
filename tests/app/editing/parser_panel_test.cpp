#include "app/files/game_commands.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

#include <memory>

namespace raywright {

class ParserPanelTest : public QObject {
    Q_OBJECT

    static void start(Studio& studio, const QByteArray& game, const QString& build = {})
    {
        studio.write("game.sh", game);
        studio.open("hall.cub", kHallCub);
        storeGameCommands(studio.shell.document().file().path, {studio.folder.path(), build, "sh game.sh {map}"});
        studio.shell.actions["test-parser"]->trigger();
    }

    static bool comesToAnEnd(const Studio& studio)
    {
        return QTest::qWaitFor([&] { return !studio.shell.actions["stop-parser-tests"]->isEnabled(); }, 60'000);
    }

    static QString details(Studio& studio) { return studio.field<QPlainTextEdit>("The chosen test")->toPlainText(); }

private Q_SLOTS:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("The games here are shell scripts, watched through /proc");
#endif
    }

    void itIsOfferedOnlyWhereTheFormatHasTests()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        QVERIFY(!studio.shell.actions["test-parser"]->isEnabled());
        studio.open("hall.cub", kHallCub);
        QVERIFY(studio.shell.actions["test-parser"]->isEnabled());
    }

    void failuresComeFirstAndOpenInOneTab()
    {
        Studio studio;
        start(studio,
              "case $1 in */open-top.cub) echo '<b>fine';; */valid/*|*/symbol-letter.cub) ;; *) echo Error;; esac");
        QVERIFY(comesToAnEnd(studio));
        const auto* table = studio.field<QTreeWidget>("Parser tests");
        QVERIFY(table->topLevelItemCount() > 100);
        const auto click = [&](int row) {
            QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                              table->visualItemRect(table->topLevelItem(row)).center());
        };
        click(0);
        QCOMPARE(studio.shell.document().fileName(), "open-top.cub");
        QVERIFY(details(studio).contains("<b>fine"));
        click(1);
        QCOMPARE(studio.shell.document().fileName(), "symbol-letter.cub");
        QCOMPARE(studio.shell.workspace.count(), 2);

        // From the user's map, and not from the faulty one in sight.
        studio.shell.actions["test-parser"]->trigger();
        QVERIFY(comesToAnEnd(studio));
        QVERIFY(table->topLevelItemCount() > 100);
    }

    void aFailedBuildIsShownAndNothingRuns()
    {
        Studio studio;
        studio.write("build.sh", "echo missing semicolon; exit 2");
        start(studio, "touch ran", "sh build.sh");
        QVERIFY(comesToAnEnd(studio));
        QVERIFY(details(studio).contains("missing semicolon"));
        QVERIFY(!QFile::exists(studio.folder.filePath("ran")));
    }

    void stoppingOrClosingEndsTheGame()
    {
        for (const bool closes : {false, true}) {
            auto studio = std::make_unique<Studio>();
            start(*studio, "echo $$ >id; mv id pid; exec sleep 60");
            QTRY_VERIFY(QFile::exists(studio->folder.filePath("pid")));
            const QString process = "/proc/" + studio->read("pid").trimmed();
            closes ? studio.reset() : studio->shell.actions["stop-parser-tests"]->trigger();
            QVERIFY(!QFile::exists(process));
        }
    }
};

RAYWRIGHT_TEST(ParserPanelTest)

} // namespace raywright

#include "parser_panel_test.moc"
