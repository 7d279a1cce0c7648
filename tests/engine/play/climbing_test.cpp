#include "engine/play/walker.h"
#include "engine/world/relief.h"
#include "tests/engine/play/grounds.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>

namespace raywright {

class ClimbingTest : public QObject {
    Q_OBJECT

    static Walker walked(const Level& level, double seconds = 2, Collision collision = Collision::On)
    {
        return advanced({.pose = *level.player}, level, gameOf(level), {.forward = 1}, seconds, collision);
    }

    static double reach(const Level& level) { return std::round(walked(level).pose.position.x * 10) / 10; }

    static double eyeAboveZero(const Walker& walker, const Level& level, Collision collision = Collision::On)
    {
        const Game game = gameOf(level);
        return Relief(level, game).groundAt(cellAt(walker.pose.position)) + eyeOf(walker, level, game, collision);
    }

private Q_SLOTS:
    void aWalkEastEnds_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("floors");
        QTest::addColumn<QString>("ceilings");
        QTest::addColumn<double>("end");
        const auto row = [](const char* name, const char* cells, const char* floors, const char* ceilings, double end) {
            QTest::newRow(name) << cells << floors << ceilings << end;
        };
        row("up stairs", "@...#", " 369", "", 3.8);
        row("at a ledge", "@...#", "  4", "", 1.8);
        row("down a cliff", "@...#", "z", "", 3.8);
        row("in a trench, which is not leapt", "@...#", "9 99", "", 1.8);
        row("over a low wall", "@.w.#", "", "", 3.8);
        row("at a higher one", "@.h.#", "", "", 1.8);
        row("over it from a step", "@.h.#", " 2", "", 3.8);
        row("at a low ceiling", "@...#", "", "  7", 1.8);
        row("under one that is high enough", "@...#", "", "  8", 3.8);
        row("at a step up from under a ceiling", "@...#", "  33", " a", 1.8);
        row("at a step down under a lintel", "@...#", "33", "  a", 1.8);
        row("under it after a fall", "@...#", "z", "  a", 3.8);
        row("at a fence", "@.f.#", "", "", 2.3);
        row("over a low fence", "@.l.#", "", "", 3.8);
        row("through a curtain", "@.c.#", "", "", 3.8);
        row("at deep water", "@.~.#", "", "", 1.8);
    }

    void aWalkEastEnds()
    {
        QFETCH(const QString, row);
        QFETCH(const QString, floors);
        QFETCH(const QString, ceilings);
        QTEST(reach(groundOf("#####|" + row + "|#####", '|' + floors, '|' + ceilings)), "end");
    }

    void theGameSetsTheStepAndTheHeadroom()
    {
        Level level = groundOf("@...#", "  55", "   b");
        level.gameOverrides["step-height"] = 0.5;
        QCOMPARE(reach(level), 2.8);
        level.gameOverrides["headroom"] = 0.6;
        QCOMPARE(reach(level), 3.8);
    }

    void aStoreyIsACeiling()
    {
        Level level = groundOf("@...#", "   3");
        addStorey(level, {2, 0}, "#");
        QCOMPARE(reach(level), 2.8);
    }

    void aGameThatDrawsNoneOfItHasBlocksAndOneFloor()
    {
        Level level = groundOf("@..l.", " 9", "  1");
        level.game = "cub3d-bonus";
        level.gameOverrides["step-height"] = 2.0;
        const Walker walker = walked(level);
        QCOMPARE(cellAt(walker.pose.position).x, 2);
        QCOMPARE(eyeOf(walker, level, gameOf(level)), 0.5);
    }

    void itSlidesAlongFencesAndDiagonals()
    {
        Level level = groundOf("#ffffffff#|#@.......#");
        level.player->angle = 315;
        Vec2 end = walked(level).pose.position;
        QVERIFY(end.x > 5.5 && std::abs(end.y - 0.7) < 0.02);

        // The corners of the blocks behind the wall touch it.
        level = groundOf("########|..@/####|..../###|...../##|....../#|.......#");
        end = walked(level).pose.position;
        QVERIFY(end.y > 3 && std::abs(end.x - end.y - 1.6) < 0.03);
    }

