#include "editor/document/edit_steps.h"
#include "engine/level/number_layers.h"
#include "engine/level/shelf.h"
#include "engine/level/storeys.h"
#include "engine/world/relief.h"
#include "tests/editor/editing/desk.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

namespace raywright {

class HeightsTest : public QObject {
    Q_OBJECT

    using Kind = Target::Kind;

    static Level outdoors(const QStringList& rows)
    {
        Level level = levelOf(rows);
        level.sky = Surface::ofBuiltin("day");
        return level;
    }

    static Relief reliefOf(const Desk& desk) { return {desk.level(), gameOf(desk.level())}; }

    /// A run of its own.
    static void wheel(Desk& desk, const Target& target, int notches, Qt::KeyboardModifiers modifiers = {})
    {
        for (int i = 0; i < std::abs(notches); ++i)
            desk.tools.turnWheel(Pointer{.target = target}, notches > 0 ? 120 : -120, modifiers);
        desk.tools.endWheelRun();
    }

    static QString row(const Desk& desk, int y, double (Relief::*heightAt)(Cell) const = &Relief::floorAt)
    {
        QStringList heights;
        for (int x = 0; x < desk.level().grid.width(); ++x)
            heights << QString::number((reliefOf(desk).*heightAt)({x, y}));
        return heights.join(' ');
    }

    static void clickInPreview(Desk& desk, const QString& tool, const Target& target, double height,
                               Qt::KeyboardModifiers modifiers = {})
    {
        desk.use(tool).tools.pressInPreview({.modifiers = modifiers, .target = target, .height = height});
        desk.tools.release();
    }

    static Level withStorey(const Level& level, int storey, Cell cell, char32_t symbol)
    {
        return withStoreyPainted(level, storey, CellSet(cell), std::array{findTile(level, symbol).value()});
    }

private Q_SLOTS:
    void aRunOfTheWheelKeepsItsTargetAndIsOneStep()
    {
        Desk desk(outdoors({"..."}));
        desk.tools.turnWheel(Pointer{.target = Target{Kind::Floor, {1, 0}}}, 120, {});
        desk.tools.turnWheel(Pointer{.target = Target{Kind::Floor, {2, 0}}}, 60, {});
        desk.tools.turnWheel(std::nullopt, 60, {});
        desk.tools.turnWheel(std::nullopt, 120, Qt::ShiftModifier);
        QCOMPARE(row(desk, 0), "0 0.28125 0");
        QCOMPARE(desk.document.history().count(), 1);
        desk.tools.endWheelRun();
        wheel(desk, {Kind::Floor, {2, 0}}, -1);
        QCOMPARE(row(desk, 0), "0 0.28125 -0.125");
        QCOMPARE(desk.document.history().count(), 2);
    }

    void heightsThatAreTakenBackLeaveNothing()
    {
        Desk desk(outdoors({"1.."}));
        const Level before = desk.level();
        for (const Target& target : {Target{Kind::Floor, {1, 0}}, Target{Kind::Wall, {0, 0}}}) {
            for (int i = 0; i < 4; ++i)
                wheel(desk, target, 1);
            QVERIFY(desk.level() != before);
            QVERIFY(desk.level().tiles->size() <= before.tiles->size() + 1);
            QVERIFY(desk.level().layers.empty() || desk.level().layers[0].values->size() == 2);
            wheel(desk, target, -4);
            QVERIFY(desk.level() == before);
        }
    }

    void wallsShareVariantsAndASelectionRisesTogether()
    {
        Level level = outdoors({"1111", "...."});
        level.tiles.edit()[level.grid.at({0, 0})].name = "Brick";
        Desk desk(level);
        wheel(desk, {Kind::Wall, {0, 0}}, 1);
        wheel(desk, {Kind::Wall, {1, 0}}, 2);
        desk.document.select({.cells = CellSet(Area{0, 0, 3, 2})});
        wheel(desk, {Kind::Wall, {2, 0}}, 1);
        QCOMPARE(row(desk, 0, &Relief::wallTopAt), "1.25 1.375 1.125 1");
        wheel(desk, {Kind::Wall, {3, 0}}, 2);
        QCOMPARE(desk.level().grid.at({3, 0}), desk.level().grid.at({0, 0}));
        QCOMPARE(desk.level().tileAt({0, 0}).name, "Brick, 1.25 high");
        QCOMPARE(desk.level().tiles->size(), level.tiles->size() + 3);
        wheel(desk, {Kind::Floor, {0, 1}}, 2);
        QCOMPARE(row(desk, 1), "0.25 0.25 0.25 0");
    }

