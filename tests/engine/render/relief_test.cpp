#include "engine/level/palette.h"
#include "engine/world/relief.h"
#include "tests/engine/render/worlds.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

#include <set>

namespace raywright {

class ReliefTest : public QObject {
    Q_OBJECT

    static std::vector<Panel> panelsIn(const QStringList& rows, WallShape shape, Cell cell)
    {
        Shot shot = shotOf(rows);
        tileOf(shot, '2').shape = shape;
        const Panels panels = panelsAt(shot.level, cell);
        return {panels.begin(), panels.end()};
    }

private Q_SLOTS:
    void aWallRisesToTheHighestCeilingBesideIt()
    {
        Shot shot = shotOf({"1111", "1..2", "1111"});
        addLayerOf(shot.level, kHeightRoles[1], {"", " 12"}, {0.5, std::int64_t{3}});
        tileOf(shot, '2').height = 0.25;
        const Relief relief(shot.level, shot.game);
        QCOMPARE(relief.wallTopAt({0, 1}), 1);
        QCOMPARE(relief.wallTopAt({3, 0}), 3);
        QVERIFY(!relief.roomAt({3, 0}).isOpen());
        QCOMPARE(relief.roomAt({3, 1}).floor, 0.25);
        QCOMPARE(relief.roomAt({3, 1}).ceiling, 3);
        QCOMPARE(relief.roofAt({1, 1}), 3);
    }

    void theSkyShowsWhereNothingGivesACeiling()
    {
        Shot shot = shotOf({"..2"});
        addLayerOf(shot.level, kPlaneRoles[1], {"1"}, {std::string(kSkyValue)});
        const auto openCells = [&] {
            const Relief relief(shot.level, shot.game);
            return std::array{relief.isOpenToSky({0, 0}), relief.isOpenToSky({1, 0}), relief.isOpenToSky({2, 0})};
        };
        QCOMPARE(openCells(), (std::array{true, false, false}));
        shot.level.sky = Surface::ofColour(1);
        tileOf(shot, '2').ceiling = Surface::ofColour(2);
        QCOMPARE(openCells(), (std::array{true, true, false}));
        shot.level.ceiling = Surface::ofColour(3);
        QCOMPARE(openCells(), (std::array{true, false, false}));
    }

    void storeysStandOnWallsAndBridgeFloors()
    {
        Shot shot = shotOf({"1.2."});
        shot.level.sky = Surface::ofColour(1);
        tileOf(shot, '2').symbol = U'é';
        addLayerOf(shot.level, kStoreyRole, {"1123"}, {std::int64_t{1}, std::string("é"), std::string(".")});
        const Relief relief(shot.level, shot.game);
        QCOMPARE(relief.roomAt({0, 0}).floor, 2);
        QCOMPARE(relief.roomAt({1, 0}).ceiling, 1);
        QCOMPARE(relief.storeyAt(1, {2, 0}), shot.level.grid.at({2, 0}));
        QCOMPARE(relief.storeyAt(1, {3, 0}), kVoid);
    }

    void thinWallsJoinAtCornersButNotSideBySide()
    {
        QVERIFY(panelsIn({".1.", ".2.", ".1."}, WallShape::Thin, {1, 1}) == (std::vector<Panel>{{{1.5, 1}, {1.5, 2}}}));
        QVERIFY(panelsIn({"111", "222", "..."}, WallShape::Thin, {1, 1}) == (std::vector<Panel>{{{1, 1.5}, {2, 1.5}}}));
        QCOMPARE(panelsIn({"222", ".1.", ".1."}, WallShape::Thin, {1, 0}).size(), 2U);
        QVERIFY(panelsIn({"22222", "22222"}, WallShape::Thin, {2, 1}) == (std::vector<Panel>{{{2, 1.5}, {3, 1.5}}}));
        QVERIFY(panelsIn({"222", "2..", "2.."}, WallShape::Thin, {0, 0})
                == (std::vector<Panel>{{{0.5, 0.5}, {1, 0.5}}, {{0.5, 0.5}, {0.5, 1}}}));
    }

