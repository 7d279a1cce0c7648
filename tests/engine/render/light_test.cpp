#include "engine/level/palette.h"
#include "engine/world/light_map.h"
#include "tests/engine/render/worlds.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace raywright {

class LightTest : public QObject {
    Q_OBJECT

    /// The lamp is white, stands at the star and reaches 6 cells.
    static Shot darkRooms(const QStringList& rows)
    {
        Shot shot = shotOf(rows);
        shot.level.ambient = 0.2;
        shot.level.spriteTypes.edit()[0].light = Light{0xffffff, 6};
        return shot;
    }

    static Colour lightOf(const Shot& shot, Vec2 point)
    {
        LightMap light;
        light.update(shot.level, shot.game, shot.doors);
        return light.at(point).colour();
    }

private Q_SLOTS:
    void lightFadesEvenlyAddsUpAndStopsAtFull()
    {
        Shot shot = darkRooms({"*........"});
        QCOMPARE(lightOf(shot, {0.5, 0.5}), 0xffffffU);
        QVERIFY(std::abs(int(lightOf(shot, {3.5, 0.5}) & 0xff) - (51 + 128)) <= 1);
        QCOMPARE(lightOf(shot, {6.75, 0.5}), 0x333333U);
        shot.level.sprites.edit()[0].light = Light{0x990000, 6};
        shot.level.sprites.edit().push_back({.position = {6.5, 0.5}, .light = Light{0x0000cc, 6}});
        QCOMPARE(lightOf(shot, {2.5, 0.5}), 0x993377U);
    }

    void warmLightsTogetherStayWarm()
    {
        Shot shot = darkRooms({"*"});
        shot.level.spriteTypes.edit()[0].light = Light{0xff8000, 6};
        shot.level.sprites.edit().resize(3, (*shot.level.sprites)[0]);
        QCOMPARE(lightOf(shot, {0.5, 0.5}), 0xff9933U);
    }

    void wallsCastShadowsAndSmallStepsDoNot()
    {
        const auto isShaded = [](const std::function<void(Shot&, Tile&)>& change) {
            Shot shot = darkRooms({"11111", "*.2..", "11111"});
            change(shot, tileOf(shot, '2'));
            return lightOf(shot, {3.1, 1.5}) == 0x333333;
        };
        QVERIFY(isShaded([](Shot&, Tile&) {}));
        QVERIFY(isShaded([](Shot&, Tile& tile) { tile.shape = WallShape::Thin; }));
        QVERIFY(isShaded([](Shot&, Tile& tile) { tile.shape = WallShape::Diagonal; }));
        QVERIFY(isShaded([](Shot&, Tile& tile) { tile.kind = TileKind::Door; }));
        QVERIFY(isShaded([](Shot&, Tile& tile) { tile.height = 0.6; }));
        QVERIFY(!isShaded([](Shot&, Tile& tile) { tile.height = 0.4; }));
        QVERIFY(!isShaded([](Shot&, Tile& tile) { tile.isTransparent = true; }));
        QVERIFY(!isShaded([](Shot& shot, Tile& tile) {
            tile.kind = TileKind::Door;
            shot.doors[{2, 1}] = 1;
        }));
        QVERIFY(!isShaded([](Shot& shot, Tile& tile) {
            tile.kind = TileKind::Floor;
            addLayerOf(shot.level, kHeightRoles[0], {"", "  11"}, {0.25});
        }));
        const auto underSky = [](double lampHeight) {
            return [=](Shot& shot, Tile&) {
                shot.level.sky = Surface::ofColour(0);
                shot.level.spriteTypes.edit()[0].height = lampHeight;
            };
        };
        QVERIFY(isShaded(underSky(3)));
        QVERIFY(!isShaded(underSky(60)));
    }

    void noLightGetsIntoAClosedRoom()
    {
        QVERIFY(holdsForCases(30, [] {
            Shot shot = darkRooms({"*......", "...1...", "..1.1..", "...1...", "......."});
            shot.level.sprites.edit()[0].position = {anyInt(0, 2) == 0 ? anyNumber(0, 1.99) : anyInt(0, 4) / 2.0,
                                                     anyInt(0, 10) / 2.0};
            RC_ASSERT(lightOf(shot, {anyNumber(3, 4), anyNumber(2, 3)}) == 0x333333U);
        }));
    }

    void noLightBleedsUnderAThinWallOrOutOfTheBackOfABlock()
    {
        for (const WallShape shape : {WallShape::Thin, WallShape::Diagonal}) {
            Shot shot = darkRooms({"11111", "*.2..", "11111"});
            tileOf(shot, '2').shape = shape;
            QCOMPARE(lightOf(shot, {2.51, 1.5}), 0x333333U);
            QVERIFY(lightOf(shot, {2.49, 1.5}) > 0xd00000);
        }
        Shot shot = darkRooms({"11111", "*.1..", "11111"});
        shot.level.sprites.edit()[0].position = {2, 1.5};
        QCOMPARE(lightOf(shot, {3.5, 1.5}), 0x333333U);
        QCOMPARE(lightOf(shot, {1.5, 1.5}), 0xffffffU);
    }

    void aLayerReplacesTheAmbientLightAndBlendsAtItsEdge()
    {
        Shot shot = darkRooms({"...1.........*"});
        addLayerOf(shot.level, kLightRole, {" 11"}, {1.0});
        QCOMPARE(lightOf(shot, {1.5, 0.5}), 0xffffffU);
        QCOMPARE(lightOf(shot, {0.5, 0.5}), 0x333333U);
        QCOMPARE(lightOf(shot, {1, 0.5}), 0x999999U);
        QCOMPARE(lightOf(shot, {2.999, 0.5}), 0xffffffU);
    }

    void movingALampWorksOutOnlyItsReach()
    {
        Shot shot = darkRooms({"*"});
        Level& level = shot.level;
        level.grid = Grid({80, 80}, 1);
        level.sprites.edit()[0].position = {20, 20};
        LightMap light;
        const auto squaresWorkedOut = [&] {
            const std::size_t before = light.workDone();
            light.update(level, shot.game);
            forEachCell(level.grid.area(), [&](Cell cell) { light.at(centreOf(cell)); });
            return light.workDone() - before;
        };
        QCOMPARE(squaresWorkedOut(), 100U);
        QCOMPARE(squaresWorkedOut(), 0U);
        level.sprites.edit()[0].position = {20.5, 20};
        QCOMPARE(squaresWorkedOut(), 9U);
        level.sprites.edit().push_back({"barrel", {60, 60}});
        addTile(level, {.kind = TileKind::Wall});
        level.tiles.edit()[1].floor = Surface::ofColour(1);
        QCOMPARE(squaresWorkedOut(), 0U);
    }
};

RAYWRIGHT_TEST(LightTest)

} // namespace raywright

#include "light_test.moc"
