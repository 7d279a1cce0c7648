#include "app/panels/palette_list.h"
#include "app/panels/step_summary.h"
#include "engine/level/palette.h"
#include "engine/level/shelf.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace raywright {

/// The palette, the list of layers, and the menus of the right button.
class PaletteTest : public QObject {
    Q_OBJECT

    static QByteArray levelWithSoldier(const QByteArray& colour)
    {
        return kHallLevel
               + "sprites = [{ type = 'soldier', x = 4.5, y = 1.5 }]\n[sprite-types]\nsoldier = { texture = '" + colour
               + "' }\n";
    }

    /// Runs the item that starts with the text, in the menu that opens next.
    static void chooseInMenu(Studio& studio, const QString& text, const QString& answer = {})
    {
        QTimer::singleShot(0, &studio.window, [&studio, text, answer] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            const QList<QAction*> actions = menu->actions();
            const auto found = std::ranges::find_if(
                actions, [&](const QAction* action) { return plainTitle(action->text()).startsWith(text); });
            menu->close();
            QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(text));
            if (!answer.isEmpty())
                studio.answer(answer);
            (*found)->trigger();
        });
    }

    static void usePaletteMenu(Studio& studio, const QString& text, const QString& answer = {})
    {
        chooseInMenu(studio, text, answer);
        Q_EMIT studio.field<PaletteList>("Tiles")->customContextMenuRequested({});
    }

    static QString symbolsOf(const Level& level)
    {
        QString symbols;
        for (const Tile& tile : *level.tiles)
            symbols += QChar(tile.symbol);
        return symbols.trimmed();
    }

    static QByteArray levelWithTiles()
    {
        return "format = 1\ngrid = ['1123', '1..3']\n[tiles]\n'.' = { kind = 'floor' }\n1 = { kind = 'wall' }\n2 = { "
               "kind = 'wall' }\n"
               "3 = { kind = 'wall' }\nx = { kind = 'wall', id = 12 }\n',' = { kind = 'floor' }\n";
    }

