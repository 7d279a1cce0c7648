#include "app/dialogs/layer_dialogs.h"
#include "app/panels/palette_panel.h"
#include "app/panels/panel_tabs.h"
#include "editor/document/edit_steps.h"
#include "editor/tools/tool_driver.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/world/relief.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QSlider>
#include <QWheelEvent>

namespace raywright {

class RaisingTest : public QObject {
    Q_OBJECT

    static constexpr Cell kWallAhead{7, 2};

    static void turnWheel(QWidget& view, QPoint at, Qt::KeyboardModifiers modifiers = {})
    {
        QWheelEvent notch(at, view.mapToGlobal(at), {}, {0, 120}, Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &notch);
    }

    static Relief reliefIn(const Studio& studio) { return {studio.shell.level(), gameOf(studio.shell.level())}; }

    static void inspect(Studio& studio, Cell cell)
    {
        studio.shell.document().chooseTiles({studio.shell.level().grid.at(cell)});
        studio.shell.panels.setCurrentIndex(0);
    }

private Q_SLOTS:
    void theWheelRaisesOnTheMapAndZoomsWithControl()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        const Cell cell{4, 1};
        studio.shell.tools.setTool(*findTool("raise"));
        turnWheel(studio.shell.map, studio.at(centreOf(cell)));
        QCOMPARE(reliefIn(studio).floorAt(cell), 0.125);
        const QPoint corner = studio.at({0, 0});
        turnWheel(studio.shell.map, studio.at(centreOf(cell)), Qt::ControlModifier);
        QCOMPARE(reliefIn(studio).floorAt(cell), 0.125);
        QTRY_VERIFY(studio.at({0, 0}) != corner);
    }

    void theWheelWalksInThePreviewAndRaisesWithControl()
    {
        Studio studio;
        const Document& document = studio.open("hall.level", kHallLevel);
        QVERIFY(!studio.frame().isNull());
        const QPoint middle = studio.preview().rect().center();
        turnWheel(studio.preview(), middle, Qt::ControlModifier);
        turnWheel(studio.preview(), middle, Qt::ControlModifier);
        QCOMPARE(reliefIn(studio).wallTopAt(kWallAhead), 1.25);
        turnWheel(studio.preview(), middle);
        QTRY_VERIFY(document.camera().pose.position.x > 1.5);
        QCOMPARE(document.history().count(), 1);
    }

    void aDragInThePreviewRaisesAsOneStep()
    {
        Studio studio;
        const Document& document = studio.open("hall.level", kHallLevel);
        studio.shell.tools.setTool(*findTool("raise-face"));
        QVERIFY(!studio.frame().isNull());
        const QPoint middle = studio.preview().rect().center();
        QTest::mousePress(&studio.preview(), Qt::LeftButton, {}, middle);
        QTest::mouseMove(&studio.preview(), middle - QPoint(0, 30));
        const double halfway = reliefIn(studio).wallTopAt(kWallAhead);
        QTest::mouseMove(&studio.preview(), middle - QPoint(0, 60));
        QTest::mouseRelease(&studio.preview(), Qt::LeftButton, {}, middle - QPoint(0, 60));
        QVERIFY(halfway > 1 && reliefIn(studio).wallTopAt(kWallAhead) > halfway);
        QCOMPARE(document.history().count(), 1);
    }

    void aVariantsNameFollowsItsHeight()
    {
        Studio studio;
        Document& document = studio.open("hall.level", kHallLevel);
        document.edit({}, [](Level level) {
            Tile& tile = level.tiles.edit()[level.grid.at(kWallAhead)];
            tile.name = "Stone, 2.5 high";
            tile.height = 2.5;
            return level;
        });
        inspect(studio, kWallAhead);
        studio.field<QSlider>("Height")->setValue(12);
        QCOMPARE(document.level().tileAt(kWallAhead).name, "Stone, 3 high");
        QVERIFY(Studio::push(studio.window, "Use the Usual Height"));
        QCOMPARE(document.level().tileAt(kWallAhead).name, "Stone");
    }

    void aWallWithBlocksDoesNotBecomeAFloor()
    {
        Studio studio;
        Document& document = studio.open("hall.level", kHallLevel);
        QVERIFY(!makeStep(document, "set storey 3 2 2"));
        for (const Cell cell : {kWallAhead, Cell{0, 0}}) {
            inspect(studio, cell);
            auto* kind = studio.field<QComboBox>("Kind");
            kind->setCurrentIndex(0);
            Q_EMIT kind->activated(0);
        }
        QCOMPARE(document.level().tileAt(kWallAhead).kind, TileKind::Wall);
        QCOMPARE(document.level().tileAt({0, 0}).kind, TileKind::Floor);
    }

    void theFormHoldsAnyLiftThatTheWheelGives()
    {
        Studio studio;
        Document& document = studio.open("hall.level", kHallLevel);
        QVERIFY(!makeStep(document, "sprite add barrel 3.5 2.5"));
        document.select({.sprites = {0}});
        studio.shell.tools.turnWheel(Pointer{.target = Target{.kind = Target::Kind::Sprite, .sprite = 0}}, 120 * 999,
                                     {});
        studio.shell.panels.setCurrentIndex(0);
        QTRY_VERIFY(studio.field<QDoubleSpinBox>("Lift"));
        QCOMPARE(studio.field<QDoubleSpinBox>("Lift")->value(), kMaxHeight);
    }

    void aLayerTakesOnlyARoleThatItsValuesSuit()
    {
        for (const std::int64_t number : {3, 100}) {
            Studio studio;
            Document& document = studio.open("hall.level", kHallLevel);
            document.edit({}, [&](const Level& level) {
                return withLayerPainted(level, {"own", "data"}, CellSet(Cell{2, 2}), std::array{LayerValue{number}});
            });
            document.chooseLayer({"own", "data"});
            studio.onDialog([](QDialog& dialog) {
                auto* role = dialog.findChild<QComboBox*>();
                role->setCurrentIndex(role->findData("floor-heights"));
                dialog.done(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            });
            askToRenameLayer(&studio.window, document);
            QCOMPARE(document.level().layers[0].role, number == 3 ? "floor-heights" : "data");
        }
    }

    void formsOfferWhatTheGameDrawsAndTheFileHolds()
    {
        Studio studio;
        Document& document = studio.open("hall.cub", kHallCub);
        const auto shownFor = [&](const std::string& game) {
            document.edit({}, [&](Level level) {
                level.game = game;
                return level;
            });
            inspect(studio, {0, 0});
            const QString height = studio.field<QWidget>("Height") ? "Height" : "";
            return height + (document.layers().offers.sky ? "Sky" : "")
                   + (document.layers().offers.animation ? "Frames" : "");
        };
        QCOMPARE(shownFor("cub3d"), "");
        QCOMPARE(shownFor("cub3d-bonus"), "SkyFrames");
        QCOMPARE(shownFor("raywright"), "SkyFrames");
    }
};

RAYWRIGHT_TEST(RaisingTest)

} // namespace raywright

#include "raising_test.moc"
