#include "app/files/game_commands.h"
#include "app/panels/level_panel.h"
#include "app/panels/palette_panel.h"
#include "app/panels/panel_tabs.h"
#include "app/views/code_view.h"
#include "app/views/text_pane.h"
#include "editor/checks/live_checks.h"
#include "editor/document/disk_follower.h"
#include "editor/document/edit_steps.h"
#include "editor/document/typing.h"
#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>

namespace raywright {

class CubEditingTest : public QObject {
    Q_OBJECT

    static inline const QByteArray kHeader = "NO ./textures/n.xpm\nSO ./textures/n.xpm\nWE ./textures/n.xpm\n"
                                             "EA ./textures/n.xpm\nF 9,  9,9\nC 1,2,3\n";
    static inline const QByteArray kRows = "\n1111111\n1E00001\n1000001\n1111111\n";

    static QString putImage(const Studio& studio, const QString& name, QSize size, QColor colour)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(colour);
        QDir(studio.folder.path()).mkpath(QFileInfo(name).path());
        image.save(studio.folder.filePath(name));
        return studio.folder.filePath(name);
    }

    static Document& openGame(Studio& studio, const QByteArray& map)
    {
        putImage(studio, "game/textures/n.xpm", {64, 64}, Qt::gray);
        studio.write("game/Makefile", "NAME = cub3D\nall:\n\tcc -lmlx\n");
        return studio.open("game/a.cub", map);
    }

    static QStringList texturesOf(const Studio& studio)
    {
        return QDir(studio.folder.filePath("game/textures")).entryList(QDir::Files);
    }

private Q_SLOTS:
    void typedTextIsAnEditLikeAnyOther()
    {
        Studio studio;
        const QByteArray before = QByteArray(kHeader + kRows).replace("\n", "\r\n");
        Document& document = openGame(studio, before);
        studio.click({3, 2});
        studio.shell.actions["text"]->trigger();
        auto* code = studio.shell.text.findChild<CodeView*>();
        QTRY_VERIFY(code->text().contains("1001001") && !code->isReadOnly());
        code->setFocus();
        code->moveCursor(QTextCursor::Start);
        QVERIFY(code->find("9,  9,9"));
        QTest::keyClicks(code, "255,0,0");
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(document.level().floor, Surface::ofColour(0xff0000));
        const QByteArray painted = QByteArray(before).replace("1000001", "1001001");
        QCOMPARE(studio.read("game/a.cub"), QByteArray(painted).replace("9,  9,9", "255,0,0"));
        for (const QByteArray& earlier : {painted, before}) {
            document.undo();
            QVERIFY(document.isModified() && studio.shell.files.save(document));
            QCOMPARE(studio.read("game/a.cub"), earlier);
        }
    }

