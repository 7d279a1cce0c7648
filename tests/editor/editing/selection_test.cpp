#include "editor/document/clipboard.h"
#include "editor/document/stamp_library.h"
#include "tests/editor/editing/desk.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace raywright {

class SelectionTest : public QObject {
    Q_OBJECT

    static void paste(Desk& desk, const QMimeData& data, Cell corner)
    {
        desk.document.editState("Paste", [&](const EditState& state) {
            return withClipPasted(state, clipFrom(data, state.level).value(), corner);
        });
    }

private Q_SLOTS:
    void boxesAddAndSubtract()
    {
        Desk desk(QStringList{".....", ".....", "....."});
        desk.use("select").drag({{0, 0}, {2, 1}});
        desk.drag({{2, 1}, {9, 9}}, Qt::ShiftModifier);
        desk.click({2, 1}, Qt::ControlModifier);
        QCOMPARE(desk.selected(), picture({"xxx--", "xx-xx", "--xxx"}));
        QVERIFY(!desk.document.isModified());
    }

    void wandAndSameTile()
    {
        Desk desk(QStringList{"11.1", ".1.."});
        desk.use("wand").click({0, 0});
        QCOMPARE(desk.selected(), picture({"xx--", "-x--"}));
        desk.use("select-same").click({3, 0});
        QCOMPARE(desk.selected(), picture({"xx-x", "-x--"}));
    }

    void wallsSpritesAndThePlayerMoveTogether()
    {
        Desk desk(QStringList{"1*@....", "......."});
        desk.use("select").drag({{0, 0}, {2, 1}});
        desk.drag({{0, 0}, {3, 0}});
        QCOMPARE(desk.shown(), picture({"...1*@.", "......."}));
        QCOMPARE(desk.selected(), picture({"---xxx-", "---xxx-"}));
    }

    void aBookmarkGoesWithItsCellAndIsNeverDeleted()
    {
        Level level = levelOf({"1......"});
        level.bookmarks = {{"in", {{{1.5, 0.5}, 0}}}, {"out", {{{6.5, 0.5}, 0}}}};
        EditState state{level, selectionOf({level}, CellSet(Area{0, 0, 2, 1}))};
        state = withSelectionMirrored(withSelectionMoved(state, {3, 0}), Axis::X);
        for (const Level& result : {state.level, withSelectionCut(state).level}) {
            QCOMPARE(result.bookmarks.at(0).viewpoint.pose, (Pose{{3.5, 0.5}, 180}));
            QCOMPARE(result.bookmarks.at(1), level.bookmarks[1]);
        }
    }

    void aFlipOfASymmetricalLevelIsAStep()
    {
        Desk desk(QStringList{"1..1"});
        desk.document.edit("Flip", [](const Level& level) { return mirrored(level, Axis::X); });
        QVERIFY(desk.document.isModified());
        desk.document.undo();
        QVERIFY(!desk.document.isModified());
    }

    void whatASelectionCoveredComesBack()
    {
        Desk desk(QStringList{"1.2.."});
        desk.use("select").click({0, 0});
        desk.drag({{0, 0}, {2, 0}});
        QCOMPARE(desk.shown(), "..1..");
        desk.drag({{2, 0}, {4, 0}});
        QCOMPARE(desk.shown(), "..2.1");
    }

    void aRoomMovedThroughVoidLeavesVoidAndGrowsTheLevel()
    {
        Desk desk(QStringList{"111 ", "1.1 ", "111 "});
        desk.use("select").drag({{0, 0}, {2, 2}});
        desk.drag({{1, 1}, {3, 1}});
        QCOMPARE(desk.shown(), picture({"  111", "  1.1", "  111"}));
    }

    void flipsAndTurns()
    {
        Desk desk(QStringList{".....", ".12*.", "....."});
        desk.use("select").drag({{1, 1}, {3, 1}});
        desk.document.editState("Flip", [](const EditState& state) { return withSelectionMirrored(state, Axis::X); });
        QCOMPARE(desk.shown(), picture({".....", ".*21.", "....."}));
        QCOMPARE(desk.level().sprites->front().angle, 180);
        const auto turn = [&] {
            desk.document.editState("Turn",
                                    [](const EditState& state) { return withSelectionTurned(state, Turn::Clockwise); });
        };
        turn();
        QCOMPARE(desk.shown(), picture({"..*..", "..2..", "..1.."}));
        turn();
        turn();
        turn();
        QCOMPARE(desk.shown(), picture({".....", ".*21.", "....."}));
    }

    void deletingSparesThePlayer()
    {
        Desk desk(QStringList{".1*@."});
        desk.use("select").drag({{1, 0}, {3, 0}});
        desk.document.editState("Delete", withSelectionDeleted);
        QCOMPARE(desk.shown(), "...@.");
    }

