#include "engine/cast/fixed_point.h"
#include "engine/cast/open_blocks.h"
#include "engine/render/sight.h"
#include "tests/engine/render/shots.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace raywright {
namespace {

/// Meets the ray with every wall and leaf of the level in turn: no stepping.
Cast exactCast(const Shot& shot, const Ray& ray)
{
    Cast nearest{.depth = HUGE_VAL};
    const auto meet = [&](Cell cell, Face face, double line, double opening) {
        const bool eastWest = runsEastWest(face);
        const double depth =
            eastWest ? (line - ray.origin.y) / ray.direction.y : (line - ray.origin.x) / ray.direction.x;
        const double along = eastWest ? ray.pointAt(depth).x - cell.x : ray.pointAt(depth).y - cell.y;
        if (depth > 0 && depth < nearest.depth && along >= opening && along < 1)
            nearest = {Hit{cell, face, along - opening}, depth};
    };
    const Face acrossX = ray.direction.x > 0 ? Face::West : Face::East;
    const Face acrossY = ray.direction.y > 0 ? Face::North : Face::South;
    forEachCell(shot.level.grid.area(), [&](Cell cell) {
        const TileKind kind = shot.level.tileAt(cell).kind;
        if (kind == TileKind::Wall) {
            meet(cell, acrossX, cell.x + int(acrossX == Face::East), 0);
            meet(cell, acrossY, cell.y + int(acrossY == Face::South), 0);
        } else if (kind == TileKind::Door) {
            const bool eastWest = doorRunAt(shot.level, cell) == DoorRun::EastWest;
            meet(cell, eastWest ? acrossY : acrossX, (eastWest ? cell.y : cell.x) + 0.5, shot.doors.at(cell));
        }
    });
    return nearest;
}

bool meetSameFace(const Cast& a, const Cast& b)
{
    return a.hit && b.hit ? a.hit->cell == b.hit->cell && a.hit->face == b.hit->face : !a.hit && !b.hit;
}

/// Whether a ray this far to either side would meet something else, so that an approximate caster may too.
bool passesNearAnEdge(const Shot& shot, const Ray& ray, double distance)
{
    const Cast exact = exactCast(shot, ray);
    return std::ranges::any_of(std::array{-distance, distance}, [&](double aside) {
        const Vec2 origin = ray.origin + Vec2{-ray.direction.y, ray.direction.x} * aside;
        return !meetSameFace(exact, exactCast(shot, {origin, ray.direction}));
    });
}

Column middleColumn(const Shot& shot)
{
    return Sight(shot, {101, 100}).columnAt(50);
}

} // namespace

class CasterTest : public QObject {
    Q_OBJECT

    static void addCasterRows()
    {
        QTest::addColumn<QByteArray>("caster");
        for (const Caster& caster : casters())
            QTest::newRow(std::string(caster.name).c_str()) << QByteArrayView(caster.name).toByteArray();
    }

    static Shot shotByRow(const QStringList& rows)
    {
        QFETCH(QByteArray, caster);
        Shot shot = shotOf(rows);
        shot.game.caster = caster.toStdString();
        return shot;
    }

private Q_SLOTS:
    void ddaIsExact()
    {
        QVERIFY(rc::check([] {
            const Shot shot = anyMaze(12);
            for (const Column& column : castColumns(shot, {40, 30})) {
                const Cast exact = exactCast(shot, column.ray);
                RC_ASSERT(meetSameFace(column.cast, exact));
                RC_ASSERT(!exact.hit || std::abs(column.cast.depth - exact.depth) < 1e-9);
                RC_ASSERT(!exact.hit || std::abs(column.cast.hit->along - exact.hit->along) < 1e-9);
            }
        }));
    }

    void shortcutsChangeNoResult()
    {
        QVERIFY(holdsForCases(30, [] {
            const Shot shot = anyMaze(200);
            OpenBlocks blocks;
            blocks.update(shot.level);
            std::vector<Column> columns(200);
            Sight(shot, {200, 1}, &blocks).fillColumns(0, columns);
            const Sight plain(shot, {200, 1});
            for (int x = 0; x < 200; ++x) {
                const Cast cast = plain.columnAt(x).cast;
                RC_ASSERT(meetSameFace(cast, columns[x].cast));
                RC_ASSERT(cast.depth == columns[x].cast.depth);
                RC_ASSERT(cast.metVoid == columns[x].cast.metVoid);
            }
        }));
    }

    void marchOvershootsByLessThanAStep()
    {
        QVERIFY(rc::check([] {
            Shot shot = anyMaze(10);
            const double step = anyNumber(0.002, 0.05);
            shot.game.caster = "march";
            shot.game.tuning = {.marchStep = step, .marchRange = 30};
            for (const Column& column : castColumns(shot, {30, 30})) {
                const Cast exact = exactCast(shot, column.ray);
                if (!meetSameFace(column.cast, exact)) {
                    RC_ASSERT(passesNearAnEdge(shot, column.ray, step));
                } else if (exact.hit) {
                    const double overshoot = (column.cast.depth - exact.depth) * length(column.ray.direction);
                    RC_ASSERT(overshoot > -1e-9 && overshoot < step + 1e-9);
                }
            }
        }));
    }