    void aPaintedWallKeepsItsHeightAndARemovedOneLeavesNoHole()
    {
        Desk desk(outdoors({".1.2"}));
        desk.document.select({.cells = CellSet(desk.level().grid.area())});
        wheel(desk, {Kind::Floor, {0, 0}}, 2);
        desk.document.select({});
        wheel(desk, {Kind::Wall, {1, 0}}, 8);
        clickInPreview(desk.ink(U"2"), "paint-wall", {Kind::Wall, {1, 0}, Face::West}, 0.5);
        QCOMPARE(desk.level().tileAt({1, 0}).name, "Wall 2, 2 high");
        clickInPreview(desk, "remove-wall", {Kind::Wall, {1, 0}, Face::West}, 0.5);
        QCOMPARE(row(desk, 0), "0.25 0.25 0.25 0");
    }

    void aFenceRidesOnItsFloor()
    {
        Level level = outdoors({".1."});
        level.tiles.edit()[level.grid.at({1, 0})].shape = WallShape::Thin;
        Desk desk(level);
        wheel(desk, {Kind::Floor, {1, 0}}, 4);
        QCOMPARE(reliefOf(desk).wallTopAt({1, 0}), 1.5);
    }

    void aCeilingGivesWayAndTheUserIsTold()
    {
        Desk desk(levelOf({"1..1.1"}));
        const QSignalSpy reports(&desk.tools, &ToolDriver::reported);
        wheel(desk, {Kind::Wall, {0, 0}, Face::East}, 4);
        QCOMPARE(row(desk, 0, &Relief::ceilingAt), "1.5 1.5 1.5 1.5 1 1");
        QVERIFY(reports.last()[0].toString().contains("ceiling rose"));
        wheel(desk, {Kind::Floor, {4, 0}}, 2);
        QCOMPARE(reports.last()[0].toString(), "Floor: 0.25");
        wheel(desk, {Kind::Floor, {4, 0}}, 6);
        QCOMPARE(reliefOf(desk).ceilingAt({4, 0}), 1.75);
        QVERIFY(reports.last()[0].toString().contains("ceiling rose"));
    }

    void aDragOnTheMapRaisesAndEscapeDropsIt()
    {
        Desk desk(outdoors({"..", "..", ".."}));
        desk.use("raise").hold({{0, 2}, {1, 1}});
        QCOMPARE(row(desk, 2), "0.375 0");
        desk.tools.cancel();
        QVERIFY(desk.level().layers.empty());
    }

    void locksAndGamesWithoutHeightsRefuse()
    {
        Desk desk(outdoors({"1.."}));
        const Level before = desk.level();
        const QSignalSpy refusals(&desk.tools, &ToolDriver::refused);
        LayerChoice choice = desk.document.layers();
        choice.locked = {"", "floor-heights"};
        desk.document.setLayers(choice);
        wheel(desk, {Kind::Wall, {0, 0}}, 1);
        wheel(desk, {Kind::Floor, {1, 0}}, 1);
        QCOMPARE(refusals.count(), 2);
        QVERIFY(desk.level() == before);
        desk.use("raise").document.edit({}, [](Level level) {
            level.game = "lodev";
            return level;
        });
        QCOMPARE(desk.tools.mapTool().id, "brush");
    }

    void aRampMakesEvenStairs()
    {
        Desk desk(outdoors({".....", ".....", ".....", ".....", "....."}));
        desk.document.select({.cells = CellSet(Area{4, 0, 5, 5})});
        wheel(desk, {Kind::Floor, {4, 0}}, 8);
        const QSignalSpy reports(&desk.tools, &ToolDriver::reported);
        desk.use("ramp").drag({{0, 0}, {4, 0}});
        QCOMPARE(row(desk, 0), "0 0.25 0.5 0.75 1");
        QCOMPARE(reports.last()[0].toString(), "4 steps of 0.25");
        // Wider than long.
        desk.drag({{2, 1}, {4, 4}});
        QCOMPARE(row(desk, 3), "0 0 0 0.5 1");
        QVERIFY(reports.last()[0].toString().contains("Too high"));
        desk.document.select({.cells = CellSet(Area{1, 2, 4, 4})});
        desk.drag({{4, 2}, {0, 2}});
        QCOMPARE(row(desk, 3), row(desk, 0));
        QCOMPARE(row(desk, 4), "0 0 0 0.5 1");
    }

