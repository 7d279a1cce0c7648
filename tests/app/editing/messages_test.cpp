#include "app/files/exporter.h"
#include "app/widgets/controls.h"
#include "engine/level/stopping.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QThread>

namespace raywright {

class MessagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noNameChangesCase()
    {
        for (const QString message : {"wall.png was not written: no room", "worldMap on line 3 is the walls",
                                      "map has no sprite table", "a on line 9 is taken for the angle", "a is missing",
                                      "a.cub seems to be half written", "the_end is no symbol", "width dropped from 1"})
            QCOMPARE(sentenceOf({.message = message}), message + '.');
        QCOMPARE(sentenceOf({.message = "the fog is dropped"}), "The fog is dropped.");
        QCOMPARE(sentenceOf({.message = "there is no player"}), "There is no player.");
        QCOMPARE(sentenceOf({.message = "a solid sprite is here"}), "A solid sprite is here.");
        QCOMPARE(sentenceOf({.line = 2, .message = "x is odd"}), "Line 2: x is odd.");
        QCOMPARE(sentenceOf({.message = "it is gone"}, "maps/the end.cub"), "the end.cub: it is gone.");
    }

    void aReadOnlyFileIsNamedOnce()
    {
        Studio studio;
        studio.write("tiles.tsx", "old");
        QFile::setPermissions(studio.folder.filePath("tiles.tsx"), QFile::ReadOwner);
        const Error error = writeFile(studio.folder.filePath("tiles.tsx"), "new").value_or(Error());
        const QString words = "tiles.tsx is read-only; make it writable, or save somewhere else.";
        QCOMPARE(sentenceOf(error, "maps/tiles.tsx"), words);
        QCOMPARE(sentenceOf(error, "maps/a.tmx"), "a.tmx: " + words);
    }

    void anExportsSummaryAgreesWithItsList()
    {
        Studio studio;
        Document& document = studio.open("a.cub", kHallCub);
        storeExportTarget(document.file().path, {.path = studio.folder.filePath("out.cub"), .format = "cub"});
        const QSignalSpy status(&studio.shell.exporter, &Exporter::exported);
        const auto listOfExport = [&] {
            QString list;
            studio.onDialog([&](QDialog& dialog) {
                const auto* notes = dialog.findChild<QListWidget*>();
                for (int row = 0; row < notes->count(); ++row)
                    list += notes->item(row)->text();
                dialog.accept();
            });
            studio.shell.exporter.askToExport(document);
            return list;
        };
        QVERIFY(listOfExport().contains("Nothing is lost"));
        QCOMPARE(status.last().front().toString(), "Exported out.cub.");

        document.edit("Bookmark", [](Level level) {
            level.bookmarks.push_back({"View 1", {}});
            return level;
        });
        const QString list = listOfExport();
        QVERIFY(list.contains("bookmarks are dropped") && !list.contains("Nothing is lost"));
        QCOMPARE(status.last().front().toString(), "Exported out.cub. The bookmarks are dropped.");
    }

    void aSaveThatIsStoppedSaysSo()
    {
        static Format endless = ownFormat();
        endless.write = [](const WriteRequest&) -> Result<Written> {
            for (;; QThread::msleep(1))
                throwIfStopped();
        };
        Studio studio;
        Document& document =
            studio.shell.workspace.add(newLevelFor("raywright"), {studio.folder.filePath("a.level"), &endless});
        QTimer::singleShot(0, this, [] { Studio::push(*QApplication::activeModalWidget(), "Cancel"); });
        QVERIFY(!studio.shell.files.save(document));
        QVERIFY(studio.messages().contains("Nothing was saved"));
    }
};

RAYWRIGHT_TEST(MessagesTest)

} // namespace raywright

#include "messages_test.moc"