    void typingIsMergedWithWhatAnotherProgramWrote()
    {
        Studio studio;
        Document& document = openGame(studio, kHeader + kRows);
        QVERIFY(!retype(document, "Type", changeToPlainText("SPEED 3\n" + kHeader + kRows)));
        const QByteArray theirs = kHeader + QByteArray(kRows).replace("1000001", "1000101");
        studio.write("game/a.cub", theirs);
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("game/a.cub"), "SPEED 3\n" + theirs);
    }

    void aLineThatBothHaveChangedIsThereOnce()
    {
        for (const Side winner : {Side::Mine, Side::Theirs}) {
            Studio studio;
            const auto mapWith = [](const char* value) {
                return QByteArray(kHeader).replace("9,  9,9", value + QByteArray(",0,0")) + "SPEED " + value + '\n'
                       + kRows;
            };
            Document& document = openGame(studio, mapWith("3"));
            QVERIFY(!retype(document, "Type", changeToPlainText(mapWith("5"))));
            studio.write("game/a.cub", mapWith("7"));
            const auto update = updateFromDisk(document.level(), *document.file().disk);
            QVERIFY(update && *update);
            QCOMPARE((*update)->conflicts.size(), 2U);
            document.takeUpdate(**update, winner);
            QVERIFY(studio.shell.files.save(document));
            QCOMPARE(studio.read("game/a.cub"), mapWith(winner == Side::Mine ? "5" : "7"));
            document.goToStep(0);
            QVERIFY(studio.shell.files.save(document));
            QCOMPARE(studio.read("game/a.cub").count("F "), 1);
            QCOMPARE(studio.read("game/a.cub").count("SPEED"), 1);
        }
    }

    void aRemarkThatWouldBeDroppedIsAskedAbout_data()
    {
        QTest::addColumn<QByteArray>("base");
        QTest::addColumn<QByteArray>("mine");
        QTest::addColumn<QByteArray>("theirs");
        const auto add = [](const char* name, const QByteArray& above, const QByteArray& line) {
            const auto with = [&](const char* word) {
                return above + kHeader + QByteArray(line).replace("%", word) + kRows;
            };
            QTest::newRow(name) << with("first") << with("mine") << with("theirs");
        };
        for (const char* mark : {"# %\n", "// %\n", "; %\n"})
            add(mark, QByteArray("# a long licence\n").repeated(70), mark);
        add("near the top", "", "# %\n");
        const auto between = [](const char* line) { return kHeader + line + kRows.mid(1); };
        QTest::newRow("for a blank line") << between("\n") << between("# mine\n") << between("# theirs\n");
        const QByteArray map = between("\n");
        QTest::newRow("above a row") << map << QByteArray(map).replace("\n\n1111111", "\n\n11111111")
                                     << QByteArray(map).replace("\n\n1111111", "\n\n# theirs\n1111111 ");
    }

    void aRemarkThatWouldBeDroppedIsAskedAbout()
    {
        QFETCH(const QByteArray, base);
        QFETCH(const QByteArray, mine);
        QFETCH(const QByteArray, theirs);
        Studio studio;
        Document& document = openGame(studio, base);
        QVERIFY(!retype(document, "Type", changeToPlainText(mine)));
        studio.write("game/a.cub", theirs);
        const auto update = updateFromDisk(document.level(), *document.file().disk);
        QVERIFY(update && *update);
        QCOMPARE((*update)->conflicts.size(), 1U);
        document.takeUpdate(**update, Side::Theirs);
        QVERIFY(document.file().disk->text().contains("theirs"));
    }

    void aTypedLineIsUndoneWhateverWasSavedOverIt()
    {
        Studio studio;
        const QByteArray without = QByteArray(kHeader).replace("C 1,2,3\n", "") + kRows;
        Document& document = openGame(studio, without);
        QVERIFY(!retype(document, "Type", changeToPlainText("C 1, 2, 3\n" + without)));
        document.edit("Colour", [](Level level) {
            level.ceiling = Surface::ofColour(0xff);
            return level;
        });
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("game/a.cub"), "C 0,0,255\n" + without);
        for (const auto& [step, text] : {std::pair(0, without), {1, "C 1, 2, 3\n" + without}}) {
            document.goToStep(step);
            QVERIFY(studio.shell.files.save(document));
            QCOMPARE(studio.read("game/a.cub"), text);
        }
    }

    void undoLeavesATypedLineThatAnotherProgramHasChanged()
    {
        Studio studio;
        Document& document = openGame(studio, kHeader + kRows);
        QVERIFY(!retype(document, "Type", changeToPlainText("SPEED 3\n" + kHeader + "FOG 7\n" + kRows)));
        QVERIFY(studio.shell.files.save(document));
        studio.write("game/a.cub", "SPEED 4\n" + kHeader + "FOG 7\n" + kRows);
        QVERIFY(studio.shell.files.save(document));
        document.undo();
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("game/a.cub"), "SPEED 4\n" + kHeader + kRows);
    }

    void typingKeepsSpacesWhoseGuessHasEnded()
    {
        Studio studio;
        const QByteArray map = kHeader + "DO ./textures/n.xpm\n\n11111111111\n1N0 0 0 001\n10000000001\n11111111111\n";
        QDir(studio.folder.path()).mkdir("game");
        studio.write("game/b.cub", map);
        Document& document = openGame(studio, map);
        QCOMPARE(document.level().tileAt({3, 1}).kind, TileKind::Floor);
        QVERIFY(QFile::remove(studio.folder.filePath("game/b.cub")));
        QVERIFY(!retype(document, "Type", changeToPlainText("SPEED 3\n" + map)));
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("game/a.cub"), "SPEED 3\n" + map);
    }

    void changesOnDiskWaitQuietlyForTextThatIsNoMap()
    {
        for (const QByteArray& theirs :
             {kHeader + QByteArray(kRows).replace("1000001", "1000101"), "# new\n" + kHeader + kRows}) {
            Studio studio;
            Document& document = openGame(studio, kHeader + kRows);
            document.setUnusedText(UnusedText{"NO half"});
            const QSignalSpy looks(studio.window.findChild<DiskFollower*>(), &DiskFollower::heldBack);
            studio.write("game/a.cub", theirs);
            QTRY_VERIFY(studio.messages().contains("changed on disk"));
            QTest::qWait(300);
            const qsizetype count = looks.size();
            QTest::qWait(500);
            QCOMPARE(looks.size(), count);
            QVERIFY(document.unusedText() && document.file().disk->bytes() != theirs);
            document.undo();
            QTRY_COMPARE(document.file().disk->bytes(), theirs);
            QVERIFY(!studio.messages().contains("changed on disk"));
        }
    }

    void anAnswerHoldsOnlyForWhatWasAsked()
    {
        Studio studio;
        const auto mapWith = [](const char* speed) { return kHeader + "SPEED " + speed + '\n' + kRows; };
        Document& document = openGame(studio, mapWith("3"));
        QVERIFY(!retype(document, "Type", changeToPlainText(mapWith("5"))));
        DiskFollower follower(studio.shell.workspace);
        std::optional<DiskFollower::Answer> answer;
        connect(&follower, &DiskFollower::conflicted, this, [&](const Document&, const Update& update) {
            answer = {Side::Theirs, update.snapshot.files, update.conflicts};
        });
        for (const char* speed : {"7", "9"}) {
            studio.write("game/a.cub", mapWith(speed));
            follower.look(document, std::exchange(answer, std::nullopt));
            QTRY_VERIFY(answer);
            QCOMPARE(document.file().disk->text(), mapWith("5"));
        }
        follower.look(document, answer);
        QTRY_COMPARE(document.file().disk->text(), mapWith("9"));
    }

    void aColourIsShownAsTheFileSpellsIt()
    {
        Studio studio;
        openGame(studio, QByteArray(kHeader).replace("1,2,3", "0xa0b0c0") + kRows);
        studio.shell.panels.setCurrentWidget(studio.window.findChild<LevelPanel*>());
        QTRY_VERIFY(studio.field<QPushButton>("F"));
        QCOMPARE(studio.field<QPushButton>("F")->text(), "9,9,9");
        QCOMPARE(studio.field<QPushButton>("C")->text(), "0xa0b0c0");
    }

    void eachMissingLineHasAFix()
    {
        Studio studio;
        Document& document = openGame(studio, "NO ./textures/n.xpm\nWE\nEA ./textures/n.xpm\nC 1,2,3\n" + kRows);
        auto* checks = studio.window.findChild<LiveChecks*>();
        for (std::size_t left = 3; left > 0; --left) {
            QTRY_VERIFY(checks->isUpToDate());
            QCOMPARE(checks->report().findings.size(), left);
            checks->mend(0);
        }
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("game/a.cub"), QByteArray(kHeader).replace("9,  9,9", "112,112,112") + kRows);
    }

    void textThatIsNoMapStaysAndStopsASave()
    {
        Studio studio;
        Document& document = openGame(studio, kHeader + kRows);
        studio.shell.actions["text"]->trigger();
        auto* code = studio.shell.text.findChild<CodeView*>();
        QTRY_VERIFY(!code->isReadOnly());
        code->setFocus();
        code->selectAll();
        QTest::keyClicks(code, "NO half");
        QVERIFY(!studio.shell.files.save(document));
        QVERIFY(document.isModified() && studio.messages().contains("cannot be used"));
        studio.shell.files.create();
        studio.shell.workspace.setCurrent(document);
        QTRY_COMPARE(code->text(), "NO half");
        QTRY_VERIFY(studio.shell.actions["undo"]->isEnabled());
        studio.shell.actions["undo"]->trigger();
        QVERIFY(!document.isModified() && !studio.messages().contains("cannot be used"));
        QTRY_COMPARE(code->text(), kHeader + kRows);
    }

    void typingDoesNotHideThatAFlipLeavesPlacesBehind()
    {
        Studio studio;
        const QByteArray map = kHeader + "DO ./textures/n.xpm\nPORTAL 2 1\n" + kRows;
        Document& document = openGame(studio, map);
        QVERIFY(!retype(document, "Type", changeToPlainText(QByteArray(map).replace("1,2,3", "4,5,6"))));
        QVERIFY(!makeStep(document, "flip x"));
        studio.answer("Cancel");
        QVERIFY(!studio.shell.files.save(document));
        QCOMPARE(studio.dialogs, 1);
    }

    void aKeyOfTheGamesOwnHasAField()
    {
        Studio studio;
        Document& document = openGame(studio, kHeader + "SPEED   3\n" + kRows);
        studio.shell.panels.setCurrentWidget(studio.window.findChild<LevelPanel*>());
        auto* field = studio.field<QLineEdit>("SPEED");
        QVERIFY(field);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "12");
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("game/a.cub"), kHeader + "SPEED   12\n" + kRows);
    }

    void aProblemWithALineHasAFix_data()
    {
        QTest::addColumn<QByteArray>("map");
        const QByteArray sound = kHeader + kRows;
        const auto add = [&](const char* code, const char* from, const char* to) {
            QTest::newRow(code) << QByteArray(sound).replace(from, to);
        };
        add("unknown-element", "C 1,2,3\n", "C 1,2,3\nZZ top\n");
        add("duplicate-element", "C 1,2,3\n", "C 1,2,3\nC 7,7,7\n");
        add("no-space-after-key", "C 1,", "C1,");
        add("blank-line-in-map", "1E00001\n", "1E00001\n\n");
        add("carriage-return", "\n", "\r\n");
        add("open-map", "1000001", "100 001");
        add("bad-glyph", "1000001", "100O001");
        QTest::newRow("byte-order-mark") << "\xEF\xBB\xBF" + sound;
        QTest::newRow("map-not-last") << QByteArray(sound).replace("C 1,2,3\n", "") + "C 1,2,3\n";
    }

    void aProblemWithALineHasAFix()
    {
        QFETCH(const QByteArray, map);
        Studio studio;
        Document& document = openGame(studio, map);
        auto* checks = studio.window.findChild<LiveChecks*>();
        QTRY_VERIFY(checks->isUpToDate());
        QCOMPARE(checks->report().findings.at(0).code, QTest::currentDataTag());
        checks->mend(0);
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("game/a.cub"), kHeader + kRows);
        document.undo();
        QVERIFY(studio.shell.files.save(document));
        QCOMPARE(studio.read("game/a.cub"), map);
    }

    void thePlayerSnapsToACellAndFourWays()
    {
        Studio studio;
        Document& document = openGame(studio, kHeader + kRows);
        QVERIFY(!makeStep(document, "player 3.9 2.1 250"));
        QCOMPARE(document.level().player, (Pose{{3.5, 2.5}, 270}));
        QVERIFY(studio.shell.files.save(document) && !document.isModified());
        QVERIFY(studio.read("game/a.cub").contains("1000001\n100N001"));
        QVERIFY(!makeStep(document, "sprite add barrel 4.1 1.9"));
        QCOMPARE(document.level().sprites->at(0).position, (Vec2{4.5, 1.5}));
    }

    void imagesOfOddSizesReachTheGameAndFollowTheirSources()
    {
        Studio studio;
        Document* document = &openGame(studio, kHeader + kRows);
        studio.write("game/cub.h", "#define TEX_SIZE 64\n");
        studio.shell.palette.addImages({putImage(studio, "art/east.png", {100, 37}, Qt::red),
                                        putImage(studio, "art/my north.png", {500, 500}, Qt::green),
                                        putImage(studio, "art/x.bmp", {16, 16}, Qt::blue),
                                        putImage(studio, "art/y.png", {65, 64}, Qt::white)});
        QVERIFY2(studio.messages().contains("textures"), qPrintable(studio.messages()));
        QVERIFY(studio.shell.files.save(*document));
        const QStringList copies = texturesOf(studio);
        QCOMPARE(copies.size(), 5);
        for (const QString& copy : copies)
            QCOMPARE(QImage(studio.folder.filePath("game/textures/" + copy)).size(), QSize(64, 64));
        QVERIFY(studio.read("game/a.cub").contains("EA ./textures/east.xpm\n"));

        const auto eastAfterSave = [&](QColor source) {
            putImage(studio, "art/east.png", {90, 90}, source);
            studio.shell.files.save(*document);
            return QImage(studio.folder.filePath("game/textures/east.xpm")).pixelColor(5, 5);
        };
        QCOMPARE(eastAfterSave(Qt::yellow), Qt::yellow);
        studio.shell.workspace.close(*document);
        document = studio.shell.files.open(studio.folder.filePath("game/a.cub"));
        QVERIFY(!document->isModified());
        QCOMPARE(eastAfterSave(Qt::cyan), Qt::cyan);
        QCOMPARE(texturesOf(studio), copies);

        const QByteArray map = studio.read("game/a.cub");
        QVERIFY(QFile::remove(studio.folder.filePath("art/east.png")));
        QVERIFY(studio.shell.files.save(*document));
        QCOMPARE(studio.read("game/a.cub"), map);

        putImage(studio, "game/textures/east.xpm", {64, 64}, Qt::black);
        QCOMPARE(eastAfterSave(Qt::magenta), Qt::black);
    }

    void aNewLevelHasItsGamesKeysAndSymbols()
    {
        Studio studio;
        const QByteArray keys = kHeader + "DOOR_CLOSED ./textures/n.xpm\nSPEED 3\n";
        openGame(studio, keys + QByteArray(kRows).replace("1000001", "100D001"));
        studio.shell.actions["new-like-this"]->trigger();
        Document& document = studio.shell.document();
        QVERIFY(document.file().path.isEmpty());
        QVERIFY(!makeStep(document, "paint 2 2 D"));
        QVERIFY(studio.shell.files.saveTo(document, {studio.folder.filePath("game/b.cub"), document.file().format}));
        QVERIFY2(studio.read("game/b.cub").startsWith(keys + "\n1111"), studio.read("game/b.cub"));
        QVERIFY(studio.read("game/b.cub").contains("\n10D0") && studio.read("game/a.cub").contains("100D001"));
    }

    void aBonusMapHasItsOwnCommands()
    {
        Studio studio;
        const Level plain = openGame(studio, kHeader + kRows).level();
        const Level bonus = studio.open("game/b.cub", kHeader + "DO ./textures/n.xpm\n" + kRows).level();
        const QString path = studio.folder.filePath("game/b.cub");
        QCOMPARE(suggestedGameCommands(bonus, path).build, "make");
        studio.write("game/Makefile", "BIN := out\nNAME = $(BIN)/cub3d\nNAME_BONUS = $(NAME)_b # too\nbonus: all\n");
        QCOMPARE(suggestedGameCommands(plain, path).build, "make");
        QCOMPARE(suggestedGameCommands(plain, path).start, "./out/cub3d {map}");
        QCOMPARE(suggestedGameCommands(bonus, path).build, "make bonus");
        QCOMPARE(suggestedGameCommands(bonus, path).start, "./out/cub3d_b {map}");
        storeGameCommands(path, suggestedGameCommands(plain, path), makeTargetFor(plain, path));
        QVERIFY(!storedGameCommands(path, makeTargetFor(bonus, path)));
    }

    void aMakefileBesideTheMapsIsFound()
    {
        Studio studio;
        const QDir game(studio.folder.filePath("game"));
        for (const char* name : {"art", "bonus", "libft", "mandatory", "maps"})
            game.mkpath(name);
        studio.write("game/art/Makefile", "NAME = art.a\n");
        studio.write("game/libft/Makefile", "all:\n");
        studio.write("game/bonus/Makefile", "NAME = cub3D_bonus\n");
        studio.write("game/mandatory/Makefile", "NAME = cub3D\n");
        const QString path = game.filePath("maps/a.cub");
        Level level = studio.open("game/maps/a.cub", kHeader + kRows).level();
        const auto suggested = [&] {
            const auto [folder, build, start] = suggestedGameCommands(level, path);
            return QStringList{QDir(folder).dirName(), build, start}.join('|');
        };
        QCOMPARE(suggested(), "mandatory|make|./cub3D {map}");
        putImage(studio, "game/textures/n.xpm", {64, 64}, Qt::gray);
        QCOMPARE(suggested(), "game|make -C mandatory|./mandatory/cub3D {map}");
        storeGameCommands(path, suggestedGameCommands(level, path), makeTargetFor(level, path));
        level.game = "cub3d-bonus";
        QVERIFY(!storedGameCommands(path, makeTargetFor(level, path)));
        QCOMPARE(suggested(), "game|make -C bonus|./bonus/cub3D_bonus {map}");
    }

    void aProjectFileAmongTheMapsDoesNotHideTheMakefile()
    {
        Studio studio;
        QDir(studio.folder.path()).mkpath("game/maps");
        const Level level = studio.open("game/maps/a.cub", kHeader + kRows).level();
        studio.write("game/maps/raywright.toml", "format = 1\n");
        studio.write("game/Makefile", "NAME = cub3D\n");
        QCOMPARE(suggestedGameCommands(level, studio.folder.filePath("game/maps/a.cub")).build, "make");
    }

    void anotherProjectsMakefileIsNotSuggested()
    {
        for (const QString mark : {".git", "raywright.toml"}) {
            Studio studio;
            for (const char* name : {"42/cub3d", "42/minishell"})
                QDir(studio.folder.path()).mkpath(name);
            const Level level = studio.open("42/cub3d/a.cub", kHeader + kRows).level();
            studio.write("42/cub3d/" + mark, "format = 1\n");
            for (const char* makefile : {"42/minishell/Makefile", "42/Makefile"}) {
                studio.write(makefile, "NAME = minishell\n");
                QCOMPARE(suggestedGameCommands(level, studio.folder.filePath("42/cub3d/a.cub")).build, "");
            }
        }
    }
};

RAYWRIGHT_TEST(CubEditingTest)

} // namespace raywright

#include "cub_editing_test.moc"
