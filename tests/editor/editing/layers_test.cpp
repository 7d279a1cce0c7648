#include "editor/document/palette_import.h"
#include "editor/document/selection_edits.h"
#include "editor/document/stamp_library.h"
#include "editor/tools/sprite_gestures.h"
#include "engine/level/painting.h"
#include "tests/editor/editing/desk.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace raywright {

class LayersTest : public QObject {
    Q_OBJECT

    const QStringList m_twoRooms{"1111111", "1..1..1", "1..D.*1", "111111 "};

    static void pointInPreview(Desk& desk, const QString& tool, const std::vector<Target>& targets,
                               Qt::KeyboardModifiers modifiers = {})
    {
        desk.use(tool).tools.pressInPreview({.modifiers = modifiers, .target = targets.front()});
        for (const Target& target : targets)
            desk.tools.move({.target = target});
        desk.tools.release();
    }

    static void lock(Desk& desk, std::set<std::string> layers)
    {
        LayerChoice choice = desk.document.layers();
        choice.locked = std::move(layers);
        desk.document.setLayers(choice);
    }

private Q_SLOTS:
    void aLevelHasNoLayerUntilOneIsPainted()
    {
        Desk desk(m_twoRooms);
        desk.on("floors", {colourValue(1)}).use("eraser").drag({{1, 1}, {5, 2}});
        QCOMPARE(desk.document.history().count(), 0);
        desk.use("brush").drag({{4, 3}, {6, 3}});
        QCOMPARE(desk.layer("floors"), picture({"-------", "-------", "-------", "----11-"}));
        QCOMPARE(desk.shown(), picture(m_twoRooms));
        desk.document.undo();
        QVERIFY(desk.level().layers.empty());
        QCOMPARE(desk.document.layers().active.name, "floors");
    }

    void aFillStopsAtWallsAndDoors()
    {
        Desk desk(m_twoRooms);
        desk.on("ceilings", {colourValue(2)}).use("fill").click({1, 1});
        QCOMPARE(desk.layer("ceilings"), picture({"-------", "-22----", "-222---", "-------"}));
        desk.use("brush").click({5, 1});
        desk.on("ceilings", {colourValue(3)}).use("replace").click({1, 1});
        QCOMPARE(desk.layer("ceilings"), picture({"-------", "-33--3-", "-333---", "-------"}));
        desk.use("wand").click({4, 1});
        QCOMPARE(desk.selected(), picture({"-------", "----x--", "----xx-", "-------"}));
        QVERIFY(desk.document.selection().sprites.empty());
    }

    void aSelectionOnOneLayerLeavesTheOthers()
    {
        Desk desk({"1...", ".*..", "...."});
        desk.on("ceilings", {colourValue(5)}).click({0, 0});
        desk.on("floors", {colourValue(1)}).drag({{0, 0}, {1, 0}});
        desk.use("select").drag({{0, 0}, {1, 1}});
        desk.drag({{0, 0}, {2, 1}});
        QCOMPARE(desk.layer("floors"), picture({"----", "--11", "----"}));
        QCOMPARE(desk.layer("ceilings"), picture({"5---", "----", "----"}));
        QCOMPARE(desk.shown(), picture({"1...", ".*..", "...."}));

        const Clip copy = copyOfSelection(desk.document.state());
        desk.on("ceilings").document.editState("Paste", [&](const EditState& state) {
            return withClipPasted(state, copy, {0, 2});
        });
        QCOMPARE(desk.layer("ceilings"), picture({"5---", "----", "11--"}));
        desk.document.select(selectionOf(desk.document.state(), CellSet(desk.level().grid.area())));
        desk.document.editState("Delete", withSelectionDeleted);
        QCOMPARE(desk.layer("ceilings"), picture({"----", "----", "----"}));
        QCOMPARE(desk.layer("floors"), picture({"----", "--11", "----"}));
        QCOMPARE(desk.shown(), picture({"1...", ".*..", "...."}));
    }

    void aLockedLayerStaysWhileTheRestMoves()
    {
        Desk desk({"1...", "....", "...."});
        desk.on("floors", {colourValue(1)}).click({0, 0});
        desk.on("ceilings", {colourValue(2)}).click({0, 0});
        lock(desk, {"floors"});
        desk.on("floors", {colourValue(3)}).click({2, 2});
        QCOMPARE(desk.document.history().count(), 2);
        desk.on("").use("select").click({0, 0});
        desk.drag({{0, 0}, {-1, 1}});
        QCOMPARE(desk.layer("floors"), picture({"-1---", "-----", "-----"}));
        QCOMPARE(desk.layer("ceilings"), picture({"-----", "2----", "-----"}));
    }