    void thinWallsTurnAndFlipWithTheLevel()
    {
        QVERIFY(rc::check([] {
            Shot shot = shotOf({".12"});
            tileOf(shot, '2').shape = WallShape::Thin;
            Level& level = shot.level;
            level.grid = Grid({5, 5});
            forEachCell(level.grid.area(), [&](Cell cell) { level.grid.set(cell, TileIndex(anyInt(1, 4))); });
            level.grid.set({2, 2}, 3);
            level.grid.set({2, 1}, TileIndex(anyInt(2, 4)));
            const auto endsAfter = [&](const Isometry& move) {
                Level moved = level;
                forEachCell(level.grid.area(),
                            [&](Cell cell) { moved.grid.set(cellAt(move(centreOf(cell))), level.grid.at(cell)); });
                std::multiset<std::pair<double, double>> ends;
                for (const Panel& panel : panelsAt(moved, {2, 2})) {
                    for (const Vec2 end : {move.inverse()(panel.from), move.inverse()(panel.to)})
                        ends.emplace(end.x, end.y);
                }
                return ends;
            };
            RC_ASSERT(endsAfter({{0, 1}, {-1, 0}, {5, 0}}) == endsAfter({}));
            RC_ASSERT(endsAfter({{-1, 0}, {0, 1}, {5, 0}}) == endsAfter({}));
        }));
    }

    void aDoorEndsAtItsOwnCeilingAndATorchStaysAtAWallsFoot()
    {
        Shot shot = shotOf({".D.1"});
        addLayerOf(shot.level, kHeightRoles[1], {"1 1"}, {3.0});
        tileOf(shot, '1').height = 2;
        const Relief relief(shot.level, shot.game);
        QCOMPARE(relief.wallTopAt({1, 0}), 1);
        QCOMPARE(relief.groundUnder({3, 0.5}), 0);
        QCOMPARE(relief.groundUnder({3.5, 0.5}), 2);
        tileOf(shot, '1').solid = false;
        QCOMPARE(relief.groundUnder({3.5, 0.5}), 0);
    }

    void aDiagonalCutsTheCorner()
    {
        QVERIFY(panelsIn({"1111", "1.21", "12.1", "1111"}, WallShape::Diagonal, {2, 1})
                == (std::vector<Panel>{{{2, 2}, {3, 1}}}));
        QCOMPARE(panelsIn({"12D21"}, WallShape::Diagonal, {1, 0})[0].to, (Vec2{2, 0.5}));
        Shot fenced = shotOf({"112", "..1"});
        tileOf(fenced, '1').shape = WallShape::Thin;
        tileOf(fenced, '2').shape = WallShape::Diagonal;
        QVERIFY(panelsAt(fenced.level, {2, 0}).list[0] == (Panel{{2, 0.5}, {2.5, 1}}));
        QVERIFY(panelsIn({"111", "12.", "1.."}, WallShape::Diagonal, {1, 1}) == (std::vector<Panel>{{{1, 2}, {2, 1}}}));
        QVERIFY(panelsIn({"111", ".21", "..1"}, WallShape::Diagonal, {1, 1}) == (std::vector<Panel>{{{1, 1}, {2, 2}}}));
        QVERIFY(panelsIn({"..2", ".2.", "2.."}, WallShape::Diagonal, {1, 1}) == (std::vector<Panel>{{{1, 2}, {2, 1}}}));
    }

    void framesOfViewsBecomeViewsOfFrames()
    {
        std::vector<Surface> views;
        for (Colour view = 0; view < kViewCount; ++view)
            views.push_back(Surface::ofColour(view));
        const Surface surface = surfaceOfFrames({surfaceOfViews(views), Surface::ofColour(99)}, 2);
        QVERIFY(viewsOf(surface)[3] == surfaceOfFrames({views[3], Surface::ofColour(99)}, 2));
        QVERIFY(stillOf(surface) == views[0]);
        QCOMPARE(stillsOf(surface).size(), 16U);
        QCOMPARE(frameAt(0.3, 10, 4), 3U);
        QCOMPARE(frameAt(-0.05, 10, 4), 3U);
        QCOMPARE(viewFrom(180, 90), 2U);
        QCOMPARE(viewFrom(350, 10), 0U);
    }
};

RAYWRIGHT_TEST(ReliefTest)

} // namespace raywright

#include "relief_test.moc"
