#include "app/files/game_folders.h"
#include "app/views/text_pane.h"
#include "editor/document/edit_steps.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QPushButton>
#include <QTextBlock>
#include <QTreeWidget>

namespace raywright {

class ReadingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kMaps = "int one[3][4] = {\n{1,1,1,1},\n{1,0,0,1},\n{1,1,1,1}};\n"
                                         "int two[3][3] = {\n{2,2,2},\n{2,0,2},\n{2,2,2}};\n";

    static bool choose(Studio& studio, const QString& line, const QString& item)
    {
        QMenu* menu = studio.field<QPushButton>(line)->menu();
        Q_EMIT menu->aboutToShow();
        const auto actions = menu->actions();
        const auto action =
            std::ranges::find_if(actions, [&](const QAction* one) { return one->text().startsWith(item); });
        if (action != actions.end())
            (*action)->trigger();
        QCoreApplication::processEvents();
        return action != actions.end();
    }

    static void clickWord(CodeView& code, const QString& word)
    {
        QTextCursor cursor = code.document()->find(word);
        cursor.setPosition(cursor.selectionStart() + 1);
        QTest::mouseClick(code.viewport(), Qt::LeftButton, {}, code.cursorRect(cursor).center());
    }

private Q_SLOTS:
    void anotherMapIsChosenAndKept()
    {
        Studio studio;
        studio.open("a.c", kMaps);
        QVERIFY(Studio::push(studio.shell.messages, "Show How It Was Read"));
        QVERIFY(choose(studio, "Walls", "two"));
        QCOMPARE(studio.shell.level().grid.size(), (Size{3, 3}));
        QCOMPARE(studio.shell.workspace.count(), 1);
        QCOMPARE(openMap(studio.folder.filePath("a.c"))->binding.map, "two");
        QCoreApplication::processEvents();
        QVERIFY(choose(studio, "Walls", "Let Raywright Guess"));
        QCOMPARE(studio.shell.level().grid.size(), (Size{4, 3}));
        QVERIFY(!studio.read("raywright.toml").contains("two"));
    }

    void aConfirmedGuessKeepsTheEditsAndIsSavedUnasked()
    {
        Studio studio;
        Document& document =
            studio.open("a.json", R"({"map": [[1,0,0,1]], "player": {"x": 1.5, "y": 0.5, "angle": 0}})");
        QVERIFY(studio.messages().contains("Not sure"));
        QVERIFY(!makeStep(document, "flip x"));
        studio.answer("Check the Guesses");
        QVERIFY(!studio.shell.files.save(document));
        QVERIFY(Studio::push(studio.window, "Confirm"));
        QTRY_COMPARE(studio.messages(), "");
        QVERIFY(document.isModified());
        studio.answer("Cancel");
        QVERIFY(studio.shell.files.save(document));
        QVERIFY(studio.read("a.json").contains(R"("x": 2.5, "y": 0.5, "angle": 180)"));
    }

    void aCorrectionThatCannotBeReadIsNotKept()
    {
        Studio studio;
        studio.shell.files.correct(studio.open("a.c", kMaps), kMapFact, "three");
        QVERIFY(studio.messages().contains("cannot be read that way"));
        QVERIFY(!QFile::exists(studio.folder.filePath("raywright.toml")));
    }

    void theTextMarksTheChangeAndTheCell()
    {
        Studio studio;
        Document& document = studio.open("a.c", kMaps);
        studio.type(QKeySequence("Ctrl+T"));
        QVERIFY(!makeStep(document, "paint 2 1 3"));
        const auto* code = studio.shell.text.findChild<CodeView*>();
        QTRY_VERIFY(code->toPlainText().contains("{1,0,3,1}"));
        studio.moveTo({1.5, 1.5});
        QStringList marks;
        for (const QTextEdit::ExtraSelection& mark : code->extraSelections())
            marks << QString::number(mark.cursor.blockNumber()) + ':' + mark.cursor.selectedText();
        QCOMPARE(marks, (QStringList{"2:3", "2:0"}));
        QCOMPARE(studio.read("a.c"), kMaps);
    }