    void aRoomGetsTheChosenFloorAndCeiling()
    {
        Desk desk({"    ", "    ", "    "});
        desk.on("floors", {colourValue(1)}).on("").use("room").drag({{0, 0}, {2, 2}});
        QCOMPARE(desk.layer("floors"), picture({"----", "-1--", "----"}));
        desk.drag({{2, 1}}, {}, Qt::RightButton);
        QCOMPARE(desk.layer("floors"), picture({"----", "-11-", "----"}));
        QVERIFY(!findLayer(desk.level(), "ceilings"));
        const QString room = desk.shown();
        desk.on("ceilings", {colourValue(2)}).drag({{1, 0}, {3, 2}});
        QCOMPARE(desk.layer("ceilings"), picture({"-22-", "-22-", "-22-"}));
        QCOMPARE(desk.shown(), room);
    }

    void aStampBringsItsLayersToAnotherLevel()
    {
        Desk from(QStringList{"1.."});
        from.on("floors", {colourValue(7)}).click({2, 0});
        from.on("floors", {colourValue(4)}).click({1, 0});
        const QTemporaryDir folder;
        StampLibrary stamps(folder.path());
        from.use("select").drag({{0, 0}, {1, 0}});
        QVERIFY(!stamps.keep("floor alone", copyOfSelection(from.document.state())));
        from.on("");
        QVERIFY(!stamps.keep("whole", copyOfSelection(from.document.state())));

        Desk desk(QStringList{"....", "...."});
        desk.tools.setStamp(*stamps.load("whole"));
        desk.use("stamp").click({1, 0});
        desk.tools.setStamp(*stamps.load("floor alone"));
        desk.click({3, 1});
        QCOMPARE(desk.shown(), picture({"1...", "...."}));
        QCOMPARE(desk.layer("floors"), picture({"-4--", "---4"}));
        QCOMPARE(findLayer(desk.level(), "floors")->values->size(), 2);

        const Level before = desk.level();
        desk.document.edit("Add", [](Level level) {
            ensureLayer(level, {"traps", "data"});
            return level;
        });
        desk.on("traps").click({1, 1});
        QCOMPARE(desk.level().layers[0], before.layers[0]);
    }

    void aClickOnACeilingPaintsThatCeiling()
    {
        using Kind = Target::Kind;
        Desk desk(QStringList{"1.."});
        desk.on("floors", {colourValue(3)});
        pointInPreview(desk, "paint-wall", {{Kind::Ceiling, {1, 0}}, {Kind::Wall, {0, 0}}, {Kind::Floor, {2, 0}}});
        QCOMPARE(desk.layer("ceilings"), picture({"-3-"}));
        QVERIFY(!findLayer(desk.level(), "floors"));

        desk.on("").ink(U"1");
        pointInPreview(desk, "paint-wall", {{Kind::Floor, {2, 0}}});
        QCOMPARE(surfaceAt(desk.level(), Plane::Floor, {2, 0}), desk.level().tileAt({0, 0}).texture);
        QCOMPARE(desk.shown(), picture({"1.."}));

        pointInPreview(desk, "paint-wall", {{Kind::Ceiling, {1, 0}}}, Qt::AltModifier);
        QCOMPARE(desk.document.layers().active.name, "ceilings");
        QVERIFY(desk.document.values().front().isSameAs(colourValue(3)));
        pointInPreview(desk, "remove-wall", {{Kind::Ceiling, {1, 0}}});
        QCOMPARE(desk.layer("ceilings"), picture({"---"}));
    }

    void aLayerThatWouldCoverTheMapStartsHidden()
    {
        const std::array one{LayerValue{std::int64_t{1}}};
        const Level sparse = withLayerPainted(levelOf({"1..."}), {"traps", "data"}, CellSet(Cell{1, 0}), one);
        const Desk desk(withLayerPainted(sparse, {"decor", "data"}, CellSet(sparse.grid.area()), one));
        QCOMPARE(desk.document.layers().showingOf({"traps", "data"}), Showing::Full);
        QCOMPARE(desk.document.layers().showingOf({"decor", "data"}), Showing::Hidden);
    }

