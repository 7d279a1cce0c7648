#include "app/panels/panel_tabs.h"
#include "app/panels/problems_panel.h"
#include "engine/generate/generator.h"
#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/generated_level.h"
#include "tests/support/test_registry.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTabBar>

namespace raywright {

class ProblemsTest : public QObject {
    Q_OBJECT

    static QString counts(const Studio& studio)
    {
        return studio.window.findChild<QAbstractButton*>("problem-counts")->text();
    }

    static QColor colourAt(const Studio& studio, Vec2 point)
    {
        return studio.shell.map.grab().toImage().pixelColor(studio.at(point));
    }

private Q_SLOTS:
    void aHoleIsMarkedVisitedAndMendedInOneStep()
    {
        Studio studio;
        Document& document = studio.open("hall.level", kHallLevel);
        QTRY_COMPARE(counts(studio), "No problems");
        const QString sound = studio.shown();
        studio.press({5.5, 0.5}, Qt::RightButton);
        studio.release({5.5, 0.5}, Qt::RightButton);
        QTRY_COMPARE(counts(studio), "1 error, 0 warnings");
        const QColor marked = colourAt(studio, {5.2, 0.2});
        QVERIFY(marked.red() > marked.green() + 50);

        QVERIFY(Studio::push(studio.window, counts(studio)));
        auto* list = studio.field<QListWidget>("Problems");
        QTRY_COMPARE(list->count(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {40, 10});
        QCOMPARE(document.camera().pose, (Pose{{5.5, 3.5}, 270}));

        QVERIFY(Studio::push(*list, "Close the gap"));
        QCOMPARE(studio.shown(), sound);
        QCOMPARE(document.history().count(), 2);
        QTRY_COMPARE(counts(studio), "No problems");
        document.undo();
        QTRY_COMPARE(counts(studio), "1 error, 0 warnings");
    }

    void aBrokenCubOpensOnItsProblemsAndIsMendedByKeys()
    {
        Studio studio;
        studio.open("hall.cub", QByteArray(kHallCub).replace("1000001", "1000N00"));
        QTRY_COMPARE(counts(studio), "3 errors, 0 warnings");
        QVERIFY(qobject_cast<ProblemsPanel*>(studio.shell.panels.currentWidget()));
        const QTabBar* tabs = studio.shell.panels.tabBar();
        QVERIFY(tabs->tabRect(tabs->count() - 1).right() < studio.shell.panels.width());
        studio.type(QKeySequence("Ctrl+."));
        QTRY_COMPARE(counts(studio), "2 errors, 0 warnings");
        studio.type(Qt::Key_F8);
        studio.type(QKeySequence("Ctrl+."));
        QTRY_COMPARE(counts(studio), "1 error, 0 warnings");
    }

    void aMendIsNeverMadeFromAnOldReport()
    {
        Workspace workspace;
        LiveChecks checks(workspace, nullptr);
        Document& document = workspace.add(levelOf({"1111", "1@..", "1111"}));
        QTRY_VERIFY(checks.isUpToDate());
        document.edit({}, [](const Level&) { return levelOf({"11111", "1@..1", "11111"}); });
        checks.mend(0);
        QCOMPARE(pictureOf(document.level()), picture({"11111", "1@..1", "11111"}));
    }

    void theRulesFollowTheFormatThatWouldBeSaved()
    {
        Studio studio;
        Document& document = studio.shell.files.create("sysprog21");
        document.edit({}, [](const Level& level) {
            return generatedLevel(*findGenerator("maze"), {22, 22}, 1, level);
        });
        QTRY_COMPARE(counts(studio), "No problems");
        QVERIFY(studio.shell.files.saveTo(document, {studio.folder.filePath("a.level"), &ownFormat()}));
        QTRY_COMPARE(counts(studio), "0 errors, 1 warning");
    }

    void aLargeLevelIsCheckedOnceAfterAPause()
    {
        Workspace workspace;
        LiveChecks checks(workspace, nullptr);
        Document& document = workspace.add(generatedLevel(*findGenerator("maze"), {515, 515}, 1));
        int reports = 0;
        connect(&checks, &LiveChecks::reported, this, [&] { ++reports; });
        for (const int y : {1, 101, 201}) {
            document.edit({}, [y](Level level) {
                level.grid.set({0, y}, kVoid);
                return level;
            });
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY_WITH_TIMEOUT(checks.isUpToDate(), 30'000);
        QCOMPARE(reports, 1);
        QCOMPARE(countOf(checks.report().findings, Severity::Error), 3);
    }

    void eachOverlayTintsTheMapUntilItIsTurnedOff()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        const Vec2 ahead{5.1, 2.1};
        const QColor plain = colourAt(studio, ahead);
        for (QAction* overlay :
             studio.shell.actions.list({"overlay-reachable", "overlay-distance", "overlay-visible"})) {
            overlay->trigger();
            QTRY_VERIFY(colourAt(studio, ahead) != plain);
            overlay->trigger();
            QCOMPARE(colourAt(studio, ahead), plain);
        }
    }

    void theGeneratorMakesANewLevelOrFillsTheSelection()
    {
        Studio studio;
        const auto generate = [&] {
            studio.onDialog([&](QDialog& dialog) {
                studio.field<QComboBox>("Kind", &dialog)->setCurrentText("Cave");
                studio.field<QSpinBox>("Seed", &dialog)->setValue(12);
                Studio::push(dialog, "Generate");
            });
            studio.shell.actions["generate"]->trigger();
        };
        generate();
        const Level cave = generatedLevel(*findGenerator("cave"), kUsualGeneratedSize, 12);
        QVERIFY(studio.shell.level() == cave);
        QCOMPARE(studio.shell.document().fileName(), "cave-12.level");

        studio.shell.document().select({.cells = CellSet(Area{4, 4, 20, 16})});
        generate();
        QCOMPARE(studio.shell.workspace.count(), 1);
        QVERIFY(studio.shell.level() != cave);
        studio.shell.document().undo();
        QVERIFY(studio.shell.level() == cave);
    }

    void theGeneratorUsesTheOpenPaletteAndSaysWhatFits()
    {
        Studio studio;
        Level own = newLevel();
        own.fog = Fog{0x102030};
        const TileIndex wall = addTile(own, {.kind = TileKind::Wall, .name = "Hedge"});
        studio.shell.workspace.add(own).chooseTiles({wall});
        studio.onDialog([&](QDialog& dialog) {
            QVERIFY(!studio.field<QSpinBox>("Rooms", &dialog) && !studio.field<QComboBox>("Door", &dialog));
            studio.field<QComboBox>("Kind", &dialog)->setCurrentText("Rooms and corridors");
            auto* game = studio.field<QComboBox>("Game", &dialog);
            game->setCurrentIndex(game->findData("lodev"));
            QCOMPARE(studio.field<QComboBox>("Palette", &dialog)->currentText(), "The game's own");
            QVERIFY(!studio.field<QComboBox>("Door", &dialog));
            game->setCurrentIndex(game->findData("raywright"));
            QCOMPARE(studio.field<QComboBox>("Wall", &dialog)->currentText(), "Hedge");
            studio.field<QComboBox>("Door", &dialog)->setCurrentText("No doors");
            studio.field<QSpinBox>("Shortest side of a room", &dialog)->setValue(13);
            QCOMPARE(studio.field<QSpinBox>("Longest side of a room", &dialog)->value(), 13);
            studio.field<QSpinBox>("Rooms", &dialog)->setValue(5);
            QTRY_VERIFY(std::ranges::any_of(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text().contains("only 2 of the 5");
            }));
            Studio::push(dialog, "Generate");
        });
        studio.shell.actions["generate"]->trigger();
        const Level& made = studio.shell.level();
        QCOMPARE(made.grid.size(), kUsualGeneratedSize);
        QVERIFY(made.tiles == own.tiles && made.fog == own.fog);
        QCOMPARE(made.grid.at({0, 0}), wall);
        QCOMPARE(tileCounts(made)[*firstTileOfKind(made, TileKind::Door)], 0);
    }
};

RAYWRIGHT_TEST(ProblemsTest)

} // namespace raywright

#include "problems_test.moc"
