#include "engine/render/comparison.h"
#include "engine/render/picking.h"
#include "engine/render/ray_report.h"
#include "tests/engine/render/shots.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace raywright {

class PickingTest : public QObject {
    Q_OBJECT

    static constexpr Size kFrame{200, 200};

    static Shot passage()
    {
        Shot shot = shotOf({"11111", "@.*.2", "11111"});
        shot.game.fov = 90;
        return shot;
    }

private Q_SLOTS:
    void picksWhatThePixelShows()
    {
        Shot shot = passage();
        shot.level.spriteTypes.edit()[0].texture = addImage(shot, {2, 1, {0x00000000, 0xffffffff}});
        QVERIFY(pickAt(shot, kFrame, {105, 100})->target == (Target{.kind = Target::Kind::Sprite, .cell = {2, 1}}));
        QVERIFY(pickAt(shot, kFrame, {95, 100})->target == (Target{Target::Kind::Wall, {4, 1}, Face::West}));
        QVERIFY(pickAt(shot, kFrame, {100, 150})->target == (Target{Target::Kind::Floor, {1, 1}}));
        QVERIFY(pickAt(shot, kFrame, {100, 50})->target == (Target{Target::Kind::Ceiling, {1, 1}}));
        QVERIFY(!pickAt(shot, kFrame, {200, 0}));
        QCOMPARE(floorPointAt(shot, kFrame, {100, 102})->x, 20.5);
        QVERIFY(!floorPointAt(shot, kFrame, {100, 99}));
    }

    void aTargetsSpansHoldThePixelThatPickedIt()
    {
        QVERIFY(rc::check([] {
            Shot shot = anyScene();
            // Under other games' roundings a pixel at a wall's foot belongs to no cell.
            shot.game = {.fov = shot.game.fov, .mirrored = shot.game.mirrored};
            for (int i = 0; i < 10; ++i) {
                const Cell pixel{anyInt(0, 60), anyInt(0, 60)};
                const auto pick = pickAt(shot, {60, 60}, pixel);
                if (!pick)
                    continue;
                const std::vector<ColumnSpan> spans = spansOf(shot, {60, 60}, pick->target);
                const auto span = std::ranges::find(spans, pixel.x, &ColumnSpan::column);
                RC_ASSERT(bool(span != spans.end()));
                RC_ASSERT(span->top <= pixel.y && pixel.y < span->bottom);
                shot.level.sprites = {};
                const auto atTop = pickAt(shot, {60, 60}, {pixel.x, span->top});
                RC_ASSERT(pick->target.kind == Target::Kind::Sprite || (atTop && atTop->target == pick->target));
            }
        }));
    }

    void raysEndAtWallsOrAtTheEdge()
    {
        Shot shot = passage();
        QVERIFY(rayEnds(shot, 1) == (std::vector<Vec2>{{4, 1.5}}));
        shot.camera.pose.angle = 180;
        QVERIFY(rayEnds(shot, 1) == (std::vector<Vec2>{{0, 1.5}}));
    }

    void aTraceListsItsCellsAndNumbers()
    {
        Shot shot = shotOf({"....", "...1"});
        shot.game.fov = 90;
        shot.camera.pose = {{0.25, 0.5}, 0};
        const RayReport report = traceColumn(shot, {2, 100}, 1);
        std::vector<Cell> cells(report.steps.size());
        std::ranges::transform(report.steps, cells.begin(), &RayStep::cell);
        QVERIFY(cells == (std::vector<Cell>{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {3, 1}}));
        QCOMPARE(report.deltaDistance.y, 2.0);
        QCOMPARE(report.sideDistance.x, 0.75);
        QCOMPARE(report.sideDistance.y, 1.0);
        QCOMPARE(report.column.cast.depth, 2.75);
        QCOMPARE(report.length, std::hypot(2.75, 1.375));
        QCOMPARE(report.column.u, 0.875);

        shot.game.caster = "fixed";
        QCOMPARE(traceColumn(shot, {2, 100}, 1).steps.size(), 5U);
        shot.game.caster = "march";
        shot.game.tuning.marchStep = 0.1;
        QCOMPARE(traceColumn(shot, {2, 100}, 1).steps.size(), 32U);
    }

    void aComparisonMarksTheColumnsThatDiffer()
    {
        const Shot first = passage();
        QVERIFY(compareShots(first, first, kFrame, 0).columns.empty());
        Shot second = first;
        second.level.grid.set({4, 1}, kVoid);
        const Comparison comparison = compareShots(first, second, kFrame);
        QCOMPARE(comparison.columns.size(), 28U); // The end wall is 100 / 3.5 pixels wide.
        QCOMPARE(comparison.columns.front().column, 86);
        QVERIFY(comparison.columns.front().meetsOtherFace);
        QCOMPARE(comparison.worstPixels, 14);
    }
};

RAYWRIGHT_TEST(PickingTest)

} // namespace raywright

#include "picking_test.moc"