    void aFileWithOneGridIsOfferedNoOthers()
    {
        Workspace workspace;
        Document& document = workspace.add(levelOf({"1."}), {.format = findFormat("cub")});
        QCOMPARE(document.layers().listed.size(), 1);
        addToPalette(document, {{"moss", Surface::ofColour(7), PaletteRole::Floor}});
        QVERIFY(document.level().layers.empty());
        QCOMPARE(document.level().tiles->back().floor, Surface::ofColour(7));
    }

    void mirrorPaintingPlacesAndDeletesSprites()
    {
        Desk desk({"*....", ".....", "....."});
        desk.with({.mirrorX = true, .mirrorY = true}).use("sprite").click({1, 0});
        desk.click({2, 1});
        QCOMPARE(desk.shown(), picture({"**.*.", "..*..", ".*.*."}));
        QCOMPARE(desk.level().sprites->size(), 6);
        QCOMPARE(desk.level().sprites->at(2).angle, 180);
        desk.drag({{3, 2}}, {}, Qt::RightButton);
        QCOMPARE(desk.shown(), picture({"*....", "..*..", "....."}));
    }

    void aSpriteIsTurnedByItsHandle()
    {
        Desk desk({"...", ".*.", "..."});
        desk.use("select-sprites").click({1, 1});
        desk.tools.pressOnMap({.at = handleOf(desk.level().sprites->front(), Pointer().pixel)});
        desk.tools.move({.at = {1.5, 2.9}});
        desk.tools.release();
        QCOMPARE(desk.level().sprites->front().angle, 90);
        QCOMPARE(desk.shown(), picture({"...", ".*.", "..."}));
    }

    void aCopyOfADoorHasItsOwnNameAndAWallHasNoKey()
    {
        Desk desk(withCellChanged(levelOf({"D.1"}), {0, 0}, [](Zone& zone) { zone.name = "vault"; }));
        desk.use("select").click({0, 0});
        desk.document.editState("Duplicate", [](const EditState& state) {
            return withClipPasted(state, copyOfSelection(state), {1, 0});
        });
        desk.use("brush").ink(U"1").click({0, 0});
        QCOMPARE(desk.level().zones->size(), 1);
        QCOMPARE(desk.level().zones->front().name, "vault-2");
    }

    void aCellsPropertiesGoWithItAndAreErasedWithIt()
    {
        Desk desk(withCellChanged(levelOf({"D.."}), {0, 0}, [](Zone& zone) { zone.key = "gold"; }));
        desk.use("select").click({0, 0});
        desk.drag({{0, 0}, {2, 0}});
        QVERIFY(findCellZone(desk.level(), {2, 0}));
        desk.use("eraser").click({2, 0});
        QVERIFY(desk.level().zones->empty());
    }

    void aCellsPropertiesGiveWayToAnothersAndToACrop()
    {
        const Level one = withCellChanged(levelOf({"D.D"}), {2, 0}, [](Zone& zone) { zone.key = "iron"; });
        Desk desk(withCellChanged(one, {0, 0}, [](Zone& zone) { zone.key = "gold"; }));
        desk.use("select").click({0, 0});
        desk.drag({{0, 0}, {2, 0}});
        QCOMPARE(desk.level().zones->size(), 1);
        QCOMPARE(desk.level().zones->front().key, "gold");
        QVERIFY(reframed(desk.level(), {0, 0, 2, 1}).zones->empty());
    }

    void lockedWallsKeepTheirCellsProperties()
    {
        Desk desk(withCellChanged(levelOf({"D.."}), {0, 0}, [](Zone& zone) { zone.key = "gold"; }));
        lock(desk, {""});
        desk.use("eraser").click({0, 0});
        desk.use("select").click({0, 0});
        desk.drag({{0, 0}, {2, 0}});
        QCOMPARE(desk.document.history().count(), 0);
        QVERIFY(!desk.document.locksAllow(painted(desk.level(), CellSet(Cell{1, 0}), kVoid)));
    }

