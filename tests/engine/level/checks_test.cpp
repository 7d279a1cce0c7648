#include "engine/checks/analyses.h"
#include "engine/checks/check.h"
#include "engine/generate/generator.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

#include <set>

namespace raywright {
namespace {

Level levelFor(const std::string& game, const QString& rows)
{
    Level level = levelOf(rows.split('|'));
    level.game = game;
    return level;
}

/// Such as "open-map! 3,1; no-doors 2,2", where the mark is for an error.
QString summaryOf(const Level& level)
{
    QStringList parts;
    for (const Problem& problem : problemsOf(level)) {
        parts << QString::fromStdString(std::string(problem.code))
                     + (problem.weight == Problem::Weight::Error ? "!" : "");
        if (!problem.cells.empty())
            parts.back() += QString(" %1,%2").arg(problem.cells.front().x).arg(problem.cells.front().y);
    }
    return parts.join("; ");
}

/// Small and full of faults of every kind.
Level faultyLevel(Dice& dice)
{
    const QString symbols = dice.chance(50) ? "1111.......  2D" : "111111....D ";
    const Size size{dice.between(1, 12), dice.between(1, 9)};
    const bool isWalled = dice.chance(50);
    QStringList rows(size.height);
    forEachCell(Area::of({}, size), [&](Cell cell) {
        const bool isBorder = isWalled && !Area::of({}, size).grown(-1).contains(cell);
        rows[cell.y] += isBorder ? QChar('1') : symbols[dice.below(int(symbols.size()))];
    });
    Level level = levelOf(rows);
    level.game = games()[dice.below(int(games().size()))].name;
    const auto anywhere = [&] { return centreOf({dice.between(0, size.width), dice.between(0, size.height - 1)}); };
    if (dice.chance(90))
        level.player = Pose{anywhere(), 90.0 * dice.below(4)};
    for (int count = dice.below(12); count > 0; --count)
        level.sprites.edit().push_back({.type = "orb", .position = anywhere(), .solid = dice.chance(20)});
    level.tiles.edit().back().isGuessed = dice.chance(20);
    return level;
}

bool walksOut(const Level& level, Cell cell, std::set<Cell>& seen)
{
    if (level.tileAt(cell).kind == TileKind::Void)
        return true;
    return level.tileAt(cell).isWalkable() && seen.insert(cell).second
           && std::ranges::any_of(std::array{Face::North, Face::South, Face::East, Face::West},
                                  [&](Face face) { return walksOut(level, neighbourOf(cell, face), seen); });
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCauseIsNamedOnce_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char* name, const char* game, const QString& rows, const char* summary) {
            QTest::newRow(name) << game << rows << summary;
        };
        const auto hall = [](int cells) {
            return picture({QString(cells + 2, '1'), "1@" + QString(cells - 1, '.') + '1', QString(cells + 2, '1')});
        };
        row("sound", "raywright", "11111|1@D*1|11111", "");
        row("a wide gap", "raywright", "1...1|1@..1|11111", "open-map! 1,0");
        row("two gaps", "raywright", "11111|.@...|11111", "open-map! 0,1; open-map! 4,1");
        row("void inside", "raywright", "11111|1@. 1|11111", "open-map! 2,1");
        row("a leak out of reach", "raywright", "11111|1@1..|11111", "open-map 4,1; unreachable-room 3,1");
        row("which cub3D refuses", "cub3d", "11111|1@1..|11111", "open-map! 4,1; unreachable-room 3,1");
        row("no player", "lodev", "111|1.1|111", "no-player!");
        row("missing corner", "cub3d", " 11|1@1|111", "diagonal-gap 0,0");
        row("crack", "raywright", "1111|1@11|11.1|1111", "unreachable-room 2,2; diagonal-crack 1,1");
        row("loose door", "raywright", "11111|1@..1|1.D.1|1...1|11111", "loose-door 2,2");
        row("double door", "raywright", "1111|1@.1|1DD1|1..1|1111", "");
        row("a game without doors", "lodev", "11111|1@D.1|11111", "no-doors 2,1");
        row("one wall only", "cub3d", "111|1@2|111", "too-many-textures 2,1");
        row("past the shipped textures", "lodev", "111|1@9|111", "too-many-textures 2,1");
        row("twenty cells are seen", "tinyraycaster", hall(20), "");
        row("twenty-one are not", "tinyraycaster", hall(21), "beyond-sight 1,1");
        row("too small", "sysprog21", "@.11|..11|.111|.111", "bad-size!; east-west-start 0,0; unreachable-edge 0,2");
        row("solid outside, and the last row", "sysprog21", "@..11|...11|...11|.1111|.1111",
            "east-west-start 0,0; unreachable-edge 0,3");
        row("packed column", "sysprog21", "@.......1...|..........11|111111111111|111111111111|111111111111",
            "east-west-start 0,0; impossible-wall 8,0; unreachable-edge 10,0");
    }

    void eachCauseIsNamedOnce()
    {
        QFETCH(const QString, game);
        QFETCH(const QString, rows);
        QTEST(summaryOf(levelFor(game.toStdString(), rows)), "summary");
    }

