#include "engine/checks/analyses.h"
#include "engine/checks/check.h"
#include "engine/play/walker.h"
#include "tests/engine/play/grounds.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <set>

namespace raywright {
namespace {

/// Walks at random with all doors open, often straight at a corner or a joint. False once `holds` is.
bool wanders(const Level& level, Dice& dice, int frames, const std::function<bool(const Walker&)>& holds)
{
    const Game game = gameOf(level);
    Walker walker{.pose = *level.player};
    forEachCell(level.grid.area(), [&](Cell cell) {
        if (level.tileAt(cell).kind == TileKind::Door) {
            walker.doors[cell] = 1;
            walker.opened.insert(cell);
        }
    });
    for (int frame = 0; frame < frames; ++frame) {
        const Vec2 at = walker.pose.position;
        const Vec2 joint =
            (cornerOf(cellAt(at * 2)) + Vec2{1.0 * dice.between(-1, 2), 1.0 * dice.between(-1, 2)}) * 0.5;
        walker.pose.angle = dice.chance(50)   ? angleOf(joint - at)
                            : dice.chance(50) ? 45 * dice.below(8)
                                              : dice.below(360);
        const Input input{1, dice.chance(20) ? 1.0 : 0, dice.chance(20) ? 1.0 : 0, dice.chance(30)};
        const double cells = std::array{0.003, 0.05, 0.4, 0.8, 1.5}[dice.below(5)];
        walker = advanced(walker, level, game, input, cells / game.movement.walkSpeed);
        if (!holds(walker))
            return false;
    }
    return true;
}

/// Floors and ceilings in tenths, with the rule spelled out apart from the engine's.
struct Terraces {
    static constexpr int kSide = 6;
    static constexpr int kSky = 999;

    explicit Terraces(Dice& dice)
    {
        forEachCell(Area::of({1, 1}, {kSide, kSide}), [&](Cell cell) {
            const bool isStart = cell == Cell{3, 3};
            floors[cell] = isStart ? 6 : std::array{0, 3, 4, 6, 6, 9, 10, 15}[dice.below(8)];
            ceilings[cell] = isStart || dice.chance(60) ? kSky : floors[cell] + dice.between(2, 14);
        });
    }

    Level level() const
    {
        QStringList rows(kSide + 2, QString(kSide + 2, '#'));
        QStringList low(kSide + 2, QString(kSide + 2, ' '));
        QStringList high = low;
        for (const auto& [cell, floor] : floors) {
            rows[cell.y][cell.x] = cell == Cell{3, 3} ? QChar('@') : QChar('.');
            low[cell.y][cell.x] = QString::number(floor, 36)[0];
            if (ceilings.at(cell) != kSky)
                high[cell.y][cell.x] = QString::number(ceilings.at(cell), 36)[0];
        }
        return groundOf(rows.join('|'), low.join('|'), high.join('|'));
    }

    void flood(Cell from, const Movement& movement, std::set<Cell>& seen) const
    {
        if (!seen.insert(from).second)
            return;
        for (const Cell to : {from + Cell{1, 0}, from - Cell{1, 0}, from + Cell{0, 1}, from - Cell{0, 1}}) {
            if (floors.contains(to) && floors.at(to) - floors.at(from) <= std::lround(movement.stepHeight * 10)
                && 10 * (std::min(ceilings.at(to), ceilings.at(from)) - std::max(floors.at(to), floors.at(from)))
                       >= std::lround(movement.headroom * 100))
                flood(to, movement, seen);
        }
    }

    std::map<Cell, int> floors;
    std::map<Cell, int> ceilings;
};

} // namespace

class WanderingTest : public QObject {
    Q_OBJECT

