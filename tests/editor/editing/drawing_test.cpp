#include "tests/editor/editing/desk.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class DrawingTest : public QObject {
    Q_OBJECT

    static QStringList openFloor() { return {"1......", ".......", ".......", ".......", "......."}; }

private Q_SLOTS:
    void aFastDragLeavesNoGap()
    {
        Desk desk(openFloor());
        desk.drag({{1, 1}, {5, 3}});
        QCOMPARE(desk.shown(), picture({"1......", ".11....", "..111..", "....11.", "......."}));
        QCOMPARE(desk.document.history().count(), 1);
        QCOMPARE(desk.document.history().undoText(), "Paint");
    }

    void undoingAStrokeThatCrossesItselfLeavesNothing()
    {
        Desk desk(openFloor());
        desk.drag({{1, 2}, {5, 2}, {3, 0}, {3, 4}, {1, 2}});
        desk.document.undo();
        QCOMPARE(desk.shown(), picture(openFloor()));
        QVERIFY(!desk.document.isModified());
    }

    void paintingWhatIsThereIsNoStep()
    {
        Desk desk(openFloor());
        desk.click({0, 0});
        desk.click({-4, 9});
        QCOMPARE(desk.document.history().count(), 0);
    }

    void shiftClickDrawsFromTheLastPoint()
    {
        Desk desk(openFloor());
        desk.click({1, 3});
        desk.click({5, 3}, Qt::ShiftModifier);
        QCOMPARE(desk.shown(), picture({"1......", ".......", ".......", ".11111.", "......."}));
    }

    void aLargeBrushIsMirrored()
    {
        Desk desk(openFloor());
        desk.with({.brushSize = 2, .mirrorX = true, .mirrorY = true}).click({1, 0});
        QCOMPARE(desk.shown(), picture({"111.11.", ".11.11.", ".......", ".11.11.", ".11.11."}));
    }

    void theEraserClearsWallsAndSpritesButNotVoid()
    {
        Desk desk(QStringList{"1D* 1", "11111"});
        desk.use("eraser").drag({{0, 0}, {4, 0}});
        QCOMPARE(desk.shown(), picture({"... .", "11111"}));
        desk.use("brush").drag({{1, 1}, {2, 1}}, {}, Qt::RightButton);
        QCOMPARE(desk.shown(), picture({"... .", "1..11"}));
    }

    void aLineOfDiagonalWallsGoesCornerToCorner()
    {
        Level level = levelOf(openFloor());
        level.tiles.edit()[*findTile(level, '1')].shape = WallShape::Diagonal;
        Desk desk(level);
        desk.ink(U"1").use("line").drag({{2, 4}, {5, 2}});
        QCOMPARE(desk.shown(), picture({"1......", ".....1.", "....1..", "...1...", "..1...."}));
    }

    void voidIsPaintable()
    {
        Desk desk(QStringList{"111"});
        desk.ink(U" ").click({1, 0});
        QCOMPARE(desk.shown(), "1 1");
    }

    void fillStopsAtCorners()
    {
        Desk desk(QStringList{"..1..", ".1...", "1...2"});
        desk.use("fill").ink(U"2").click({0, 0});
        QCOMPARE(desk.shown(), picture({"221..", "21...", "1...2"}));
    }

    void fillStaysInTheSelection()
    {
        Desk desk(QStringList{"....1", "....."});
        desk.use("select").drag({{1, 0}, {2, 1}});
        desk.use("fill").click({1, 1});
        QCOMPARE(desk.shown(), picture({".11.1", ".11.."}));
    }

    void fillReachesAcrossALargeLevel()
    {
        Level level = levelOf({".1"});
        level.grid = Grid({700, 300}, *findTile(level, '.'));
        Desk desk(level);
        desk.use("fill").click({350, 150});
        QCOMPARE(tileCounts(desk.level())[*findTile(level, '1')], 700 * 300);
    }

    void replaceReachesEverywhere()
    {
        Desk desk(QStringList{"1.1.2"});
        desk.use("replace").ink(U"2").click({0, 0});
        QCOMPARE(desk.shown(), "2.2.2");
    }

    void aLineIsRedrawnAsItIsDragged()
    {
        Desk desk(openFloor());
        desk.use("line").drag({{1, 1}, {1, 4}, {5, 2}}, Qt::ShiftModifier);
        QCOMPARE(desk.shown(), picture({"1......", ".11111.", ".......", ".......", "......."}));
    }

    void rectangles()
    {
        Desk desk(openFloor());
        desk.use("rectangle").hold({{5, 4}, {2, 1}});
        QVERIFY(desk.tools.draggedArea()->size() == (Size{4, 4}));
        desk.tools.release();
        QCOMPARE(desk.shown(), picture({"1......", "..1111.", "..1..1.", "..1..1.", "..1111."}));
        desk.with({.fill = Fill::Solid}).drag({{0, 1}, {3, 2}});
        QCOMPARE(desk.shown(), picture({"1......", "111111.", "1111.1.", "..1..1.", "..1111."}));
    }

    void anEllipseHasNoDiagonalGap()
    {
        Desk desk(openFloor());
        desk.use("ellipse").drag({{0, 0}, {6, 4}});
        QCOMPARE(desk.shown(), picture({"111111.", "11...11", "1.....1", "11...11", ".11111."}));
    }

    void aMixUsesEachChosenTile()
    {
        Desk desk(QStringList{"123....", ".......", ".......", "......."});
        desk.use("rectangle").with({.fill = Fill::Solid}).ink(U"12").drag({{0, 0}, {6, 3}});
        QVERIFY(desk.shown().count('1') > 4 && desk.shown().count('2') > 4);
        QCOMPARE(desk.shown().count('1') + desk.shown().count('2'), 28);
    }

    void roomsThatOverlapMerge()
    {
        Desk desk(QStringList{"1111   ", "1..1   ", "1..1   ", "1111   ", "       "});
        desk.use("room").drag({{2, 1}, {6, 4}});
        QCOMPARE(desk.shown(), picture({"1111   ", "1..1111", "1.....1", "111...1", "  11111"}));
    }

    void roomsThatTouchShareAWallAndItsDoor()
    {
        Desk desk(QStringList{"111  2", "1.D   ", "111   "});
        desk.use("room").ink(U"2").drag({{2, 0}, {5, 2}});
        QCOMPARE(desk.shown(), picture({"111222", "1.D..2", "111222"}));
    }

    void roomsOnOpenFloorGetWallsAndStillMerge()
    {
        Desk desk(
            QStringList{"1........", ".........", ".........", ".........", ".........", ".........", "........."});
        desk.use("room").drag({{1, 1}, {4, 4}});
        desk.drag({{3, 2}, {7, 5}});
        QCOMPARE(desk.shown(),
                 picture({"1........", ".1111....", ".1..1111.", ".1.....1.", ".111...1.", "...11111.", "........."}));
    }

    void aRoomPastTheEdgeGrowsTheLevel()
    {
        Desk desk(QStringList{"111", "1*1", "111"});
        desk.document.setCamera(Viewpoint{.pose = {{1.5, 1.5}}});
        desk.use("room").drag({{0, 2}, {-5, -5}, {-2, 0}});
        QCOMPARE(desk.shown(), picture({"11111", "1.1*1", "11111"}));
        QCOMPARE(desk.document.camera().pose.position.x, 3.5);
        desk.document.undo();
        QCOMPARE(desk.document.camera().pose.position.x, 1.5);
    }

    void altClickPicks()
    {
        Desk desk(QStringList{"12*."});
        desk.click({1, 0}, Qt::AltModifier);
        desk.click({3, 0});
        QCOMPARE(desk.shown(), "12*2");
        desk.use("pick").click({2, 0});
        QCOMPARE(desk.tools.mapTool().id, "sprite");
    }

    void theGhostShowsWhatAClickWouldPaint()
    {
        Desk desk(QStringList{"..1..", "..1.."});
        QCOMPARE(desk.use("fill").tools.ghost({.at = {0.5, 0.5}}).cells.count(), 4);
        QCOMPARE(desk.use("brush").with({.mirrorX = true}).tools.ghost({.at = {0.5, 0.5}}).cells.count(), 2);
        QVERIFY(!desk.document.isModified());
    }

    void editingInThePreview()
    {
        Desk desk(QStringList{"@....12"});
        const auto clickOn = [&](const QString& tool, const Target& target) {
            desk.use(tool).tools.pressInPreview({.at = centreOf(target.cell), .target = target});
            desk.tools.release();
            return desk.shown();
        };
        const Target wall{.kind = Target::Kind::Wall, .cell = {5, 0}, .face = Face::West};
        desk.ink(U"2");
        QCOMPARE(clickOn("look", wall), "@....12");
        QCOMPARE(clickOn("paint-wall", {.cell = {2, 0}}), "@....12");
        QCOMPARE(clickOn("paint-wall", wall), "@....22");
        QCOMPARE(clickOn("build-wall", wall), "@...222");
        QCOMPARE(clickOn("remove-wall", wall), "@...2.2");
        QCOMPARE(clickOn("floor-sprite", {.cell = {2, 0}}), "@.*.2.2");
        QCOMPARE(clickOn("remove-wall", {.kind = Target::Kind::Sprite}), "@...2.2");
    }
};

RAYWRIGHT_TEST(DrawingTest)

} // namespace raywright

#include "drawing_test.moc"