    void storeysAreBuiltPaintedPickedAndRemovedInThePreview()
    {
        Desk desk(outdoors({"1.2"}));
        desk.ink(U"1");
        clickInPreview(desk, "build-wall", {Kind::Wall, {0, 0}}, 1);
        wheel(desk, {Kind::Wall, {0, 0}, Face::East, 0, 1}, 1);
        const Target second{Kind::Wall, {0, 0}, Face::East, 0, 2};
        clickInPreview(desk, "build-wall", second, 2.5);
        QCOMPARE(reliefOf(desk).storeyAt(2, {1, 0}), desk.level().grid.at({0, 0}));
        clickInPreview(desk.ink(U"2"), "paint-wall", second, 2.5);
        clickInPreview(desk.ink(U"1"), "paint-wall", second, 2.5, Qt::AltModifier);
        QCOMPARE(desk.document.ink().tiles.front(), desk.level().grid.at({2, 0}));
        clickInPreview(desk, "remove-wall", second, 2.5);
        QCOMPARE(reliefOf(desk).storeyAt(2, {0, 0}), kVoid);
        QCOMPARE(desk.shown(), picture({"1.2"}));
    }

    void storeysFollowThePalette()
    {
        Desk desk(withStorey(outdoors({"1.2"}), 1, {1, 0}, '2'));
        const std::array wall{int(desk.level().grid.at({2, 0}))};
        const TileIndex other = desk.level().grid.at({0, 0});
        desk.document.edit({}, [&](Level level) {
            std::swap(level.tiles.edit()[wall[0]].symbol, level.tiles.edit()[other].symbol);
            level.tiles.edit()[wall[0]].symbol = U'é';
            return level;
        });
        QCOMPARE(reliefOf(desk).storeyAt(1, {1, 0}), wall[0]);
        QCOMPARE(useCounts(desk.level(), {})[wall[0]], 2);
        QCOMPARE(storeyCounts(withUsesReplaced(desk.level(), {}, wall, other))[other], 1);
        QCOMPARE(withoutItems(desk.level(), {}, wall).layers[0].cells.at({1, 0}), kVoid);
    }

    void heightsAndStoreysArePastedIntoAnotherLevel()
    {
        Level source = withStorey(outdoors({"1.2"}), 2, {1, 0}, '2');
        source.tiles.edit()[source.grid.at({2, 0})].height = 3;
        source = withHeights(source, Plane::Floor, CellSet(Cell{1, 0}), [](Cell) { return 0.5; });
        Level target = outdoors({"1.2", "..."});
        ensureLayer(target, {"ground", "floor-heights"});
        Desk desk(target);
        desk.document.editState({}, [&](const EditState& state) {
            return withClipPasted(state, clipOf(source, CellSet(Cell{1, 0}), {}), {0, 1});
        });
        QCOMPARE(row(desk, 1), "0.5 0 0");
        QCOMPARE(reliefOf(desk).storeyCount(), 2);
        QCOMPARE(desk.level().tile(reliefOf(desk).storeyAt(2, {0, 1})).height, 3);
    }

    void tooManyCellsAreRefusedAndALargeRoomRisesOnlyNearby()
    {
        QStringList rows(300, "1" + QString(299, '.'));
        Desk desk(levelOf(rows));
        const QSignalSpy refusals(&desk.tools, &ToolDriver::refused);
        const QSignalSpy reports(&desk.tools, &ToolDriver::reported);
        desk.document.select({.cells = CellSet(desk.level().grid.area())});
        wheel(desk, {Kind::Floor, {5, 5}}, 1);
        QCOMPARE(refusals.count(), 1);
        QVERIFY(desk.level().layers.empty());
        // Only the walls among them count.
        wheel(desk, {Kind::Wall, {0, 0}, Face::East}, 1);
        QCOMPARE(reliefOf(desk).wallTopAt({0, 299}), 1.125);
        QCOMPARE(reliefOf(desk).ceilingAt({33, 32}), 1.125);
        QCOMPARE(reliefOf(desk).ceilingAt({34, 0}), 1);
        const Level before = desk.level();
        desk.use("ramp").drag({{1, 0}, {299, 299}});
        QVERIFY(reports.last()[0].toString().startsWith("That is"));
        QVERIFY(desk.level() == before);
    }

    void aRampIsMadeOnceForEachEndCell()
    {
        Desk desk(outdoors({"...."}));
        wheel(desk, {Kind::Floor, {3, 0}}, 3);
        desk.use("ramp").hold({{0, 0}, {3, 0}});
        const Grid first = desk.level().layers[0].cells;
        desk.tools.move({.at = {3.7, 0.2}});
        QVERIFY(desk.level().layers[0].cells.isSameAs(first));
    }

    void anIndoorDoorTakesItsCeilingUp()
    {
        Level level = levelOf({".1."});
        level.tiles.edit()[level.grid.at({1, 0})].kind = TileKind::Door;
        Desk desk(level);
        wheel(desk, {Kind::Wall, {1, 0}, Face::West}, 2);
        QCOMPARE(reliefOf(desk).wallTopAt({1, 0}), 1.25);
        wheel(desk, {Kind::Wall, {1, 0}, Face::West}, -3);
        wheel(desk, {Kind::Wall, {1, 0}, Face::West}, 5);
        QCOMPARE(reliefOf(desk).wallTopAt({1, 0}), 1.5);
    }