    static void staysInside(const QString& rows, const std::function<bool(Vec2)>& isInside, const QString& floors = {})
    {
        std::set<Cell> visited;
        for (int seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            Level level = groundOf(rows, floors);
            moveAnyhow(level, dice);
            const auto holds = [&](const Walker& walker) {
                visited.insert(cellAt(walker.pose.position));
                return isInside(walker.pose.position);
            };
            QVERIFY2(wanders(level, dice, 40, holds), qPrintable(QString("%1, seed %2").arg(rows).arg(seed)));
        }
        QVERIFY(visited.size() >= 5);
    }

private Q_SLOTS:
    void nothingPassesThroughAThinWall()
    {
        const auto isInPen = [](Vec2 at) { return std::max(std::abs(at.x - 2.5), std::abs(at.y - 2.5)) < 1; };
        staysInside(".....|.fff.|.f@f.|.fff.|.....", isInPen);
        staysInside(".f.f.|fffff|.f@f.|fffff|.f.f.", isInPen);
        staysInside(".....|.#f#.|.f@f.|.#f#.|.....", isInPen);
    }

    void nothingPassesThroughADiagonalWall()
    {
        staysInside("..//..|./../.|/.@../|/..../|./../.|..//..",
                    [](Vec2 at) { return std::abs(at.x - 3) + std::abs(at.y - 3) < 3; });
        staysInside("#####..|#@./...|#./....|#/.....|#......",
                    [](Vec2 at) { return at.x + at.y < 5 && at.x > 1 && at.y > 1; });
    }

    void aDropOntoAFenceEndsOnOneSideOfIt()
    {
        // From the ledge in the west one can land north or south of the fence, but not east of its crossing.
        staysInside(
            "#######|#..f..#|#@ffff#|#..f..#|#######", [](Vec2 at) { return at.x < 3.5; }, "| f| f| f");
    }

    void nothingClimbsACliffOrEntersTooLowARoom()
    {
        for (int seed = 0; seed < 80; ++seed) {
            Dice dice(seed);
            const Terraces terraces(dice);
            Level level = terraces.level();
            moveAnyhow(level, dice);
            const Game game = gameOf(level);
            Cell last = cellAt(level.player->position);
            const auto holds = [&](const Walker& walker) {
                const Cell cell = cellAt(walker.pose.position);
                std::set<Cell> allowed;
                terraces.flood(std::exchange(last, cell), game.movement, allowed);
                const double eye = eyeOf(walker, level, game);
                return allowed.contains(cell) && eye > 0
                       && eye * 10 < terraces.ceilings.at(cell) - terraces.floors.at(cell);
            };
            QVERIFY2(wanders(level, dice, 40, holds), qPrintable(QString::number(seed)));
        }
    }

    void theChecksFindExactlyWhatIsReachableAndWhatIsAPit()
    {
        for (int seed = 0; seed < 100; ++seed) {
            Dice dice(seed);
            const Terraces terraces(dice);
            Level level = terraces.level();
            moveAnyhow(level, dice);
            const Game game = gameOf(level);
            const Survey survey(level, game);
            std::set<Cell> reached;
            terraces.flood({3, 3}, game.movement, reached);
            for (const auto& [cell, floor] : terraces.floors) {
                std::set<Cell> onwards;
                terraces.flood(cell, game.movement, onwards);
                QCOMPARE(survey.isReachable(survey.indexOf(cell)), reached.contains(cell));
                QCOMPARE(survey.isTrapped(survey.indexOf(cell)), reached.contains(cell) && !onwards.contains({3, 3}));
            }
        }
    }

    void theChecksKnowEveryPlaceThatTheWalkerFinds()
    {
        int escapes = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            Level level = roughGround(dice);
            moveAnyhow(level, dice);
            const CellValues reachable = reachability(level);
            const CellValues distances = walkingDistances(level);
            const bool leaks =
                std::ranges::any_of(problemsOf(level), [](const Problem& one) { return !one.path.empty(); });
            bool isOut = false;
            const auto holds = [&](const Walker& walker) {
                const Cell cell = cellAt(walker.pose.position);
                isOut = isOut || !level.grid.contains(cell);
                // Where there is a leak, a walker may go out and come in elsewhere within one frame.
                return leaks || (!isOut && reachable.at(cell) == 1 && distances.at(cell) >= 0);
            };
            QVERIFY2(wanders(level, dice, 50, holds),
                     qPrintable(QString("%1, seed %2").arg(pictureOf(level)).arg(seed)));
            escapes += int(leaks);
        }
        QVERIFY2(escapes > 5 && escapes < 90, qPrintable(QString::number(escapes)));
    }
};

RAYWRIGHT_TEST(WanderingTest)

} // namespace raywright

#include "wandering_test.moc"