    void whatStandsInAWallIsFound()
    {
        Level level = levelOf({"1111 ", "1@*1 ", "1111 "});
        level.sprites.edit().push_back({.type = "orb", .position = {3.5, 1.5}});
        level.sprites.edit().push_back({.type = "ghost", .position = {4.5, 1.5}});
        QCOMPARE(summaryOf(level), "unknown-sprite 4,1; sprite-in-wall 3,1; sprite-outside 4,1");
        level = levelOf({"111", "1@1", "111"});
        level.player->position = {0.5, 0.5};
        QCOMPARE(summaryOf(level), "player-in-wall! 0,0");
        level.player->position = {-7, 1.5};
        QCOMPARE(summaryOf(level), "player-outside! -7,1");
    }

    void aSolidSpriteBlocksOnlyANarrowPassage()
    {
        Level level = levelOf({"111111", "1@.*.1", "111111"});
        level.spriteTypes.edit()[0].solid = true;
        QCOMPARE(summaryOf(level), "blocked-passage 3,1");
        QCOMPARE(reachability(level).at({4, 1}), 0);
        level.sprites.edit()[0].position.y = 1.1;
        QCOMPARE(summaryOf(level), "");
    }

    void aLeakHasItsPathAndItsMend()
    {
        const Level level = levelOf({"11111", "1@111", "1....", "11111"});
        const Problem leak = problemsOf(level).at(0);
        QCOMPARE(leak.path, (std::vector<Cell>{{1, 1}, {1, 2}, {4, 2}}));
        QCOMPARE(pictureOf(leak.mend->apply(level)), picture({"11111", "1@111", "1...1", "11111"}));
    }

    void aFarRoomGetsAWalledPassageAndAPocketIsFilled()
    {
        const Level level = levelOf({"111  11111", "1@1  1...1", "111  11111", "     1.1  ", "     111  "});
        const Problems problems = problemsOf(level);
        QCOMPARE(pictureOf(problems.at(1).mend->apply(problems.at(0).mend->apply(level))),
                 picture({"1111111111", "1@.......1", "1111111111", "     111  ", "     111  "}));
    }

    void manyCausesAreGathered()
    {
        const Level level =
            levelOf({QString("1.").repeated(30) + '1', "1@" + QString(58, '.') + '1', QString(61, '1')});
        const Problems problems = problemsOf(level);
        QCOMPARE(problems.size(), kMaxListedCauses + 1);
        QCOMPARE(problems.back().cells.size(), 30 - kMaxListedCauses);
    }

    void aLeakIsReportedExactlyWhenThePlayerCanWalkOut()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Dice dice(seed);
            for (int turn = 0; turn < 10; ++turn) {
                Level level = faultyLevel(dice);
                level.game = "raywright";
                if (!level.player || !level.tileAt(cellAt(level.player->position)).isWalkable())
                    continue;
                std::set<Cell> seen;
                const bool hasPath =
                    std::ranges::any_of(problemsOf(level), [](const Problem& one) { return !one.path.empty(); });
                RC_ASSERT(hasPath == walksOut(level, cellAt(level.player->position), seen));
            }
        }));
    }

    void eachMendRemovesItsProblem()
    {
        std::set<std::string_view> mended;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Dice dice(seed);
            for (int turn = 0; turn < 6; ++turn) {
                const Level level = faultyLevel(dice);
                for (const Problem& problem : problemsOf(level)) {
                    if (!problem.mend)
                        continue;
                    mended.insert(problem.code);
                    const Level after = problem.mend->apply(level);
                    const auto isSame = [&](const Problem& left) {
                        return left.code == problem.code
                               && (left.cells.empty()
                                   || std::ranges::find_first_of(left.cells, problem.cells) != left.cells.end());
                    };
                    if (std::ranges::any_of(problemsOf(after), isSame))
                        RC_FAIL(level.game + ' ' + std::string(problem.code) + ' '
                                + (pictureOf(level) + " to " + pictureOf(after)).toStdString());
                }
            }
        }));
        const std::set<std::string_view> all{
            "diagonal-gap",   "east-west-start",   "impossible-wall", "loose-door",       "no-doors",
            "no-player",      "open-map",          "player-in-wall",  "player-outside",   "sprite-in-wall",
            "sprite-outside", "too-many-textures", "unknown-symbol",  "unreachable-edge", "unreachable-room"};
        QCOMPARE(mended, all);
    }

    void distancesGoRoundWallsAndThroughDoors()
    {
        const CellValues steps = walkingDistances(levelOf({"1111111", "1@1.1.1", "1.D.111", "1111111"}));
        QCOMPARE(steps.at({1, 1}), 0);
        QCOMPARE(steps.at({3, 1}), 4);
        QCOMPARE(steps.at({5, 1}), CellValues::kNone);
        QCOMPARE(steps.highest, 4);
    }

    void distancesPastTwoBytesGrowCoarser()
    {
        CellValues values(Area::of({}, {4, 1}));
        values.set({0, 0}, 0);
        values.set({1, 0}, 1003);
        values.set({2, 0}, 200'001);
        QCOMPARE((std::vector{values.at({0, 0}), values.at({1, 0}), values.at({2, 0}), values.at({3, 0})}),
                 (std::vector{0, 1000, 200'000, CellValues::kNone}));
    }

    void theCameraSeesNothingBehindItOrAWall()
    {
        const Level level = levelOf({"1111111", "1.@.1.1", "1111111"});
        const CellValues seen = visibility({.level = level, .game = gameOf(level), .camera = {*level.player}});
        QString row;
        for (int x = 0; x < level.grid.width(); ++x)
            row += seen.at({x, 1}) == 1 ? 'x' : '-';
        QCOMPARE(row, "--xxx--");
    }
};

RAYWRIGHT_TEST(ChecksTest)

} // namespace raywright

#include "checks_test.moc"
