#include "engine/level/grid.h"
#include "engine/level/regions.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

#include <random>

namespace raywright {

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outsideIsVoid()
    {
        Grid grid({3, 2}, 7);
        grid.set({3, 0}, 5);
        QCOMPARE(grid.at({2, 1}), 7);
        QCOMPARE(grid.at({3, 0}), kVoid);
        QCOMPARE(grid.at({0, -1}), kVoid);
    }

    void anEditClonesOnlyItsChunk()
    {
        const Grid before({200, 100}, 1);
        Grid after = before;
        after.set({199, 70}, 2);
        QCOMPARE(before.at({199, 70}), 1);
        QVERIFY(changedAreas(before, after) == (std::vector<Area>{{192, 64, 200, 100}}));
    }

    void writingWhatIsThereChangesNothing()
    {
        const Grid before({200, 100}, 1);
        Grid after = before;
        after.fill(after.area(), 1);
        QVERIFY(after.isSameAs(before));
    }

    void aFloodReachesWhatStepsReach()
    {
        std::mt19937 random(1);
        for (const int width : {1, 63, 64, 65, 128, 129, 200}) {
            for (const unsigned wallsInTen : {0, 2, 4}) {
                Level level{.grid = Grid({width, 12}), .tiles = std::vector<Tile>(2)};
                forEachCell(level.grid.area(), [&](Cell cell) { level.grid.set(cell, random() % 10 >= wallsInTen); });
                const Cell start{int(random() % width), 5};
                level.grid.set(start, 1);

                Grid unvisited = level.grid;
                std::vector<CellSet::Run> expected;
                for (std::vector<Cell> waiting{start}; !waiting.empty();) {
                    const Cell cell = waiting.back();
                    waiting.pop_back();
                    if (unvisited.at(cell) == kVoid)
                        continue;
                    unvisited.set(cell, kVoid);
                    expected.push_back({cell.y, cell.x, cell.x + 1});
                    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
                        waiting.push_back(cell + step);
                }
                QVERIFY(floodCells(level, start) == CellSet(expected));
                const CellSet all = cellsMatching(level.grid, {0, 1}, level.grid.area());
                QVERIFY(connectedPart(all, start) == CellSet(expected));
                CellBits bits = bitsMatching(level.grid, {0, 1}, level.grid.area());
                QVERIFY(bits.removeJoinedTo(start) == CellSet(expected).bounds());
                QVERIFY(bits.cells() == all.without(CellSet(expected)));
            }
        }
    }

    void rowsAgreeWithCells()
    {
        QVERIFY(rc::check([] {
            Grid grid({*rc::gen::inRange(1, 200), 3}, 9);
            const Cell start{*rc::gen::inRange(-70, 220), 1};
            const auto written = *rc::gen::arbitrary<std::vector<TileIndex>>();
            grid.writeRow(start, written);
            std::vector<TileIndex> read(written.size());
            grid.readRow(start, read);
            for (int i = 0; i < std::ssize(written); ++i) {
                const Cell cell = start + Cell{i, 0};
                RC_ASSERT(read[i] == (grid.contains(cell) ? written[i] : kVoid));
                RC_ASSERT(grid.at(cell) == read[i]);
            }
        }));
    }
};

RAYWRIGHT_TEST(GridTest)

} // namespace raywright

#include "grid_test.moc"
