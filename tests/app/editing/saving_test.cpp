#include "app/files/exporter.h"
#include "app/files/open_files.h"
#include "editor/document/game_edits.h"
#include "editor/document/recovery_keeper.h"
#include "editor/project/saving.h"
#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace raywright {

class SavingTest : public QObject {
    Q_OBJECT

    static QByteArray cubWithAWall() { return QByteArray(kHallCub).replace("1000001", "1000101"); }
    static QStringList recoveryFiles() { return QDir(defaultRecoveryFolder()).entryList({"*.recovery"}); }

    /// What a killed editor leaves: its recovery file, with no living process's lock.
    static QString orphanOf(const QString& name)
    {
        const QDir folder(defaultRecoveryFolder());
        const QString path = folder.filePath("orphan.recovery");
        return QFile::copy(folder.filePath(name), path) ? path : QString();
    }

private Q_SLOTS:
    void cleanup() { QDir(defaultRecoveryFolder()).removeRecursively(); }

    void aCubIsSavedAsACubAndALossIsAskedAboutFirst()
    {
        Studio studio;
        const Document& document = studio.open("a.cub", kHallCub);
        studio.click({4, 2});
        studio.type(QKeySequence::Save);
        QCOMPARE(studio.read("a.cub"), cubWithAWall());

        studio.type(Qt::Key_T);
        studio.click({3, 2});
        studio.answer("Cancel");
        studio.type(QKeySequence::Save);
        QCOMPARE(studio.dialogs, 1);
        QVERIFY(document.isModified());
    }

    void closingAsksAboutUnsavedWork()
    {
        Studio studio;
        studio.open("a.cub", kHallCub);
        studio.click({4, 2});
        studio.answer("Cancel");
        QVERIFY(!studio.window.close());
        studio.answer("Save");
        QVERIFY(studio.window.close());
        QCOMPARE(studio.read("a.cub"), cubWithAWall());

        MainWindow next;
        openAtStart(next.shell(), {}, {});
        QCOMPARE(next.shell().document().fileName(), "a.cub");
    }

    void aFileThatIsNoMapGetsAMessageWithItsLine()
    {
        Studio studio;
        studio.open("bad.level", "format = 1\ngrid = = 3\n");
        QCOMPARE(studio.shell.workspace.count(), 0);
        QVERIFY2(studio.messages().contains("bad.level, line 2"), qPrintable(studio.messages()));
    }

    void aFailedSaveSaysWhyAndLeavesTheLevelModified()
    {
        Studio studio;
        const Document& document = studio.open("a.cub", kHallCub);
        QFile::setPermissions(document.file().path, QFile::ReadOwner);
        studio.click({4, 2});
        studio.type(QKeySequence::Save);
        QVERIFY(document.isModified());
        QVERIFY(studio.messages().contains("read-only"));
        QCOMPARE(studio.shell.messages.shown().back().buttons.front().text, "Save As…");
    }