    void theHintForATowerKnowsOfTheSky()
    {
        for (const bool hasSky : {false, true}) {
            Level level = hasSky ? outdoors({"1."}) : levelOf({"1."});
            level.ceiling = Surface::ofColour(1);
            Desk desk(level);
            const QSignalSpy reports(&desk.tools, &ToolDriver::reported);
            wheel(desk, {Kind::Wall, {0, 0}, Face::East}, 1);
            QVERIFY(reports.last()[0].toString().contains(hasSky ? "paint Sky" : "give the level a sky"));
        }
    }

    void aWallInAPitMayEndBelowZero()
    {
        Desk desk(withHeights(outdoors({"1."}), Plane::Floor, CellSet(Cell{0, 0}), [](Cell) { return -2.0; }));
        wheel(desk, {Kind::Wall, {0, 0}}, -12);
        QCOMPARE(desk.level().tileAt({0, 0}).height, -0.5);
    }

    void aVariantGoesWithItsLastCellUnlessItIsInHand()
    {
        Desk desk(outdoors({"111", "..."}));
        const std::size_t count = desk.level().tiles->size();
        for (int x = 0; x < 3; ++x)
            wheel(desk, {Kind::Wall, {x, 0}}, x + 1);
        desk.ink(U"1").use("brush").click({0, 0});
        QCOMPARE(desk.level().tiles->size(), count + 2);
        QVERIFY(!makeStep(desk.document, "erase 1 0"));
        QCOMPARE(desk.level().tiles->size(), count + 1);
        QCOMPARE(reliefOf(desk).wallTopAt({2, 0}), 1.375);
        desk.document.chooseTiles({desk.level().grid.at({2, 0})});
        QVERIFY(!makeStep(desk.document, "erase 2 0"));
        QCOMPARE(desk.level().tiles->size(), count + 1);
    }

    void aLayerIsPastedOnlyWhereItsValuesSuit()
    {
        const auto takers = [](const std::string& role, const PropertyValue& value) {
            const Level level = withLayerPainted({.grid = Grid({1, 1})}, {"copied", role}, CellSet(Cell{}),
                                                 std::array{LayerValue{value}});
            QStringList roles;
            for (const char* other : {"floor-heights", "ceiling-heights", "light", "storey", "data"}) {
                if (clipOfLayer(clipOf(level), {other, other}))
                    roles << other;
            }
            return roles.join(' ');
        };
        QCOMPARE(takers("data", std::int64_t{100}), "data");
        QCOMPARE(takers("data", std::int64_t{2}), "floor-heights ceiling-heights data");
        QCOMPARE(takers("floor-heights", 0.5), "floor-heights ceiling-heights data");
    }

    void theWallInHandForAStoreyFollowsThePalette()
    {
        Desk desk(outdoors({"1.2"}));
        const TileIndex wall = desk.level().grid.at({2, 0});
        QVERIFY(!makeStep(desk.document, "set storey 0 0 1"));
        const LayerName storey{"storey-1", "storey"};
        desk.document.chooseValues(storey.name, {storeyValueOf(desk.level(), nullptr, wall)});
        desk.document.edit({}, [&](Level level) {
            level.tiles.edit()[wall].symbol = 'B';
            level.tiles.edit()[wall].id = 77;
            return level;
        });
        desk.document.chooseLayer(storey);
        desk.use("brush").click({1, 0});
        QCOMPARE(reliefOf(desk).storeyAt(1, {1, 0}), wall);
        desk.document.edit({}, [&](Level level) {
            level.tiles.edit()[wall].kind = TileKind::Floor;
            return level;
        });
        QCOMPARE(desk.level().layers[0].cells.at({1, 0}), kVoid);
        QVERIFY(tileOfStoreyValue(desk.level(), desk.document.values().front().value) != kVoid);
    }

    void eachLayerHasAPaletteThatSuitsIt()
    {
        Level level = outdoors({"1.2"});
        QVERIFY(offeredValues(level, layerOfPlane(level, Plane::Ceiling), true).front().isSky());
        QCOMPARE(offeredValues(level, {"light", "light"}, true).front().number(), 0);
        const LayerValue wall = offeredValues(level, {"storey", "storey"}, true).front();
        QCOMPARE(level.tile(tileOfStoreyValue(level, wall.value)).kind, TileKind::Wall);
        level.game = "lodev";
        QVERIFY(!offeredValues(level, layerOfPlane(level, Plane::Ceiling), true).front().isSky());
    }
};

RAYWRIGHT_TEST(HeightsTest)

} // namespace raywright

#include "heights_test.moc"
