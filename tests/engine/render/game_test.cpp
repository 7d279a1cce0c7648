#include "engine/render/sight.h"
#include "engine/render/texture.h"
#include "tests/engine/render/shots.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class GameTest : public QObject {
    Q_OBJECT

    /// The wall ahead is 3.255 cells away.
    static Shot corridor(const char* game)
    {
        Shot shot = shotOf({"11111", "1...1", "1...1", "1...1", "1...1", "1...1", "11111"}, game);
        shot.camera.pose = {{2.5, 4.255}, 270};
        return shot;
    }

    static PropertyValue otherValue(const GameSetting& setting, const PropertyValue& now)
    {
        switch (setting.type) {
        case GameSetting::Type::Flag:
            return !std::get<bool>(now);
        case GameSetting::Type::Integer:
            return std::int64_t(setting.max);
        case GameSetting::Type::Number:
            return (setting.min + setting.max) / 2;
        case GameSetting::Type::Choice:
            return std::string(setting.choices.back());
        default:
            return std::string("#0a1b2c");
        }
    }

private Q_SLOTS:
    void wallHeights_data()
    {
        QTest::addColumn<int>("height");
        QTest::addColumn<int>("top");
        QTest::addColumn<int>("bottom");
        QTest::newRow("raywright") << 175 << 212 << 388;
        QTest::newRow("cub3d") << 235 << 267 << 501;
        QTest::newRow("lodev") << 147 << 167 << 313;
        QTest::newRow("tinyraycaster") << 157 << 178 << 335;
        QTest::newRow("sysprog21") << 58 << 99 << 157;
        QTest::newRow("boreskov") << 30 << 85 << 115;
    }

    void wallHeights()
    {
        const Shot shot = corridor(QTest::currentDataTag());
        const Size size = shot.game.size;
        const WallSlice slice = castColumns(shot, size)[size.width / 2].slice;
        QTEST(int(slice.height), "height");
        QTEST(slice.top, "top");
        QTEST(slice.bottom, "bottom");

        const Size larger = frameWithin(shot.game, {4 * size.width, 5 * size.height});
        QVERIFY(larger == (Size{4 * size.width, 4 * size.height}));
        QVERIFY(std::abs(castColumns(shot, larger)[larger.width / 2].slice.height / 4 - slice.height) < 2);
    }

    void raysAreSpacedAsInEachGame()
    {
        const auto rayOf = [](const char* game, int column) {
            const Shot shot = corridor(game);
            return Projection(shot.game, shot.camera, shot.game.size).rayOf(column).direction;
        };
        QCOMPARE(rayOf("lodev", 639).x, 0.66 * 638 / 640);
        QCOMPARE(angleOf(rayOf("tinyraycaster", 128)), 255.0);
        QCOMPARE(angleOf(rayOf("boreskov", 319)), 300.0);
        QCOMPARE(rayOf("sysprog21", 0).x, std::numbers::pi / 4); // Facing north, east is on the left.
    }

    void backgroundsAndShadesAreTheGames()
    {
        const auto seenAt = [](const char* game, Cell pixel) {
            Shot shot = corridor(game);
            shot.level.floor = Surface::ofColour(0x804020);
            shot.level.fog = Fog{};
            tileOf(shot, '1').texture = Surface::ofColour(0xff8001);
            return colourAt(frameOf(shot, shot.game.size), pixel);
        };
        QCOMPARE(seenAt("lodev", {320, 240}), 0xff8001U);
        QCOMPARE(seenAt("lodev", {0, 240}), 0x7f4000U);
        QCOMPARE(seenAt("lodev", {320, 479}), 0x402010U);
        QCOMPARE(seenAt("tinyraycaster", {256, 511}), 0xffffffU);
        QCOMPARE(seenAt("sysprog21", {160, 0}), 0x8ebafdU);
        QCOMPARE(seenAt("sysprog21", {160, 255}), 0xa68567U);
        QCOMPARE(seenAt("boreskov", {160, 0}), 0x00aaaaU);
    }

    void spriteRules()
    {
        const auto boxIn = [](const char* game, double aside = 0.7) {
            const Shot shot = corridor(game);
            return Projection(shot.game, shot.camera, shot.game.size)
                .boxOf(shot.camera.pose.position + Vec2{aside, -2.4}, {});
        };
        QCOMPARE(boxIn("lodev")->height, 200);
        QCOMPARE(boxIn("tinyraycaster")->height, 204);
        QCOMPARE(boxIn("tinyraycaster")->left, 394 - 102);
        QCOMPARE(boxIn("tinyraycaster", -1.8)->left, -143); // From -58.6 - 85.
        QCOMPARE(boxIn("lodev", -1.8)->left, -43 - 100);    // From -43.6.
        QVERIFY(!boxIn("sysprog21"));
        QCOMPARE(clearedPixel(0xff000000, findGame("lodev")->look.spriteClear), 0U);
        QCOMPARE(clearedPixel(0x80ffffff, findGame("tinyraycaster")->look.spriteClear), 0U);
        QCOMPARE(clearedPixel(0x81000000, findGame("tinyraycaster")->look.spriteClear), 0xff000000U);
    }

    void eachSettingChangesItsOwnTraitAlone()
    {
        const Game plain = gameOf({});
        for (const GameSetting& setting : gameSettings()) {
            const PropertyValue value = otherValue(setting, setting.get(plain));
            const Game changed = gameOf({.gameOverrides = {{std::string(setting.key), value}}});
            QVERIFY2(changed != plain, setting.label);
            for (const GameSetting& other : gameSettings())
                QVERIFY2(other.get(changed) == (&other == &setting ? value : other.get(plain)), setting.label);
        }
    }

    void settingsCanTurnOneGameIntoAnyOther()
    {
        const auto picturingOf = [](const Game& game) {
            return std::tie(game.size, game.fov, game.caster, game.mirrored, game.floor, game.ceiling, game.movement,
                            game.lens, game.look, game.tuning);
        };
        for (const Game& game : games()) {
            Level level;
            for (const GameSetting& setting : gameSettings())
                level.gameOverrides.emplace(setting.key, setting.get(game));
            const Game made = gameOf(level);
            QVERIFY2(picturingOf(made) == picturingOf(game), game.name.c_str());
        }
    }

    void senselessOverridesArePassedOver()
    {
        const Properties overrides{{"fov", 180.0},
                                   {"width", 1.5},
                                   {"caster", std::string("magic")},
                                   {"mirrored", std::int64_t{1}},
                                   {"floor-colour", std::string("#12345g")},
                                   {"shade", double(NAN)},
                                   {"unknown", true}};
        QVERIFY(gameOf({.game = "unknown", .gameOverrides = overrides}) == games().front());
        QCOMPARE(gameOf({.gameOverrides = {{"fov", std::int64_t{66}}}}).fov, 66);
    }
};

RAYWRIGHT_TEST(GameTest)

} // namespace raywright

#include "game_test.moc"