    void aSelectionForgetsWhatItTookWithAnotherLayerOrLock()
    {
        const auto nudge = [](const EditState& state) { return withSelectionMoved(state, {1, 0}); };
        Desk desk(QStringList{"1...."});
        desk.on("floors", {colourValue(1)}).click({0, 0});
        desk.on("").use("select").click({0, 0});
        lock(desk, {"floors"});
        desk.drag({{0, 0}, {1, 0}});
        lock(desk, {});
        desk.document.editState("Nudge", nudge);
        QCOMPARE(desk.layer("floors"), picture({"1----"}));

        desk.document.editState("Nudge", nudge);
        desk.on("floors").document.undo();
        desk.document.editState("Nudge", nudge);
        QCOMPARE(desk.shown(), picture({"..1.."}));
    }

    void aLayerThatIsNotThereYetMovesNothing()
    {
        Desk desk(QStringList{".  ", "..."});
        desk.on("floors", {colourValue(1)}).click({0, 0});
        desk.on("ceilings").use("select").click({1, 0});
        QVERIFY(copyOfSelection(desk.document.state()).level.layers.empty());
        desk.drag({{1, 0}, {2, 0}});
        QCOMPARE(desk.document.history().count(), 1);
    }

    void aSecondLayerOfFloorsIsPastedBesideTheFirst()
    {
        const CellSet cell(Cell{0, 0});
        Level from = withLayerPainted(levelOf({"."}), {"ground", "floors"}, cell, std::array{colourValue(1)});
        from = withLayerPainted(from, {"moss", "floors"}, cell, std::array{colourValue(2)});
        const Desk desk(
            withClipPasted({.level = levelOf({".."}), .layers = {.mayAdd = true}}, clipOf(from), {1, 0}).level);
        QCOMPARE(desk.layer("ground"), picture({"-1"}));
        QCOMPARE(desk.layer("moss"), picture({"-2"}));
    }

    void aPictureThatIsReachedByAnotherPathIsNotAddedAgain()
    {
        const auto floored = [](const char* path, const char* folder) {
            const LayerValue value{.surface = {.kind = Surface::Kind::Image, .path = path, .folder = folder}};
            return withLayerPainted(levelOf({".."}), {"floors", "floors"}, CellSet(Cell{0, 0}), std::array{value});
        };
        const Clip stamp = clipOf(floored("../game/moss.png", "/stamps"));
        QCOMPARE(withClipPasted({floored("moss.png", "/game")}, stamp, {1, 0}).level.layers[0].values->size(), 2);
    }

    void whatIsInHandFollowsItsLayerThroughUndo()
    {
        const LayerValue seven{std::int64_t{7}};
        Level level = levelOf({".."});
        ensureValue(ensureLayer(level, {"traps", "data"}), {std::int64_t{1}});
        Desk desk(level);
        desk.on("traps", {seven}).click({0, 0});
        lock(desk, {"traps"});
        desk.document.edit("Rename", [](Level renamed) {
            renamed.layers[0].name = "pits";
            return renamed;
        });
        for (const std::string name : {"pits", "traps"}) {
            QCOMPARE(desk.document.layers().active.name, name);
            QVERIFY(desk.document.layers().locked == std::set{name});
            QVERIFY(desk.document.values().front().isSameAs(seven));
            desk.document.undo();
        }
        QVERIFY(desk.document.values().front().isSameAs({std::int64_t{1}}));
    }

    void aFillGoesOnPastWhatIsNear()
    {
        Desk desk(QStringList{QString(150, '.') + "1."});
        desk.on("floors", {colourValue(1)}).use("fill").click({0, 0});
        QCOMPARE(desk.layer("floors"), picture({QString(150, '1') + "--"}));
    }

    void aHandleTooSmallToBeDrawnIsNotThere()
    {
        const EditState state{levelOf({"*...."}), {.sprites = {0}}};
        for (const double pixel : {0.125, 0.15})
            QCOMPARE(
                handleUnder(state, {.at = handleOf(state.level.sprites->front(), pixel), .pixel = pixel}).has_value(),
                pixel == 0.125);
    }

    void aLayerWithNoNameIsRefused()
    {
        QVERIFY(!readMap("format = 2\ngrid = ['1']\n[layers.'']\ngrid = ['a']\nvalues = { a = 1 }\n", "/a.level"));
        QVERIFY(!readMap(QByteArray("{'grid': [[1]], 'cell_layers': [{'name': '', 'values': [null], 'grid': [[0]]}]}")
                             .replace('\'', '"'),
                         "/a.json"));
    }
};

RAYWRIGHT_TEST(LayersTest)

} // namespace raywright

#include "layers_test.moc"
