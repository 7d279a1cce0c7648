#include "app/files/examples.h"
#include "app/preview/animator.h"
#include "editor/images/builtin_art.h"
#include "editor/preview/frame_rates.h"
#include "engine/level/layer_edits.h"
#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>

#include <set>

namespace raywright {

class AnimationTest : public QObject {
    Q_OBJECT

    static Surface blinking(double fps)
    {
        return surfaceOfFrames({Surface::ofColour(0xff0000), Surface::ofColour(0x0000ff)}, fps);
    }

    static void setFloor(Studio& studio, const Surface& floor)
    {
        studio.shell.document().edit({}, [&](Level level) {
            level.floor = floor;
            return level;
        });
    }

    static bool staysIdle(Studio& studio)
    {
        QTest::qWait(200);
        const QSignalSpy frames(&studio.preview(), &FrameView::frameShown);
        const double before = studio.shell.workspace.seconds();
        QTest::qWait(150);
        return !studio.preview().animator().isRunning() && frames.count() <= 1
               && studio.shell.workspace.seconds() == before;
    }

private Q_SLOTS:
    void onlyWhatIsPlacedAndDrawnMoves()
    {
        FrameRates rates;
        Level level = newLevel();
        const TileIndex pool = addTile(level, {.kind = TileKind::Floor, .floor = blinking(3)});
        const TileIndex wall = addTile(level, {.symbol = 'w', .kind = TileKind::Wall, .texture = blinking(4)});
        addSpriteType(level, readySpriteType("flame", Features::all()));
        Layer& floors = ensureLayer(level, {"floors", "floors"});
        const TileIndex lava = *ensureValue(floors, {.surface = blinking(5)});
        QVERIFY(wall != kVoid && rates.of(level).empty());

        level.grid.set({2, 2}, pool);
        QCOMPARE(rates.of(level), std::set<double>({3}));
        floors.cells.set({3, 3}, lava);
        level.sprites.edit().push_back({.type = "flame", .position = {2.5, 2.5}});
        Layer& storey = ensureLayer(level, {"upper", "storey"});
        storey.cells.set({1, 1}, *ensureValue(storey, {.value = std::string("w")}));
        QCOMPARE(rates.of(level), std::set<double>({3, 4, 5, 10}));
        level.game = "lodev";
        QVERIFY(rates.of(level).empty());
    }

    void eachWakingChangesAFrameAndNoneIsMissed()
    {
        const std::set<double> rates{6, 10, 0.7};
        const auto framesAt = [&](double seconds) {
            std::vector<std::size_t> frames;
            frames.reserve(rates.size());
            for (const double fps : rates)
                frames.push_back(frameAt(seconds, fps, 8));
            return frames;
        };
        double seconds = 0;
        for (int step = 0; step < 1000; ++step) {
            const double next = nextFrameChange(rates, seconds);
            QVERIFY(framesAt(next) != framesAt(seconds));
            QCOMPARE(framesAt(next - 1e-6), framesAt(seconds));
            seconds = next;
        }
    }

    void thePreviewMovesOnlyWhileItIsSeenAndNotPaused()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        QAction* pause = studio.shell.actions["pause-animation"];
        QVERIFY(!studio.frame().isNull() && staysIdle(studio) && !pause->isVisible());

        setFloor(studio, blinking(25));
        const QImage first = studio.frame();
        QVERIFY(pause->isVisible());
        QTRY_VERIFY(studio.preview().frame().image != first && studio.preview().frame().isOnlyLater);

        pause->trigger();
        QVERIFY(staysIdle(studio));
        QTRY_COMPARE(studio.preview().frame().shot.seconds, studio.shell.workspace.shot().seconds);
        pause->trigger();
        QVERIFY(studio.preview().animator().isRunning());

        studio.shell.preview.hide();
        QVERIFY(staysIdle(studio));
        studio.shell.preview.setFloating(true);
        QTRY_VERIFY(studio.preview().animator().isRunning());
        studio.shell.preview.setFloating(false);

        setFloor(studio, {});
        QVERIFY(staysIdle(studio) && !pause->isVisible());
    }

    void theYardComesFirstAndMoves()
    {
        QCOMPARE(exampleNames().front(), "yard.level");
        Studio studio;
        QVERIFY(studio.shell.files.openExample(kFirstExample));
        QTRY_VERIFY(studio.preview().animator().isRunning());
    }
};

RAYWRIGHT_TEST(AnimationTest)

} // namespace raywright

#include "animation_test.moc"
