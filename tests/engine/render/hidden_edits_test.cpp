#include "engine/level/changes.h"
#include "engine/render/hidden_edits.h"
#include "tests/engine/render/shots.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace raywright {

class HiddenEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFrameIsKeptOnlyIfNoPixelWouldChange()
    {
        int kept = 0;
        QVERIFY(holdsForCases(60, [&] {
            Shot shot = anyScene();
            const Size size{anyInt(8, 64), anyInt(4, 48)};
            const FrameBuffer frame = frameOf(shot, size);
            for (int edit = 0; edit < 12; ++edit) {
                Shot edited = shot;
                Level& level = edited.level;
                const Cell cell{anyInt(0, level.grid.width()), anyInt(0, level.grid.height())};
                if (const int layer = anyInt(-2, int(level.layers.size())); layer >= 0)
                    level.layers[layer].cells.set(cell, TileIndex(anyInt(0, int(level.layers[layer].values->size()))));
                else
                    level.grid.set(cell, TileIndex(anyInt(0, int(level.tiles->size()))));
                if (!differsOnlyOutOfSight(shot, edited, size))
                    continue;
                ++kept;
                RC_ASSERT(differingPixels(frameOf(edited, size), frame) == 0);
            }
        }));
        QVERIFY(kept > 50);
    }

    void cellsBehindAWallOrTheCameraAreOutOfSight()
    {
        Shot shot = shotOf({"......1.....", "......1.....", "......1.....", "......1.....", "......1....."});
        shot.camera.pose = {{3.5, 2.5}, 0};
        const auto isHidden = [&](
                                  Cell cell, const std::function<void(Shot&)>& more = [](Shot&) {}) {
            Shot edited = shot;
            edited.level.grid.set(cell, shot.level.grid.at({6, 0}));
            more(edited);
            return differsOnlyOutOfSight(shot, edited, {320, 200});
        };
        QVERIFY(isHidden({0, 2}) && isHidden({9, 2}));
        QVERIFY(!isHidden({5, 2}));
        QVERIFY(!isHidden({0, 2}, [](Shot& edited) { edited.camera.pitch = 5; }));
        QVERIFY(!isHidden({0, 2}, [](Shot& edited) { edited.level.fog.emplace(); }));
        QVERIFY(!isHidden({0, 2}, [](Shot& edited) { edited.level.sprites.edit().emplace_back(); }));
    }

    void changesAreBoxedWithinEachChunk()
    {
        const Grid before({100, 70}, 1);
        Grid after = before;
        for (const Cell cell : {Cell{3, 9}, Cell{7, 4}, Cell{99, 69}})
            after.set(cell, 2);
        after.set({70, 0}, 2);
        after.set({70, 0}, 1);
        QVERIFY(changedBoxes(before, after) == (std::vector<Area>{{3, 4, 8, 10}, {99, 69, 100, 70}}));
    }
};

RAYWRIGHT_TEST(HiddenEditsTest)

} // namespace raywright

#include "hidden_edits_test.moc"