private Q_SLOTS:
    void oneKeySwitchesLayerAndThePaletteFollows()
    {
        Studio studio;
        const Document& document = studio.open("a.level", kHallLevel);
        const QImage before = studio.frame();
        studio.type(Qt::Key_G);
        QCOMPARE(studio.field<PaletteList>("Tiles")->item(1)->text(), "Carpet");
        studio.type(Qt::Key_2);
        studio.click({3, 2});
        QCOMPARE(surfaceAt(document.level(), Plane::Floor, {3, 2}), Surface::ofBuiltin("carpet"));
        QVERIFY(studio.frame() != before);
        QCOMPARE(summaryOfStep(document.history().levelBefore(0), document.level()), "Floors: Carpet at 3, 2");
        studio.type(Qt::Key_G);
        QVERIFY(document.layers().active.isWalls());
    }

    void theListOfLayersAddsLocksAndRenames()
    {
        Studio studio;
        studio.open("a.cub", kHallCub);
        QVERIFY(!studio.field<QTabBar>("Layers"));
        const Document& document = studio.open("a.level", kHallLevel);
        studio.answer("Add");
        studio.field<QToolButton>("Add a layer")->click();
        studio.click({4, 1});
        QCOMPARE(findLayer(document.level(), "data")->valueAt({4, 1}), PropertyValue(std::int64_t{1}));

        studio.onDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("traps");
            dialog.accept();
        });
        studio.shell.actions["layer-rename"]->trigger();
        QCOMPARE(studio.field<QTabBar>("Layers")->tabText(3), "traps");
        studio.field<QToolButton>("Lock traps")->click();
        studio.click({5, 1});
        QCOMPARE(findLayer(document.level(), "traps")->cells.at({5, 1}), kVoid);
    }

    void aBadgeIsTheKeyThatChoosesIt()
    {
        Studio studio;
        const Document& document = studio.open("a.level", levelWithTiles());
        const auto chosenAfter = [&](const QKeySequence& keys) {
            studio.type(keys);
            return QChar(document.level().tile(document.ink().tiles.front()).symbol);
        };
        QCOMPARE(chosenAfter({Qt::Key_1, Qt::Key_2}), 'x');
        QCOMPARE(chosenAfter(Qt::Key_3), '3');
        QCOMPARE(chosenAfter(Qt::Key_0), '.');
        QCOMPARE(chosenAfter(Qt::Key_0), ',');
    }

    void thePalettesMenuEditsItsTiles()
    {
        Studio studio;
        Document& document = studio.open("a.level", levelWithTiles());
        const auto choose = [&](std::u32string_view symbols) {
            std::vector<TileIndex> tiles;
            for (const char32_t symbol : symbols)
                tiles.push_back(*findTile(document.level(), symbol));
            document.chooseTiles(tiles);
        };
        choose(U"3");
        usePaletteMenu(studio, "Move to the Start");
        usePaletteMenu(studio, "Duplicate");
        QCOMPARE(symbolsOf(document.level()), "34.12x,");
        usePaletteMenu(studio, "Remove All Unused (3)");
        QCOMPARE(symbolsOf(document.level()), "3.12");
        QCOMPARE(studio.shown(), picture({"1123", "1..3"}));

        choose(U"12");
        usePaletteMenu(studio, "Select All Uses");
        QCOMPARE(document.selection().cells.count(), 4);
        usePaletteMenu(studio, "Remove", "Remove");
        QCOMPARE(symbolsOf(document.level()), "3.");
        QCOMPARE(document.ink().tiles, std::vector{*findTile(document.level(), '3')});
        QCOMPARE(studio.shown(), picture({"3333", "3..3"}));
    }

    void aMenuClosesWhenTheLevelChangesUnderIt()
    {
        Studio studio;
        Document& document = studio.open("a.level", levelWithTiles());
        int closed = 0;
        const auto changeSoon = [&] {
            QTimer::singleShot(0, &studio.window, [&] {
                QWidget* menu = QApplication::activePopupWidget();
                document.edit("Remove", [](const Level& level) { return withoutItems(level, {}, std::array{1}); });
                closed += int(menu->isHidden());
                menu->close();
            });
        };
        changeSoon();
        Q_EMIT studio.field<PaletteList>("Tiles")->customContextMenuRequested({});
        changeSoon();
        QTest::keyClick(&studio.shell.map, Qt::Key_Menu);
        QCOMPARE(closed, 2);
    }

    void commandsLeaveLockedWalls()
    {
        Studio studio;
        QVERIFY(!studio.shell.actions["layer-next"]->isEnabled());
        const Document& document = studio.open("a.level", levelWithTiles());
        studio.field<QToolButton>("Lock Walls")->click();
        studio.shell.actions["close-border"]->trigger();
        usePaletteMenu(studio, "Remove", "Remove");
        studio.type(QKeySequence::SelectAll);
        studio.answer("Generate");
        studio.shell.actions["generate"]->trigger();
        QCOMPARE(studio.dialogs, 2);
        QVERIFY(!document.isModified());
    }

    void twoPicturesCannotBeGivenOneValue()
    {
        Studio studio;
        const QByteArray floors =
            "[layers.floors]\ngrid = ['ab']\n"
            "values = { a = { value = 1, image = '#ff0000' }, b = { value = 2, image = '#00ff00' } }\n";
        const Document& document =
            studio.open("a.level", QByteArray(kHallLevel).replace("format = 1", "format = 2") + floors);
        studio.type(Qt::Key_G);
        auto* field = studio.field<QLineEdit>("Value");
        QVERIFY(field);
        for (const QString typed : {"2", "0", "3"}) {
            QVERIFY(!document.isModified());
            field->setFocus();
            field->selectAll();
            QTest::keyClicks(field, typed);
            QTest::keyClick(field, Qt::Key_Return);
        }
        QCOMPARE(document.level().layers[0].valueAt({0, 0}), PropertyValue(std::int64_t{3}));
    }

    void theMapsMenuGivesADoorItsOwnProperties()
    {
        Studio studio;
        const Document& document = studio.open("a.level", "format = 1\ngrid = ['11111', '1.D.1', '11111']\n");
        chooseInMenu(studio, "Properties of This Cell");
        QTest::mouseClick(&studio.shell.map, Qt::RightButton, Qt::ControlModifier, studio.at({2.5, 1.5}));
        QTest::keyClicks(studio.field<QLineEdit>("Key"), "gold");
        QCOMPARE(document.level().zones->at(findCellZone(document.level(), {2, 1}).value()).key, "gold");
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(studio.shown(), picture({"11111", "1.D.1", "11111"}));
    }

    void pastingATypeThatDiffersAsks()
    {
        Studio studio;
        studio.open("a.level", levelWithSoldier("#ff0000")).select({.sprites = {0}});
        studio.shell.actions["copy"]->trigger();
        const Document& document = studio.open("b.level", levelWithSoldier("#0000ff"));
        const auto typeAfter = [&](const QString& answer) {
            studio.answer(answer);
            studio.shell.actions["paste"]->trigger();
            return document.level().sprites->back().type + std::to_string(document.level().sprites->size());
        };
        QCOMPARE(typeAfter("Cancel"), "soldier1");
        QCOMPARE(typeAfter("Use This Level’s"), "soldier2");
        QCOMPARE(typeAfter("Add Their Own, with New Names"), "soldier-23");
        QCOMPARE(studio.dialogs, 3);
    }

    void aStampsGhostAndPrintedSymbolsShowOnTheMap()
    {
        Studio studio;
        studio.open("a.level", kHallLevel);
        const auto colourAt = [&](Vec2 point) {
            return studio.shell.map.grab().toImage().pixelColor(studio.at(point));
        };
        Level stamp = levelOf({"1"});
        stamp.tiles.edit()[stamp.grid.at({})].texture = Surface::ofColour(0x00ff00);
        studio.shell.tools.setStamp(clipOf(stamp));
        studio.type(Qt::Key_M);
        studio.moveTo({5.5, 1.5});
        QVERIFY(colourAt({5.5, 1.5}).green() > colourAt({5.5, 1.5}).red() + 100);

        const QImage plain = studio.shell.map.grab().toImage();
        studio.shell.actions["cell-symbols"]->trigger();
        QVERIFY(studio.shell.map.grab().toImage() != plain);
    }

    void aStepSaysWhatAndWhere()
    {
        const Level before = levelOf({"1...", ".*.@"});
        Level after = before;
        after.grid.fill({1, 0, 4, 1}, after.grid.at({}));
        QCOMPARE(summaryOfStep(before, after), "Wall 1, 3 cells from 1, 0");
        after = before;
        after.sprites = {};
        QCOMPARE(summaryOfStep(before, after), "orb at 1, 1");
        after = before;
        after.player->angle = 90;
        QCOMPARE(summaryOfStep(before, after), "at 3, 1, facing 90°");
    }
};

RAYWRIGHT_TEST(PaletteTest)

} // namespace raywright

#include "palette_test.moc"