    void aClickOnAnyNumberGivesTheStart()
    {
        Studio studio;
        Document& document = studio.open("a.c", kMaps + QByteArray("void go() { put(2.25, 1.5); }\n"));
        studio.type(QKeySequence("F7"));
        QVERIFY(choose(studio, "The start's x", "Click It"));
        auto* code = studio.shell.text.findChild<CodeView*>();
        QTRY_VERIFY(code->toPlainText().contains("2.25"));
        clickWord(*code, "void");
        QVERIFY(studio.messages().contains("No number"));
        clickWord(*code, "2.25");
        QCOMPARE(document.level().player, (Pose{{2.25, 1.5}}));
        QVERIFY2(studio.read("raywright.toml").contains("a.c: put(1) in go"), studio.read("raywright.toml"));
    }

    void aFileWithNoMapAsksWhereItIs()
    {
        Studio studio;
        studio.onDialog([](QDialog& dialog) {
            clickWord(*dialog.findChild<CodeView*>(), "speed");
            if (dialog.isVisible())
                clickWord(*dialog.findChild<CodeView*>(), "strip");
            if (dialog.isVisible())
                dialog.reject();
        });
        studio.open("a.c", "int speed = 3;\nint strip[1][4] = {{1,0,0,1}};\n");
        QCOMPARE(studio.shell.level().grid.size(), (Size{4, 1}));
        QVERIFY(studio.read("raywright.toml").contains("strip"));
    }

    void aTextFileThatIsRefusedLetsItsRowsBePointedAt()
    {
        Studio studio;
        studio.write("a.txt", "7 7 7 7\n7 0 0 7\n7 7 7 7\n1 0.5 1 1\n1 1 1 1\n");
        QVERIFY(!studio.shell.files.open(studio.folder.filePath("a.txt")));
        auto* button = studio.shell.messages.findChild<QPushButton*>();
        QCOMPARE(button->text(), "Point at the Map…");
        button->click();
        studio.onDialog([](QDialog& dialog) {
            clickWord(*dialog.findChild<CodeView*>(), "0 0");
            if (dialog.isVisible())
                dialog.reject();
        });
        QCoreApplication::processEvents();
        QCOMPARE(studio.shell.level().grid.size(), (Size{4, 3}));
    }

    void aFolderOffersItsMaps()
    {
        Studio studio;
        studio.write("a.level", kHallLevel);
        studio.write("b.cub", kHallCub);
        studio.onDialog([](QDialog& dialog) {
            dialog.findChild<QTreeWidget*>()->selectAll();
            dialog.accept();
        });
        QVERIFY(studio.shell.files.open(studio.folder.path()));
        QCOMPARE(studio.shell.workspace.count(), 2);
    }

    void settingsMoveToTheProjectWhenTheUserAgrees()
    {
        Studio studio;
        Document& document = studio.open("a.cub", kHallCub);
        Level level = document.level();
        level.gameOverrides["fov"] = 50.0;
        rememberGame(level, *document.file().disk);
        rememberSymbols(level, document.file().path, {{'B', {SymbolMeaning::Sprite}}});
        QVERIFY(studio.shell.files.close(document));
        const Snapshot file = *studio.open("a.cub", kHallCub).file().disk;
        QVERIFY(!QFile::exists(studio.folder.filePath("raywright.toml")));
        QVERIFY(Studio::push(studio.shell.messages, "Move It There"));
        QVERIFY(rememberedAsChanges(file).empty());
        const Snapshot elsewhere = *openMap(file.path);
        QCOMPARE(elsewhere.level.gameOverrides, studio.shell.level().gameOverrides);
        QCOMPARE(elsewhere.binding.symbols.at('B').meaning, SymbolMeaning::Sprite);
        QCOMPARE(elsewhere.level.game, studio.shell.level().game);
    }
};

RAYWRIGHT_TEST(ReadingTest)

} // namespace raywright

#include "reading_test.moc"
