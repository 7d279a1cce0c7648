#include "engine/level/cell_bits.h"
#include "engine/level/new_level.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "engine/level/reshape.h"
#include "engine/level/shapes.h"
#include "engine/level/shelf.h"
#include "engine/level/tile_tally.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

#include <random>

namespace raywright {

class ReshapeTest : public QObject {
    Q_OBJECT

    static Area anyArea()
    {
        return Area::of({*rc::gen::inRange(-3, 9), *rc::gen::inRange(-3, 9)},
                        {*rc::gen::inRange(1, 14), *rc::gen::inRange(1, 14)});
    }

private Q_SLOTS:
    void reframingGrowsAndCrops()
    {
        const Level level = levelOf({"*1@"});
        QCOMPARE(pictureOf(reframed(level, {-1, -1, 3, 1})), picture({"    ", " *1@"}));
        const Level cropped = reframed(level, {1, 0, 3, 1});
        QCOMPARE(pictureOf(cropped), "1@");
        QVERIFY(cropped.sprites->empty());
    }

    void movedPositionsStayShort()
    {
        Level level = levelOf({"...*"});
        level.sprites.edit().front().position.x = 3.3;
        QVERIFY(reframed(level, {1, 0, 4, 1}).sprites->front().position.x == 2.3);
    }

    void flipsAndTurnsTakeThePlayersAngleAlong()
    {
        const Level level = levelOf({"@.1", "2.."});
        QCOMPARE(pictureOf(mirrored(level, Axis::Y)), picture({"2..", "@.1"}));
        QCOMPARE(mirrored(level, Axis::X).player->angle, 180);
        QCOMPARE(pictureOf(turned(level, Turn::Clockwise)), picture({"2@", "..", ".1"}));
        QCOMPARE(turned(level, Turn::Anticlockwise).player->angle, 270);
        QVERIFY(turned(turned(level, Turn::Clockwise), Turn::Anticlockwise) == level);
    }

    void contentIsWhatIsNotVoid() { QVERIFY(contentArea(levelOf({"    ", " 1  ", "  . "})) == (Area{1, 1, 3, 3})); }

    void closingTheBorder()
    {
        const Level level = levelOf({"     ", " ....", "  1  "});
        QCOMPARE(pictureOf(withClosedBorder(level, *findTile(level, '1'))), picture({"11111", "1...1", "11111"}));
    }

    void largeLevelsTurnAndCloseCellForCell()
    {
        std::mt19937 random(1);
        for (const Size size : {Size{1, 1}, {64, 2}, {65, 63}, {3, 130}, {128, 70}}) {
            Level level = levelOf({".1"});
            level.grid = Grid(size);
            forEachCell(level.grid.area(), [&](Cell cell) {
                level.grid.set(cell, std::array{0, 0, 0, 0, 1, 2}[random() % 6]);
            });
            Grid right({size.height, size.width});
            Grid closed = level.grid;
            forEachCell(level.grid.area(), [&](Cell cell) {
                right.set({size.height - 1 - cell.y, cell.x}, level.grid.at(cell));
                const bool isInner = level.grid.area().grown(-1).contains(cell);
                forEachCell(Area::between(cell, cell).grown(int(isInner)), [&](Cell near) {
                    if (level.tileAt(cell).isWalkable() && (!isInner || level.grid.at(near) == kVoid))
                        closed.set(near, 2);
                });
            });
            QVERIFY(turned(level, Turn::Clockwise).grid == right);
            QVERIFY(turned({.grid = right}, Turn::Anticlockwise).grid == level.grid);
            QVERIFY(withClosedBorder(level, 2).grid == closed);
        }
    }

    void aFringeIsWhatThickeningAdds()
    {
        std::mt19937 random(1);
        for (const int width : {1, 62, 63, 64, 126, 200}) {
            std::vector<CellSet::Run> runs{{0, -5, -4}, {9, width - 6, width - 5}};
            for (int i = 0; i < 12; ++i) {
                const int left = int(random() % width) - 5;
                runs.push_back(
                    {int(random() % 10), left, std::min(left + 1 + int(random() % (i < 2 ? 150 : 4)), width - 5)});
            }
            const CellSet cells(runs);
            const CellSet fringe = cells.thickened(3).without(cells);
            QVERIFY(CellBits(cells, cells.bounds()).cells() == cells);
            QVERIFY(CellBits(cells, cells.bounds().grown(1)).fringe().cells() == fringe);
            QVERIFY(CellBits(cells, cells.bounds()).fringe().cells() == fringe.clipped(cells.bounds()));
        }
    }

    void removingATileKeepsTheOthersInPlace()
    {
        const Level level = levelOf({"1.2.3"});
        const std::vector<int> doomed{*findTile(level, '1')};
        const Level after = withoutItems(withUsesReplaced(level, {}, doomed, *findTile(level, '3')), {}, doomed);
        QCOMPARE(pictureOf(after), "3.2.3");
        QCOMPARE(after.tileAt({2, 0}).id, 2);
    }

    void aNewLevelIsClosedAndHasAPlayer()
    {
        const Level level = newLevel();
        QVERIFY(withClosedBorder(level, 2) == level);
        QVERIFY(level.tileAt(cellAt(level.player->position)).isWalkable());
    }

    void setsOfRunsAgreeWithSetsOfCells()
    {
        QVERIFY(rc::check([] {
            const CellSet a = ellipseCells(anyArea(), Fill::Outline).united(CellSet(anyArea()));
            const CellSet b =
                lineCells(anyArea().corner(), anyArea().corner()).united(boxCells(anyArea(), Fill::Outline));
            const CellSet both = a.united(b);
            const CellSet rest = a.without(b);
            forEachCell(Area{-4, -4, 24, 24}, [&](Cell cell) {
                RC_ASSERT(both.contains(cell) == (a.contains(cell) || b.contains(cell)));
                RC_ASSERT(rest.contains(cell) == (a.contains(cell) && !b.contains(cell)));
            });
        }));
    }

    void linesAndOutlinesAreJoinedSideToSide()
    {
        QVERIFY(rc::check([] {
            for (const CellSet& shape :
                 {ellipseCells(anyArea(), Fill::Outline), lineCells(anyArea().corner(), anyArea().corner())})
                RC_ASSERT(connectedPart(shape, {shape.runs().front().left, shape.runs().front().y}) == shape);
        }));
    }

    void aRunningTallyAgreesWithAFreshOne()
    {
        QVERIFY(rc::check([] {
            Level level = newLevel({200, 140});
            TileTally tally;
            tally.count(level);
            level.grid.fill(Area::of({*rc::gen::inRange(0, 200), 60}, anyArea().size()), 3);
            RC_ASSERT(tally.count(level) == tileCounts(level));
        }));
    }
};

RAYWRIGHT_TEST(ReshapeTest)

} // namespace raywright

#include "reshape_test.moc"
