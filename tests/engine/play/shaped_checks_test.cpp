#include "engine/checks/analyses.h"
#include "engine/checks/check.h"
#include "engine/level/layer_edits.h"
#include "engine/level/palette.h"
#include "tests/engine/play/grounds.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <vector>

namespace raywright {

class ShapedChecksTest : public QObject {
    Q_OBJECT

    static QString textOf(const Phrase& phrase)
    {
        QString text = phrase.text;
        for (const std::string& argument : phrase.arguments)
            text = text.arg(QString::fromStdString(argument));
        return text;
    }

    /// Such as "pit 3,1 (Add a step)". A mark follows the code of an error.
    static QString summaryOf(const Level& level)
    {
        QStringList parts;
        for (const Problem& problem : problemsOf(level)) {
            parts << QString::fromStdString(std::string(problem.code))
                         + (problem.weight == Problem::Weight::Error ? "!" : "");
            if (!problem.cells.empty())
                parts.back() += QString(" %1,%2").arg(problem.cells[0].x).arg(problem.cells[0].y);
            if (problem.mend)
                parts.back() += " (" + textOf(problem.mend->title) + ')';
        }
        return parts.join("; ");
    }

    static Level hall(const QString& row, const QString& floors = {}, const QString& ceilings = {})
    {
        const QString wall(row.size(), '#');
        return groundOf(picture({wall, row, wall}), '|' + floors, '|' + ceilings);
    }

private Q_SLOTS:
    void aHallIsJudged_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("floors");
        QTest::addColumn<QString>("ceilings");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* cells, const char* floors, const char* ceilings,
                            const char* summary, const char* words = "") {
            QTest::newRow(name) << cells << floors << ceilings << summary << words;
        };
        row("stairs", "#@.......#", "  3699999", "", "");
        row("a ledge", "#@.......#", "    55555", "", "unreachable-room 4,1 (Add a step)",
            "ledge here is 0.5 high, and the highest step is 0.3");
        row("a higher one", "#@.......#", "    88888", "", "unreachable-room 4,1 (Add 2 steps)");
        row("too high for stairs", "#@.......#", "    zzzzz", "", "unreachable-room 4,1");
        row("a pedestal", "#@..*#", "    9", "", "");
        row("a low ceiling", "#@.......#", "", "    6", "unreachable-room 4,1",
            "is 0.6 high here, and the player needs 0.75");
        row("a niche", "#@..#", "", "   4", "");
        row("a low room", "#@......#", "   33333", " aaaaaaa", "unreachable-room 3,1 (Raise the ceiling)",
            "only 0.7 high, and the player needs 0.75");
        row("a low niche with a sprite", "#@.*#", "", "   4", "unreachable-room 3,1 (Raise the ceiling)");
        row("a low niche with a door", "#@D.#", "   3", " aaa", "unreachable-room 3,1 (Raise the ceiling)");
        row("a ledge behind a door", "#@..D.#", "     5", "", "unreachable-room 5,1");
        row("a low room behind a wall", "#@#.....#", "", "   44444", "unreachable-room 3,1");
        row("two terraces", "#@.#...#", " aa aaa", "", "unreachable-room 4,1 (Open a way in)");
        row("two high rooms far apart", "#@###...#", " a   aaa", " k   kkk", "unreachable-room 5,1 (Dig a passage)");
        row("a passage that climbs", "#@###...#", "     ccc", "", "unreachable-room 5,1 (Dig a passage)");
        row("one that would be too steep", "#@###...#", "     ddd", "", "unreachable-room 5,1");
        row("or lead one way only", "#@###...#", " d", "", "unreachable-room 5,1");
        row("wide water", "#@~~...#", "", "", "unreachable-room 4,1 (Dig a passage)");
        row("a buried wall", "#@h.#", " aaa", "", "buried-wall 2,1",
            "at height 0.5, which is not above its floor at 1");
        row("a buried fence", "#@l.#", " 333", "", "buried-wall 2,1");
        row("a door on a terrace", "#@D.#", " kkk", "", "");
        row("a fence on a terrace", "#@f.#", " 888", "", "unreachable-room 2,1 (Open a way in)");
        row("what stands out as meant", "#@Dl.#", " 2222", "", "");
        row("a door under a high ceiling", "#@D.#", " aaa", " kkk", "");
        row("a fence", "#@.f..#", "", "", "unreachable-room 3,1 (Open a way in)", "thin wall here is 1 high");
        row("a low wall", "#@.h..#", "", "", "unreachable-room 3,1 (Open a way in)", "the wall here is 0.5 high");
        row("what can be passed", "#@l.w.c.#", "", "", "");
        row("deep water", "#@~.#", "", "", "unreachable-room 3,1 (Open a way in)");
        row("a pit", "#@...#", " 55", "", "pit 3,1 (Add a step)", "lowest ledge is 0.5 high");
        row("a shaft", "#@.#", " k", "", "pit 2,1 (Fill the pit)");
        row("a low wall at the edge", "#@.w", "", "", "open-map! 3,1 (Raise the wall)", "top is at height 0.25");
        row("a low fence at the edge", "#@.l", "", "", "open-map! 3,1 (Raise the wall)");
        row("stairs to the top of the edge", "#@...1", "  369", "", "open-map! 5,1 (Raise the wall)");
        row("a curtain at the edge", "#@.c", "", "", "open-map! 3,1 (Make it solid)", "not solid");
        row("a fence at the edge", "#@.f", "", "", "");
        row("deep water at the edge", "#@.~", "", "", "");
        row("a ceiling under its floor", "#@..#", "   9", "   5", "ceiling-under-floor 3,1 (Raise the ceiling)");
        row("no headroom", "#@..#", "", " 5", "no-headroom! 1,1 (Move the player)", "0.5 high, and needs 0.75");
    }

    void aHallIsJudged()
    {
        QFETCH(const QString, row);
        QFETCH(const QString, floors);
        QFETCH(const QString, ceilings);
        QFETCH(const QString, words);
        const Level level = hall(row, floors, ceilings);
        QTEST(summaryOf(level), "summary");
        for (const Problem& problem : problemsOf(level)) {
            QVERIFY2(textOf(problem.message).contains(words), qPrintable(textOf(problem.message)));
            if (problem.mend)
                QCOMPARE(summaryOf(problem.mend->apply(level)), "");
        }
    }

    void anOpeningHasTheHeightsOfItsNeighbours()
    {
        const Level level = hall("#@#..#", " a aa", " p pp");
        const Level mended = problemsOf(level).at(0).mend->apply(level);
        const Room room = Relief(mended, gameOf(mended)).roomAt({2, 1});
        QCOMPARE(room.floor, 1);
        QCOMPARE(room.ceiling, 2.5);
    }

    void eachMendOfARoomTakesItsWarningAway()
    {
        int mends = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const Level level = roughGround(dice);
            for (const Problem& problem : problemsOf(level)) {
                if (problem.code != "unreachable-room" || !problem.mend)
                    continue;
                ++mends;
                // The first cell may be a wall that two rooms share.
                const auto isOwn = [&](Cell cell) {
                    return level.tileAt(cell).isWalkable() && level.tileAt(cell).solid != true
                           && std::ranges::count(problem.cells, cell) > 0;
                };
                for (const Problem& left : problemsOf(problem.mend->apply(level)))
                    QVERIFY2(left.code != problem.code || std::ranges::none_of(left.cells, isOwn),
                             qPrintable(QString::number(seed)));
            }
        }
        QVERIFY2(mends > 20, qPrintable(QString::number(mends)));
    }

    void aWallUnderAStoreyIsNotBuried()
    {
        Level level = hall("#@1#", " aa");
        addStorey(level, {2, 1}, "1");
        QCOMPARE(summaryOf(level), "");
    }

    void aStoreyMustNameAWall()
    {
        Level level = hall("#@.#");
        addStorey(level, {0, 0}, "#");
        addStorey(level, {2, 1}, "?");
        addStorey(level, {3, 1}, ".");
        QCOMPARE(summaryOf(level), "unknown-wall 2,1 (Clear these cells)");
        QCOMPARE(problemsOf(level)[0].cells.size(), 2U);
        const Level mended = problemsOf(level)[0].mend->apply(level);
        QCOMPARE(summaryOf(mended), "");
        QVERIFY(mended.layers.back().cells.at({0, 0}) != kVoid);
    }

    void aSpriteFillsTheGapInAFence()
    {
        const auto withBarrel = [](const QString& rows, double width = 1, double radius = 0.2) {
            Level level = groundOf(rows);
            level.spriteTypes.edit()[0].solid = true;
            level.spriteTypes.edit()[0].width = width;
            level.gameOverrides["player-radius"] = radius;
            return summaryOf(level);
        };
        QCOMPARE(withBarrel("#######|#@.f..#|#..*..#|#..f..#|#######"), "blocked-passage 3,2");
        QCOMPARE(withBarrel("#######|#@.f..#|#..*..#|#..f..#|#######", 0.1), "");
        QCOMPARE(withBarrel("#####|#@..#|#f*##|#...#|#####"), "blocked-passage 2,2");
        QCOMPARE(withBarrel("#######|#@...##|#.../.#|#..*..#|#./...#|##....#|#######", 1, 0.24), "blocked-passage 3,3");
        QCOMPARE(withBarrel("#######|#@.f..#|#..*..#|#.....#|#..f..#|#######"), "");
        QCOMPARE(withBarrel("#######|#fffff#|#@.*..#|#fffff#|#######"), "");
    }

    void whatNoCellUsesChangesNothing()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            Level level = groundOf("1111111|1@.*.11|1111111");
            moveAnyhow(level, dice);
            level.gameOverrides["step-height"] = dice.chance(50) ? 0.3 : 1.0;
            level.spriteTypes.edit()[0].solid = true;
            level.spriteTypes.edit()[0].lift = 1;
            level.sprites.edit().push_back({.type = "orb", .position = {5.5, 1.5}});
            const QString plain = summaryOf(level);
            QVERIFY(plain.contains("sprite-in-wall"));
            if (seed % 3 == 0)
                addTile(level, {.kind = TileKind::Wall, .height = 3, .shape = WallShape::Thin});
            else
                ensureLayer(level, {"unused", std::string(seed % 3 == 1 ? kStoreyRole : kHeightRoles[0])});
            QCOMPARE(summaryOf(level), plain);
        }
    }

    void aRaisedWallIsNamedByItsHeight()
    {
        Level level = hall("#@.w");
        level.tiles.edit()[level.grid.at({3, 1})].name = "Brick, 0.25 high";
        const auto mend = problemsOf(level).at(0).mend;
        QCOMPARE(mend.value().apply(level).tileAt({3, 1}).name, "Brick, 1 high");
    }

    void noStepIsOfferedThatWouldShutTheWayToIt()
    {
        QCOMPARE(summaryOf(groundOf("#########|#.......#|##@######|#########", "| 3388888")), "unreachable-room 3,1");
    }

    void aDropWithAWayRoundIsNoPit() { QCOMPARE(summaryOf(groundOf("####|#@.#|#..#|####", "| 9| 63")), ""); }

    void fencesAndDiagonalsCloseALevelOnlyIfTheyMeet()
    {
        QCOMPARE(summaryOf(groundOf("ffff|f@.f|ffff")), "");
        QCOMPARE(summaryOf(groundOf("  /#| /.#|/@.#|####")), "");
        QCOMPARE(summaryOf(groundOf("#ff/ |#@..#|#####")), "");
        const Level level = groundOf(" f  |#@##|####");
        QCOMPARE(summaryOf(level), "open-map! 1,0");
        QCOMPARE(problemsOf(level)[0].path.front(), (Cell{1, 1}));
    }

    void aGapIsClosedWithARealWall()
    {
        const Level level = groundOf("hhhhh|h@...|hhhhh");
        QCOMPARE(summaryOf(problemsOf(level).at(0).mend->apply(level)), "");
    }

    void spritesMayStandOnAndBesideWalls()
    {
        Level level = hall("#f@h1#", "", "    a");
        for (const double x : {1.2, 3.5})
            level.sprites.edit().push_back({.type = "orb", .position = {x, 1.5}});
        QCOMPARE(summaryOf(level), "");
        level.sprites.edit()[0].position.x = 4.5;
        QCOMPARE(summaryOf(level), "sprite-in-wall 4,1 (Move to the nearest floor)");
    }

    void theStartMayBeBesideAThinWallButNotInIt()
    {
        Level level = hall("#@f#");
        level.player->position.x = 2.2;
        QCOMPARE(summaryOf(level), "");
        level.player->position.x = 2.5;
        QCOMPARE(summaryOf(level), "player-in-wall! 2,1 (Move the player)");
    }

    void aStartIsOnItsOwnSideOfAWallThatCutsACorner()
    {
        // The diagonal joins the fences, from the middle of its east side to the middle of its south side.
        Level level = groundOf("/ff|f@f|fff");
        level.player->position = {0.9, 0.9};
        QCOMPARE(summaryOf(level), "");
        level.player->position = {0.6, 0.6};
        QVERIFY(summaryOf(level).startsWith("open-map!"));
    }

    void aHangingSpriteLeavesAPassageFree()
    {
        Level level = hall("#@.*.#");
        level.spriteTypes.edit()[0].solid = true;
        QCOMPARE(summaryOf(level), "blocked-passage 3,1");
        level.spriteTypes.edit()[0].lift = 0.8;
        QCOMPARE(summaryOf(level), "");
    }

    void distancesGoRoundALedgeAndAFence()
    {
        QCOMPARE(walkingDistances(groundOf("####|#@.#|#..#|####", "|  9| 36")).at({2, 1}), 3);
        const CellValues steps = walkingDistances(groundOf("#####|#@f.#|#.f.#|#...#|#####"));
        QCOMPARE(steps.at({2, 1}), 1);
        QCOMPARE(steps.at({3, 1}), 6);
    }

    void whatTheGameCannotDrawIsNamedOnlyWhereItShows()
    {
        const auto undrawn = [](const Level& level) {
            QStringList names;
            for (const Problem& problem : problemsOf(level)) {
                if (problem.code == "not-drawn")
                    names << textOf(problem.message).section('"', 1, 1);
            }
            return names.join(", ");
        };
        Level level = groundOf("11111|1@*f1|11111", "|  3");
        const Surface red = Surface::ofColour(0xff0000);
        level.spriteTypes.edit()[0].texture = surfaceOfViews(std::vector(kViewCount, surfaceOfFrames({red, red})));
        level.spriteTypes.edit()[0].light = Light();
        level.ambient = 0.5;
        tileOf(level, 'f').isTransparent = true;
        addStorey(level, {0, 0}, "1");
        QCOMPARE(undrawn(level), "");
        level.game = "lodev";
        QCOMPARE(undrawn(level), "Sky, Heights, Storeys, Thin walls, See-through walls, Animation, Eight views, Light");
        level.gameOverrides["draws-sky"] = true;
        level.grid.set({3, 1}, level.grid.at({0, 0}));
        level.sprites.edit().clear();
        level.ambient = 1;
        for (Layer& layer : level.layers)
            layer.cells = Grid(level.grid.size());
        QCOMPARE(undrawn(level), "");
    }

    void aFenceThatNoCellHasKeepsTheChecksQuick()
    {
        Level level = groundOf("1111|1@f1|1111");
        QVERIFY(!Survey(level, gameOf(level)).isFlat());
        level.grid.set({2, 1}, level.grid.at({1, 1}));
        QVERIFY(Survey(level, gameOf(level)).isFlat());
    }
};

RAYWRIGHT_TEST(ShapedChecksTest)

} // namespace raywright

#include "shaped_checks_test.moc"
