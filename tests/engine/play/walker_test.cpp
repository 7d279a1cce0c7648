#include "engine/play/walker.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace raywright {

class WalkerTest : public QObject {
    Q_OBJECT

    static Walker walked(const Level& level, Input input, double seconds, const std::string& game = "raywright")
    {
        return advanced({.pose = *level.player}, level, *findGame(game), input, seconds);
    }

private Q_SLOTS:
    void speedIsTheGamesAtAnyFrameRate()
    {
        const Level level = levelOf({"@..........."});
        for (const Game& game : games()) {
            for (const int frames : {1, 7, 60, 500}) {
                Walker walker{.pose = *level.player};
                for (int frame = 0; frame < frames; ++frame)
                    walker = advanced(walker, level, game, {.forward = 1}, 1.0 / frames);
                QVERIFY2(std::abs(walker.pose.position.x - 0.5 - game.movement.walkSpeed)
                             <= game.movement.walkStep + 1e-6,
                         game.name.c_str());
            }
        }
    }

    void itSlidesAlongAWall()
    {
        Level level = levelOf({"111111", "@....."});
        level.player->angle = 315;
        const Vec2 end = walked(level, {.forward = 1}, 1).pose.position;
        QVERIFY(std::abs(end.y - 1.2) < 1e-3);
        QVERIFY(end.x > 2.5);
        QVERIFY(walked(level, {.forward = 1}, 1, "boreskov").pose.position.x < 1.1);
    }

    void itFliesThroughOnRequest()
    {
        const Level level = levelOf({"@1..."});
        QVERIFY(advanced({.pose = *level.player}, level, *findGame("raywright"), {.forward = 1}, 1, Collision::Off)
                    .pose.position.x
                > 3);
    }

    void onlySolidSpritesStopIt()
    {
        Level level = levelOf({"@.*.."});
        QVERIFY(walked(level, {.forward = 1}, 1).pose.position.x > 3);
        level.spriteTypes.edit().front().solid = true;
        QVERIFY(walked(level, {.forward = 1}, 1).pose.position.x < 2.1);
    }

    void aDoorBlocksUntilItIsOpened()
    {
        const Level level = levelOf({"11111", "@D...", "11111"});
        const Game& game = *findGame("raywright");
        Walker walker = walked(level, {.forward = 1}, 1);
        QVERIFY(walker.pose.position.x < 1);
        walker = advanced(usingDoor(walker, level), level, game, {.forward = 1}, 1.2);
        QVERIFY(walker.pose.position.x > 2.3);
        QVERIFY(!walker.areDoorsMoving());
    }

    void rightIsRightOnAMirroredScreenToo()
    {
        const Level level = levelOf({"...", ".@.", "..."});
        QVERIFY(walked(level, {.right = 1}, 0.1).pose.position.y > 1.5);
        QVERIFY(walked(level, {.right = 1}, 0.1, "sysprog21").pose.position.y < 1.5);
    }

    void noInputsPassThroughAWallOrACorner()
    {
        // The player's part is sealed off by walls that meet only at their corners.
        const Level level = levelOf({"...1...", "..1.1..", ".1.*.1.", "1..@..1", ".1...1.", "..1.1..", "...1..."});
        QVERIFY(rc::check([&] {
            const Game& game = games()[*rc::gen::inRange<std::size_t>(0, games().size())];
            Walker walker{.pose = {level.player->position, 45.0 * *rc::gen::inRange(0, 8)}};
            const auto axis = [] { return double(*rc::gen::element(-1, 0, 0, 1)); };
            for (int step = 0; step < 30; ++step) {
                walker = advanced(walker, level, game, {axis(), axis(), axis(), *rc::gen::arbitrary<bool>()},
                                  *rc::gen::element(0.001, 0.016, 0.25, 2.0));
                const Cell cell = cellAt(walker.pose.position);
                RC_ASSERT(std::abs(cell.x - 3) + std::abs(cell.y - 3) < 3);
            }
        }));
    }
};

RAYWRIGHT_TEST(WalkerTest)

} // namespace raywright

#include "walker_test.moc"