    void texturesResolveAfterSaveAsElsewhereAndUndo()
    {
        Studio studio;
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(studio.folder.filePath("f.png")) && QDir(studio.folder.path()).mkpath("far/away"));
        Document& document = studio.open("a.level", "floor = 'f.png'\n" + kHallLevel);
        document.edit("Floor", [](Level level) {
            level.floor = {};
            return level;
        });
        QVERIFY(studio.shell.files.saveTo(document, {studio.folder.filePath("far/away/b.level"), findFormat("level")}));
        document.undo();
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.shell.workspace.textures().image(openMap(document.file().path)->level.floor).pixel(0, 0),
                 0xffff0000);
    }

    void whatACubCannotHoldOfItsGameIsRemembered()
    {
        Studio studio;
        const QByteArray bonus = QByteArray(kHallCub).replace("1000001", "1000K01");
        Document& first = studio.open("a.cub", bonus);
        studio.onDialog([&](QDialog& dialog) {
            QTest::keyClicks(studio.field<QComboBox>("Is a", &dialog), "Sp");
            dialog.accept();
        });
        studio.shell.actions["symbols"]->trigger();
        QCOMPARE(first.level().sprites->size(), 1U);
        QVERIFY(!first.isModified());
        setGameSetting(first, *findGameSetting("north-texture"), "north-face");
        QVERIFY(studio.shell.files.save(first));
        QCOMPARE(studio.read("a.cub"), bonus);

        const Level second = studio.open("b.cub", bonus).level();
        QCOMPARE(second.sprites->size(), 1U);
        QCOMPARE(second.game, "cub3d-bonus");
        QVERIFY(second.gameOverrides == first.level().gameOverrides);
        QCOMPARE(studio.messages(), "");
    }

    void anExportIsShownFirstAndCanRunOnEverySave()
    {
        Studio studio;
        Document& document = studio.open("a.level", kHallLevel);
        storeExportTarget(document.file().path,
                          {.path = studio.folder.filePath("out.cub"), .format = "cub", .runsOnSave = true});
        QString shown;
        studio.onDialog([&](QDialog& dialog) {
            shown = studio.field<QPlainTextEdit>("The text to be written", &dialog)->toPlainText();
            dialog.accept();
        });
        studio.shell.actions["export"]->trigger();
        QVERIFY(shown.contains("1E000001"));
        QCOMPARE(QString(studio.read("out.cub")), shown);

        studio.click({4, 2});
        QVERIFY(studio.shell.files.save(document));
        QVERIFY(studio.read("out.cub").contains("1E001001"));

        // A leak: the game would refuse it, so the last good export stays.
        document.chooseTiles({kVoid});
        studio.click({3, 2});
        QVERIFY(!studio.shell.exporter.exportAgain(document));
        QVERIFY(studio.read("out.cub").contains("1E001001"));
        QVERIFY(studio.messages().startsWith("Not exported"));
    }

    void aChangeOnDiskReloadsAsAnUndoStep()
    {
        Studio studio;
        Document& document = studio.open("a.cub", kHallCub);
        const QString before = studio.shown();
        studio.write("a.cub", cubWithAWall());
        QTRY_VERIFY(document.level().tileAt({4, 2}).kind == TileKind::Wall);
        QVERIFY(!document.isModified());
        document.undo();
        QCOMPARE(studio.shown(), before);
        QVERIFY(document.isModified());
    }

    void aHalfWrittenOrDeletedFileKeepsTheLastGoodLevel()
    {
        Studio studio;
        const Document& document = studio.open("a.level", kHallLevel);
        const QString before = studio.shown();
        studio.write("a.level", kHallLevel.left(70));
        QTRY_VERIFY(studio.messages().contains("last good"));
        QVERIFY(QFile::remove(document.file().path));
        QTRY_VERIFY(document.isModified());
        QCOMPARE(studio.shown(), before);

        studio.write("a.level", QByteArray(kHallLevel).replace('2', '1'));
        QTRY_VERIFY(studio.shown() != before);
        QVERIFY(!document.isModified());
        QCOMPARE(studio.messages(), "");
    }

    void withUnsavedEditsABarAsksAndSavingAsksToo()
    {
        Studio studio;
        Document& document = studio.open("a.cub", kHallCub);
        studio.click({3, 1});
        const QString mine = studio.shown();
        studio.write("a.cub", cubWithAWall());
        QTRY_VERIFY(studio.messages().contains("changed on disk"));
        studio.answer("Cancel");
        QVERIFY(!studio.shell.files.save(document));
        QCOMPARE(studio.read("a.cub"), cubWithAWall());

        QVERIFY(Studio::push(studio.shell.messages, "Reload"));
        QTRY_VERIFY(document.level().tileAt({4, 2}).kind == TileKind::Wall);
        document.undo();
        QCOMPARE(studio.shown(), mine);
    }

    void unsavedWorkIsRecoveredAndStillSavesInPlace()
    {
        Studio first;
        first.open("a.cub", kHallCub);
        first.click({4, 2});
        QTRY_COMPARE(recoveryFiles().size(), 1);
        QCOMPARE(Studio().messages(), "");
        QVERIFY(!orphanOf(recoveryFiles().front()).isEmpty());

        Studio next;
        QVERIFY(next.messages().contains("a.cub"));
        QCOMPARE(Studio().messages(), "");
        QVERIFY(Studio::push(next.shell.messages, "Recover"));
        QCOMPARE(next.shown(), first.shown());
        QVERIFY(next.shell.document().isModified());
        QCOMPARE(first.read("a.cub"), kHallCub);
        QVERIFY(next.shell.files.save(next.shell.document()));
        QCOMPARE(first.read("a.cub"), cubWithAWall());
        QTRY_VERIFY(!recoveryFiles().contains("orphan.recovery"));
    }

    void anUntitledLevelIsRecoveredAndACleanExitLeavesNothing()
    {
        QString drawn;
        {
            Studio first;
            first.shell.files.create();
            QCoreApplication::processEvents();
            first.click({3, 3});
            drawn = first.shown();
            QTRY_COMPARE(recoveryFiles().size(), 1);
            QVERIFY(!orphanOf(recoveryFiles().front()).isEmpty());
        }
        QCOMPARE(recoveryFiles(), QStringList{"orphan.recovery"});
        Studio next;
        QVERIFY(Studio::push(next.shell.messages, "Recover"));
        QCOMPARE(next.shown(), drawn);
    }

    void aDamagedRecoveryFileIsReportedAndKept()
    {
        Studio first;
        first.open("a.level", kHallLevel);
        first.click({4, 2});
        QTRY_COMPARE(recoveryFiles().size(), 1);
        QFile orphan(orphanOf(recoveryFiles().front()));
        for (const qint64 size : {orphan.size() - 5, qint64(10), qint64(0)}) {
            QVERIFY(orphan.resize(size));
            Studio next;
            Studio::push(next.shell.messages, "Recover");
            QVERIFY(next.messages().contains("damaged"));
            QCOMPARE(next.shell.workspace.count(), 0);
            QVERIFY(orphan.exists());
        }
    }
};

RAYWRIGHT_TEST(SavingTest)

} // namespace raywright

#include "saving_test.moc"