    void fixedIsWithinItsPrecision()
    {
        QVERIFY(rc::check([] {
            Shot shot = anyMaze(10);
            shot.game.caster = "fixed";
            const Vec2 origin = Projection(shot.game, shot.camera, {1, 1}).origin();
            RC_PRE(origin.x != std::floor(origin.x) && origin.y != std::floor(origin.y));
            // Half a step of angle over the longest ray, and a step of position.
            const double slack = 20 * std::numbers::pi / fixed::kTurn + 1.0 / fixed::kCell;
            for (const Column& column : castColumns(shot, {30, 30})) {
                const Cast exact = exactCast(shot, column.ray);
                if (!meetSameFace(column.cast, exact)) {
                    RC_ASSERT(passesNearAnEdge(shot, column.ray, slack));
                } else if (exact.hit) {
                    const Vec2 direction = column.ray.direction;
                    const double steepness =
                        std::abs(runsEastWest(exact.hit->face) ? direction.y : direction.x) / length(direction);
                    RC_ASSERT(std::abs(column.cast.depth - exact.depth) < slack / steepness);
                    RC_ASSERT(std::abs(column.cast.hit->along - exact.hit->along) < slack / steepness);
                }
            }
        }));
    }

    void compassHeadingsReachTheLastRowAndColumn_data() { addCasterRows(); }
    void compassHeadingsReachTheLastRowAndColumn()
    {
        Shot shot = shotByRow({"111111", "1....1", "1.@..1", "1....1", "111111"});
        const std::array<Hit, 4> hits{
            {{{5, 2}, Face::West}, {{2, 4}, Face::North}, {{0, 2}, Face::East}, {{2, 0}, Face::South}}};
        for (int turn = 0; turn < 4; ++turn) {
            shot.camera.pose.angle = 90 * turn;
            const Column column = middleColumn(shot);
            QVERIFY(meetSameFace(column.cast, {hits[turn]}));
            QVERIFY(std::abs(column.cast.depth - (turn == 0 ? 2.5 : 1.5)) < 0.011);
            QVERIFY(std::abs(column.u - 0.5) < 0.003);
        }
    }

    void aWallThatIsTouchedFillsTheColumn_data() { addCasterRows(); }
    void aWallThatIsTouchedFillsTheColumn()
    {
        Shot shot = shotByRow({"1.2.3"});
        for (const Pose pose : {Pose{{2, 0.25}, 0}, Pose{{1.999, 0.25}, 0}, Pose{{3, 0.75}, 180}}) {
            shot.camera.pose = pose;
            const Column column = middleColumn(shot);
            QVERIFY(column.cast.hit && column.cast.hit->cell == (Cell{2, 0}));
            QCOMPARE(column.slice.bottom - column.slice.top, 100);
            QVERIFY(std::abs(column.u - 0.25) < 0.003);
            QVERIFY(std::abs((0 - column.slice.textureTop) / column.slice.textureHeight - 0.5) < 0.01);
        }
    }

    void raysLeaveTheWallTheyStartInAndCrossVoid_data() { addCasterRows(); }
    void raysLeaveTheWallTheyStartInAndCrossVoid()
    {
        Shot shot = shotByRow({"1. 2"});
        shot.camera.pose = {{0.5, 0.5}, 0};
        QVERIFY(meetSameFace(middleColumn(shot).cast, {Hit{{3, 0}, Face::West}}));
        shot.game.movement.outsideIsSolid = true;
        QVERIFY(meetSameFace(middleColumn(shot).cast, {Hit{{2, 0}, Face::West}}));
    }

    void aDoorSlidesAside_data() { addCasterRows(); }
    void aDoorSlidesAside()
    {
        Shot shot = shotByRow({"..1..", "@.D.2", "..1.."});
        shot.doors[{2, 1}] = 0.25;
        QVERIFY(std::abs(middleColumn(shot).cast.depth - 2) < 0.011);
        QVERIFY(std::abs(middleColumn(shot).u - 0.25) < 0.003);
        shot.doors[{2, 1}] = 0.75;
        QVERIFY(meetSameFace(middleColumn(shot).cast, {Hit{{4, 1}, Face::West}}));
    }

    void rangesCountFromTheCamera()
    {
        Shot shot = shotOf({QString(16000, '.') + '1'});
        const auto seesWall = [&](const char* caster, double distance) {
            shot.game.caster = caster;
            shot.camera.pose = {{16000 - distance, 0.5}, 0};
            const Cast cast = middleColumn(shot).cast;
            return cast.hit && std::abs(cast.depth - distance) < 0.011;
        };
        QVERIFY(seesWall("march", 19.5) && !seesWall("march", 20.5));
        QVERIFY(seesWall("fixed", 125.5) && !seesWall("fixed", 126.5));
        QVERIFY(seesWall("dda", 900000));
    }

    void fixedSnapsTheCamera()
    {
        const Pose pose = findCaster("fixed")->snap({{1.501, 2.003}, 359.9});
        QVERIFY(pose == (Pose{{1.5, 2 + 1.0 / 256}, 0}));
    }
};

RAYWRIGHT_TEST(CasterTest)

} // namespace raywright

#include "caster_test.moc"