    void itDoesNotCatchOnASlopeOrUnderACliff()
    {
        Level level = groundOf("@...#|....#", " 246|2468");
        level.player->position.y = 0.9;
        QCOMPARE(reach(level), 3.8);
        level = groundOf("@...#|....#", "|9999");
        level.player->position.y = 0.99;
        QCOMPARE(reach(level), 3.8);
    }

    void aSpriteBlocksOnlyAtItsOwnHeight()
    {
        Level level = groundOf("@.*.#", "9999");
        level.spriteTypes.edit()[0].solid = true;
        QVERIFY(reach(level) < 2.2);
        level.spriteTypes.edit()[0].lift = 0.8;
        QCOMPARE(reach(level), 3.8);

        level = groundOf("@...#|..*..", "kkkk");
        level.spriteTypes.edit()[0].solid = true;
        level.sprites.edit()[0].position.y = 1.05;
        level.player->position.y = 0.9;
        QCOMPARE(walked(level).pose.position.y, 0.9);
    }

    void aDoorOnARaisedFloorOpensFromThere()
    {
        const Level level = groundOf("#####|@D..#|#####", "|kkkk", "|uuuu");
        QCOMPARE(reach(level), 0.8);
        const Walker walker = usingDoor(walked(level), level);
        QVERIFY(advanced(walker, level, gameOf(level), {.forward = 1}, 2).pose.position.x > 3.5);
    }

    void aHandReachesOverALowWallButNotUpACliffOrThroughAFence()
    {
        const auto opens = [](const char* row, const char* floors) {
            const Level level = groundOf(QString("###|") + row + "|###", floors);
            return !usingDoor({.pose = *level.player}, level).opened.empty();
        };
        QVERIFY(opens("@wD", ""));
        QVERIFY(opens("@cD", ""));
        QVERIFY(!opens("@fD", ""));
        QVERIFY(!opens("@.D", "|  k"));
    }

    void theViewMovesSmoothlyAndComesToRest()
    {
        const Level level = groundOf("#######|@.l.c.#|#######", "|f   33");
        Walker walker{.pose = *level.player};
        double last = eyeAboveZero(walker, level);
        QCOMPARE(last, 2.0);
        for (int frame = 0; frame < 720; ++frame) {
            walker = advanced(walker, level, gameOf(level), {.forward = 1}, 1.0 / 240);
            const double eye = eyeAboveZero(walker, level);
            QVERIFY(std::abs(eye - std::exchange(last, eye)) < 0.03);
        }
        QCOMPARE(last, 0.8);
        QVERIFY(!walker.feet);
    }

    void theEyeRisesAsFarAsTheRoomAllows()
    {
        const auto highest = [](const Level& level) {
            const Game game = gameOf(level);
            return eyeOf(withEyeRaised({.pose = *level.player}, level, game, 100), level, game);
        };
        QCOMPARE(highest(levelOf({"@"})), 0.95);
        QCOMPARE(highest(groundOf("@", "5", "u")), 2.45);
        QCOMPARE(highest(groundOf("@")), kMaxHeight);
    }

    void flyingClimbsAWallButKeepsItsHeightFarAboveOne()
    {
        const Level level = groundOf("@1111111");
        const Game game = gameOf(level);
        QCOMPARE(eyeAboveZero(walked(level, 2, Collision::Off), level, Collision::Off), 1.5);
        Walker walker = withEyeRaised({.pose = *level.player}, level, game, 4.5, Collision::Off);
        walker = advanced(walker, level, game, {.forward = 1}, 2, Collision::Off);
        QCOMPARE(eyeAboveZero(walker, level, Collision::Off), 5.0);
        walker = withEyeRaised(walker, level, game, -1, Collision::Off);
        QCOMPARE(eyeAboveZero(walker, level, Collision::Off), 4.0);
    }
};

RAYWRIGHT_TEST(ClimbingTest)

} // namespace raywright

#include "climbing_test.moc"