    void copyingBetweenLevelsBringsTheTilesOnce()
    {
        Level source = levelOf({"17*"});
        source.tiles.edit()[*findTile(source, '1')].texture = Surface::ofBuiltin("marble");
        source.spriteTypes.edit().front().texture = Surface::ofBuiltin("key");
        const auto data = mimeDataOf(clipOf(source));
        // As another running editor would receive it.
        QMimeData foreign;
        foreign.setData(data->formats().front(), data->data(data->formats().front()));

        Desk desk(QStringList{"1......"});
        paste(desk, *data, {1, 0});
        paste(desk, foreign, {4, 0});
        QCOMPARE(desk.shown(), "127*27*");
        QCOMPARE(desk.level().tileAt({1, 0}).texture.path, "marble");
        QCOMPARE(desk.level().spriteTypes->size(), 2U);
        QCOMPARE(desk.level().sprites->back().type, "orb-2");
    }

    void rowsPasteToAndFromATextEditor_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("symbols") << "1.2\n.1\n";
        QTest::newRow("a .cub's, with CRLF and blank lines") << "\r\n1N2\r\n01\r\n\r\n";
        QTest::newRow("a C array's") << "{\n  {1,0,2},\n  {0, 1},\n};";
        QTest::newRow("a spreadsheet's") << "1\t0\t2\n0\t1";
    }

    void rowsPasteToAndFromATextEditor()
    {
        QFETCH(QString, text);
        QMimeData data;
        data.setText(text);
        Desk desk(QStringList{"111", "222"});
        paste(desk, data, {0, 0});
        QCOMPARE(desk.shown(), picture({"1.2", ".12"}));
        QCOMPARE(mimeDataOf(copyOfSelection(desk.document.state()))->text(), "1.2\n.1 \n");
    }

    void aStampIsKeptUnderAnyName()
    {
        const QTemporaryDir folder;
        StampLibrary stamps(folder.filePath("stamps"));
        const QString name = "../tür & <b>";
        QVERIFY(!stamps.keep(name, clipOf(levelOf({"1*1"}))));
        QCOMPARE(stamps.names(), QStringList{name});

        Desk desk(QStringList{"......."});
        desk.tools.setStamp(*stamps.load(name));
        desk.use("stamp").click({1, 0});
        desk.click({5, 0});
        QCOMPARE(desk.shown(), "1*1.1*1");
        stamps.remove(name);
        QVERIFY(stamps.names().isEmpty());
    }

    void spritesArePlacedDraggedAndDeleted()
    {
        Desk desk(QStringList{"....."});
        desk.use("sprite").click({1, 0});
        desk.drag({{1, 0}, {3, 0}});
        QCOMPARE(desk.shown(), "...*.");
        desk.drag({{3, 0}}, {}, Qt::RightButton);
        QCOMPARE(desk.shown(), ".....");
    }

    void spritesSnap_data()
    {
        QTest::addColumn<int>("snap");
        QTest::addColumn<bool>("control");
        QTest::addColumn<double>("x");
        QTest::newRow("cell") << int(Snap::Cell) << false << 1.5;
        QTest::newRow("half") << int(Snap::Half) << false << 1.0;
        QTest::newRow("quarter") << int(Snap::Quarter) << false << 1.25;
        QTest::newRow("nothing") << int(Snap::Off) << false << 1.21;
        QTest::newRow("Ctrl frees it") << int(Snap::Cell) << true << 1.21;
        QTest::newRow("Ctrl snaps it") << int(Snap::Off) << true << 1.5;
    }

    void spritesSnap()
    {
        QFETCH(int, snap);
        QFETCH(bool, control);
        Desk desk(QStringList{"..."});
        desk.use("sprite")
            .with({.snap = Snap(snap)})
            .tools.pressOnMap({.at = {1.2134, 0.5}, .modifiers = control ? Qt::ControlModifier : Qt::NoModifier});
        QTEST(desk.level().sprites->front().position.x, "x");
    }

    void manySpritesAreDraggedAtOnce()
    {
        Desk desk(QStringList{".*1*.*", "......"});
        desk.use("select-sprites").drag({{0, 0}, {5, 1}});
        desk.click({5, 0}, Qt::ControlModifier);
        desk.drag({{1, 0}, {1, 1}});
        QCOMPARE(desk.shown(), picture({"..1..*", ".*.*.."}));
    }

    void thePlayerIsDraggedAndTurnedWithAnyTool()
    {
        Desk desk(QStringList{"@....", "....1"});
        desk.use("fill").drag({{0, 0}, {2, 1}});
        QCOMPARE(desk.shown(), picture({".....", "..@.1"}));
        desk.tools.pressOnMap({.at = markerShape(*desk.level().player, Pointer().pixel).handle});
        desk.tools.move({.at = {2.6, -3}, .modifiers = Qt::ShiftModifier});
        desk.tools.release();
        QCOMPARE(desk.level().player->angle, 270);
    }

    void draggingTheCameraIsNoEdit()
    {
        Desk desk(QStringList{"@....1"});
        desk.document.setCamera(Viewpoint{.pose = {{3.5, 0.5}, 90}});
        desk.drag({{3, 0}, {4, 0}});
        QCOMPARE(desk.document.camera().pose.position.x, 4.5);
        QVERIFY(!desk.document.isModified());
    }
};

RAYWRIGHT_TEST(SelectionTest)

} // namespace raywright

#include "selection_test.moc"
