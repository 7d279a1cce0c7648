#include "engine/checks/check.h"
#include "engine/generate/generator.h"
#include "engine/level/new_level.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace raywright {
namespace {

/// Warnings about a game's own limits are for the user to weigh.
void requireSound(const Level& level)
{
    for (const Problem& problem : problemsOf(level)) {
        const std::array tolerated{"beyond-sight", "unreachable-edge", "impossible-wall", "bad-size"};
        if (problem.weight == Problem::Weight::Error || std::ranges::count(tolerated, problem.code) == 0)
            RC_FAIL(level.game + ' ' + std::string(problem.code) + ' ' + pictureOf(level).toStdString());
    }
}

Level blankFor(const std::string& game)
{
    Level level = newLevel();
    level.game = game;
    return level;
}

const Generator& anyGenerator(Dice& dice)
{
    return generators()[dice.below(int(generators().size()))];
}

} // namespace

class GeneratorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSeedGivesOneLevelAnywhere()
    {
        QCOMPARE(pictureOf(generatedLevel(*findGenerator("maze"), {9, 7}, 3)),
                 "111111111|1@..1...1|111.1.111|1.1.1...1|1.1.111.1|1.......1|111111111");
        for (const Generator& generator : generators()) {
            QVERIFY(generatedLevel(generator, {31, 21}, 1) == generatedLevel(generator, {31, 21}, 1));
            QVERIFY(generatedLevel(generator, {31, 21}, 1).grid != generatedLevel(generator, {31, 21}, 2).grid);
        }
    }

    void roomsHaveDoorsWhereTheGameDoes()
    {
        QVERIFY(pictureOf(generatedLevel(*findGenerator("rooms"), {31, 21}, 1)).contains('D'));
        QVERIFY(!pictureOf(generatedLevel(*findGenerator("rooms"), {31, 21}, 1, blankFor("lodev"))).contains('D'));
    }

    void newLevelsAreClosedAndConnected()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Dice dice(seed);
            for (const Generator& generator : generators()) {
                const int most = dice.chance(30) ? 8 : 48;
                const Size size{dice.between(kLeastGeneratedSide, most), dice.between(kLeastGeneratedSide, most)};
                const Level level =
                    generatedLevel(generator, size, seed, blankFor(games()[dice.below(int(games().size()))].name));
                RC_ASSERT(level.grid.size() == size);
                requireSound(level);
            }
        }));
    }

    void aFilledSelectionKeepsTheLevelSound()
    {
        const auto fill = [](std::uint64_t seed) {
            Dice dice(seed);
            for (int turn = 0; turn < 4; ++turn) {
                Level level = dice.chance(30) ? newLevel({25, 19}) : generatedLevel(anyGenerator(dice), {25, 19}, seed);
                const auto anyArea = [&] {
                    return CellSet(Area::between({dice.below(25), dice.below(19)}, {dice.below(25), dice.below(19)}));
                };
                const CellSet first = anyArea();
                const CellSet cells = dice.chance(50) ? first : first.united(anyArea());
                requireSound(withGenerated(level, cells, {anyGenerator(dice), seed}));
            }
        };
        QVERIFY(rc::check(fill));
        // Its passage takes a wall from beside a door outside the selection.
        QVERIFY(rc::check([&] { fill(67739965271110120); }));
    }

    void anOpenRoomChangesOnlyInTheSelection()
    {
        const Level room = newLevel({21, 17});
        const Area area{5, 4, 16, 13};
        for (const Generator& generator : generators()) {
            const Level filled = withGenerated(room, CellSet(area), {generator, 7});
            QVERIFY(filled.grid != room.grid);
            forEachCell(room.grid.area(),
                        [&](Cell cell) { QVERIFY(area.contains(cell) || filled.grid.at(cell) == room.grid.at(cell)); });
        }
    }
};

RAYWRIGHT_TEST(GeneratorsTest)

} // namespace raywright

#include "generators_test.moc"
