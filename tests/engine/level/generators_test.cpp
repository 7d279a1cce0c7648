#include "engine/checks/check.h"
#include "engine/generate/generator.h"
#include "engine/level/new_level.h"
#include "engine/level/palette.h"
#include "tests/support/generated_level.h"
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
        QCOMPARE(pictureOf(generatedLevel(*findGenerator("rooms"), {21, 15}, 7)),
                 "111111111111111111111|1@....D.....111111111|1.....11111D111111111|1.....11111.........1|"
                 "1.....11111.........1|1.....D...D.........1|1D111111111.........1|1.111111111.........1|"
                 "1.111111111111111D111|1...1111111111111.111|1...1111111111111.111|1...1111111.........1|"
                 "11111111111.........1|11111111111.........1|111111111111111111111");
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

    void roomsFollowThePlan()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Dice dice(seed);
            const int least = dice.between(kLeastRoomSide, 8);
            const RoomPlan plan{dice.chance(20) ? 0 : dice.between(1, 30), least, least + dice.below(8)};
            const Size size{dice.between(11, 44), dice.between(11, 44)};
            const Generator& generator = *findGenerator("rooms");
            Pattern pattern(size);
            Dice same(seed);
            generator.draw(pattern, same, plan);
            const std::vector<Area>& rooms = pattern.rooms();
            for (const Area room : rooms) {
                RC_ASSERT(std::min(room.width(), room.height()) >= plan.leastSide);
                RC_ASSERT(std::max(room.width(), room.height()) <= plan.mostSide);
                RC_ASSERT(std::ranges::count_if(rooms,
                                                [&](Area other) { return !other.grown(1).intersected(room).isEmpty(); })
                          == 1);
            }
            // Each takes its odd side and a wall.
            const int step = (plan.leastSide | 1) + 1;
            const int most = (size.width - 1) / step * ((size.height - 1) / step);
            RC_ASSERT(plan.count == 0 || std::ssize(rooms) == std::min(plan.count, most));

            const Generated made =
                newGenerated(newLevel(), size, {.generator = generator, .seed = seed, .rooms = plan});
            RC_ASSERT(made.rooms == std::ssize(rooms));
            requireSound(made.level);
        }));
    }

    void aNewLevelTakesAPaletteAndNothingThatIsPlaced()
    {
        Level old = newLevel();
        old.name = "Old";
        old.fog = Fog{0x102030};
        old.sprites.edit().push_back({"barrel", {2.5, 2.5}});
        old.layers.push_back({.name = "floors", .role = "floors", .cells = Grid(old.grid.size(), 1)});
        ensureValue(old.layers[0], {.surface = Surface::ofBuiltin("grass")});
        const TileIndex floor = addTile(old, {.symbol = '~', .kind = TileKind::Floor});
        const TileIndex door = addTile(old, {.symbol = '+', .kind = TileKind::Door});
        Recipe recipe{*findGenerator("rooms"), 1, *findTile(old, '3'), floor, door};
        const Level made = newGenerated(old, {31, 21}, recipe).level;
        QVERIFY(made.tiles == old.tiles && made.spriteTypes == old.spriteTypes && made.fog == old.fog);
        QVERIFY(made.name.empty() && made.sprites->empty());
        QVERIFY(made.layers.at(0).values == old.layers[0].values && made.layers[0].cells == Grid({31, 21}));
        const QString usual = pictureOf(generatedLevel(recipe.generator, {31, 21}, 1));
        QCOMPARE(pictureOf(made), QString(usual).replace('1', '3').replace('.', '~').replace('D', '+'));
        recipe.planes[std::size_t(Plane::Ceiling)] = {.surface = Surface::ofColour(7)};
        const Level roofed = newGenerated(old, {31, 21}, recipe).level;
        forEachCell(roofed.grid.area(), [&](Cell cell) {
            QCOMPARE(planeLayer(roofed, Plane::Ceiling)->surfaceAt(cell).isSet(), roofed.tileAt(cell).isWalkable());
        });
        recipe.door.reset();
        QCOMPARE(pictureOf(newGenerated(old, {31, 21}, recipe).level), pictureOf(made).replace('+', '~'));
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
                requireSound(withGenerated(level, cells, {anyGenerator(dice), seed}).level);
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
            const Level filled = withGenerated(room, CellSet(area), {generator, 7}).level;
            QVERIFY(filled.grid != room.grid);
            forEachCell(room.grid.area(),
                        [&](Cell cell) { QVERIFY(area.contains(cell) || filled.grid.at(cell) == room.grid.at(cell)); });
        }
    }
};

RAYWRIGHT_TEST(GeneratorsTest)

} // namespace raywright

#include "generators_test.moc"
