#include "app/files/exporter.h"
#include "app/files/open_files.h"
#include "app/panels/panel_tabs.h"
#include "app/views/code_view.h"
#include "app/views/text_pane.h"
#include "editor/document/edit_steps.h"
#include "editor/document/game_edits.h"
#include "editor/document/recovery_keeper.h"
#include "editor/project/saving.h"
#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableWidget>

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
        QVERIFY(!first.isModified() && !first.history().canUndo());
        setGameSetting(first, *findGameSetting("north-texture"), "north-face");
        QVERIFY(studio.shell.files.save(first));
        QCOMPARE(studio.read("a.cub"), bonus);

        const Level second = studio.open("b.cub", bonus).level();
        QCOMPARE(second.sprites->size(), 1U);
        QCOMPARE(second.game, "cub3d-bonus");
        QVERIFY(second.gameOverrides == first.level().gameOverrides);
        QVERIFY(Studio::push(studio.shell.messages, "Keep It to Myself"));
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

    void undoNeverTakesBackAChangeOnDisk()
    {
        Studio studio;
        Document& document = studio.open("a.cub", kHallCub);
        studio.click({3, 1});
        QVERIFY(studio.shell.files.save(document));
        studio.write("a.cub", studio.read("a.cub").replace("1000001", "1000101"));
        QTRY_VERIFY(document.level().tileAt({4, 2}).kind == TileKind::Wall);
        QVERIFY(!document.isModified());
        document.undo();
        document.undo();
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("a.cub"), cubWithAWall());
    }

    void aChangeOnDiskJoinsUnsavedEdits()
    {
        Studio studio;
        Document& document = studio.open("a.cub", kHallCub);
        studio.click({3, 1});
        studio.write("a.cub", cubWithAWall());
        QTRY_VERIFY(document.level().tileAt({4, 2}).kind == TileKind::Wall);
        QVERIFY(document.level().tileAt({3, 1}).kind == TileKind::Wall && document.isModified());
        document.undo();
        QVERIFY(!document.isModified());
    }

    void codeAddedWhileTheDialogIsOpenStays()
    {
        Studio studio;
        const QByteArray code = "int map[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};\n";
        Document& document = studio.open("game.c", code);
        QVERIFY(!makeStep(document, "paint 2 1 1") && !makeStep(document, "sprite add barrel 1.5 1.5"));
        studio.onDialog([&](QDialog& dialog) {
            studio.write("game.c", code + "void added(void) {}\n");
            Studio::push(dialog, "Save Anyway");
        });
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("game.c"), "int map[3][4] = {{1,1,1,1},{1,0,1,1},{1,1,1,1}};\nvoid added(void) {}\n");

        QVERIFY(document.isModified());
        QVERIFY(Studio::push(studio.shell.messages, "Use What the File Holds"));
        QVERIFY(!document.isModified() && document.level().sprites->empty());
        document.undo();
        QCOMPARE(document.level().sprites->size(), 1U);
    }

    void toUseWhatTheFileHoldsKeepsLaterEdits()
    {
        Studio studio;
        Document& document = studio.open("a.cub", kHallCub);
        QVERIFY(!makeStep(document, "sprite add barrel 2.5 1.5"));
        studio.answer("Save Anyway");
        QVERIFY(studio.shell.files.save(document));
        studio.click({4, 2});
        QVERIFY(Studio::push(studio.shell.messages, "Use What the File Holds"));
        QVERIFY(document.level().sprites->empty());
        QVERIFY(document.isModified() && studio.shell.files.save(document));
        QCOMPARE(studio.read("a.cub"), cubWithAWall());
    }

    void enterInTheExportDialogDoesNotWriteOverAFile()
    {
        Studio studio;
        studio.open("a.level", kHallLevel);
        studio.write("game.txt", "111\n101\n111\n");
        studio.onDialog([&](QDialog& dialog) {
            auto* path = studio.field<QLineEdit>("File", &dialog);
            path->clear();
            QTest::keyClicks(path, studio.folder.filePath("game.txt"));
            QTRY_VERIFY(
                studio.field<QPlainTextEdit>("The text to be written", &dialog)->toPlainText().startsWith("1111"));
            QTest::keyClick(path, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            dialog.reject();
        });
        studio.shell.actions["export"]->trigger();
        QCOMPARE(studio.read("game.txt"), "111\n101\n111\n");
    }

    void theExportDialogOffersTheComputedLightForAHeader()
    {
        Studio studio;
        studio.open("a.level", kHallLevel);
        studio.onDialog([&](QDialog& dialog) {
            auto* path = studio.field<QLineEdit>("File", &dialog);
            path->clear();
            QTest::keyClicks(path, studio.folder.filePath("hall.h"));
            const auto boxes = dialog.findChildren<QCheckBox*>();
            const auto light = std::ranges::find(boxes, QString("Include the computed &light"), &QCheckBox::text);
            QTRY_VERIFY(light != boxes.end() && (*light)->isVisible());
            (*light)->click();
            const auto* text = studio.field<QPlainTextEdit>("The text to be written", &dialog);
            QTRY_VERIFY(text->toPlainText().contains("hall_baked_light"));
            dialog.reject();
        });
        studio.shell.actions["export"]->trigger();
    }

    void textThatIsBeingTypedIsSaved()
    {
        Studio studio;
        studio.open("a.level", "properties = { par = 1 }\n" + kHallLevel);
        studio.shell.panels.setCurrentIndex(1);
        auto* table = studio.field<QTableWidget>("Custom properties");
        table->setFocus();
        table->editItem(table->item(0, 1));
        QTest::keyClicks(QApplication::focusWidget(), "25");
        studio.type(QKeySequence::Save);
        QVERIFY(studio.read("a.level").startsWith("properties = { par = 25 }"));

        QCoreApplication::processEvents();
        table->editItem(table->item(0, 1));
        QTest::keyClicks(QApplication::focusWidget(), "30");
        studio.answer("Save");
        QVERIFY(studio.window.close());
        QVERIFY(studio.read("a.level").startsWith("properties = { par = 30 }"));
    }

    void everyOtherFileOfASaveIsNamed()
    {
        Studio studio;
        Document& document = studio.shell.files.create("cub3d");
        QVERIFY(studio.shell.files.saveTo(document, {studio.folder.filePath("new.cub"), findFormat("cub")}));
        const QStringList images = QDir(studio.folder.filePath("textures")).entryList(QDir::Files);
        QCOMPARE(images.size(), 4);
        for (const QString& image : images)
            QVERIFY2(studio.messages().contains(image), qPrintable(studio.messages()));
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

    void aConflictIsAskedAboutInABarAndAtSaving()
    {
        Studio studio;
        Document& document = studio.open("a.level", kHallLevel);
        QVERIFY(!makeStep(document, "paint 3 1 1") && !makeStep(document, "paint 5 3 1"));
        const QByteArray theirs = QByteArray(kHallLevel).replace("1\n1......2", "1\n1..2...2");
        studio.write("a.level", theirs);
        QTRY_VERIFY(studio.messages().contains("the cell at 3, 1"));
        studio.answer("Cancel");
        QVERIFY(!studio.shell.files.save(document));
        QCOMPARE(studio.read("a.level"), theirs);

        QVERIFY(Studio::push(studio.shell.messages, "Keep the File’s"));
        QTRY_COMPARE(document.level().tileAt({3, 1}).id, 2);
        QCOMPARE(document.level().tileAt({5, 3}).id, 1);
        document.undo();
        QCOMPARE(document.level().tileAt({3, 1}).id, 1);
    }

    void aCopyLockedByAnotherComputerIsOffered()
    {
        Studio first;
        first.open("a.cub", kHallCub);
        first.click({4, 2});
        QTRY_COMPARE(recoveryFiles().size(), 1);
        QVERIFY(!writeFile(orphanOf(recoveryFiles().front()) + ".lock",
                           "4242\nraywright\nroom-3-seat-7\n0123abcd\n4567\n"));
        QVERIFY(Studio().messages().contains("a.cub"));
    }

    void typedTextThatIsNoMapIsRecovered()
    {
        Studio first;
        Document& typed = first.open("a.cub", kHallCub);
        for (const char* text : {"NO ha", "NO half"}) {
            typed.setUnusedText(UnusedText{text, {.message = "there is no map"}});
            first.window.findChild<RecoveryKeeper*>()->flush();
        }
        QVERIFY(!orphanOf(recoveryFiles().value(0)).isEmpty());

        Studio next;
        QVERIFY(Studio::push(next.shell.messages, "Recover"));
        QTRY_COMPARE(next.shell.text.findChild<CodeView*>()->text(), "NO half");
        QVERIFY(!next.shell.files.save(next.shell.document()));
        QVERIFY(next.messages().contains("there is no map"));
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
        first.write("a.cub", QByteArray(kHallCub).replace("C 1,2,3", "C 4,5,6"));
        QVERIFY(next.shell.files.save(next.shell.document()));
        QCOMPARE(first.read("a.cub"), cubWithAWall().replace("C 1,2,3", "C 4,5,6"));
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
