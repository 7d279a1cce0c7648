#include "engine/render/hidden_edits.h"
#include "engine/render/ray_report.h"
#include "engine/render/renderer.h"
#include "tests/engine/render/allocation_count.h"
#include "tests/engine/render/ray_tracer.h"
#include "tests/engine/render/worlds.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace raywright {

class WorldPaintingTest : public QObject {
    Q_OBJECT

    static int distanceOf(Colour a, Colour b)
    {
        const auto apart = [&](int shift) { return std::abs(int(a >> shift & 0xff) - int(b >> shift & 0xff)); };
        return std::max({apart(0), apart(8), apart(16)});
    }

    /// The painters round light, blend it more coarsely far off, and put a few pixels over a texel's edge.
    static void assertMatchesTracer(const Shot& shot, Size size, int columnStep)
    {
        const RayTracer tracer(shot, size);
        std::vector<std::vector<RayTracer::Pixel>> traced;
        for (int x = 0; x < size.width; x += columnStep)
            traced.push_back(tracer.column(x));
        for (const std::string_view instructionSet : instructionSets()) {
            FrameBuffer frame(size);
            Renderer({.threads = 1, .instructionSet = instructionSet}).draw(shot, frame);
            int wrong = 0;
            forEachCell({0, 0, int(traced.size()), size.height}, [&](Cell at) {
                wrong += int(distanceOf(colourAt(frame, {at.x * columnStep, at.y}), traced[at.x][at.y].colour) > 6);
            });
            RC_LOG() << instructionSet << '\n';
            RC_ASSERT(wrong <= int(traced.size()) * size.height / 200 + 3);
        }
    }

    static Shot hall()
    {
        Shot shot = shotOf({"111111111111111111111", "1@..................1", "111111111111111111111"});
        shot.game.fov = 90;
        shot.level.floor = Surface::ofColour(0x00ff00);
        tileOf(shot, '1').texture = Surface::ofColour(0xffff00);
        return shot;
    }

private Q_SLOTS:
    void everyInstructionSetMatchesTheRayTracer()
    {
        QVERIFY(holdsForCases(60, [] { assertMatchesTracer(anyWorld(9), {anyInt(200, 700), anyInt(40, 150)}, 23); }));
    }

    void soDoWideOpenLevels()
    {
        QVERIFY(holdsForCases(8, [] { assertMatchesTracer(anyWorld(40), {anyInt(200, 400), 70}, 31); }));
    }

    void pickingFindsWhatTheTracerDoesAndHoverCoversIt()
    {
        QVERIFY(holdsForCases(40, [] {
            const Shot shot = anyWorld(8);
            const Size size{90, 60};
            const int x = anyInt(0, size.width);
            const auto traced = RayTracer(shot, size).column(x);
            int wrong = 0;
            for (int y = 0; y < size.height; y += 3) {
                const auto pick = pickAt(shot, size, {x, y});
                const auto cover = pick ? spansOf(shot, size, pick->target) : std::vector<ColumnSpan>();
                const auto holds = [&](ColumnSpan span) {
                    return span.column == x && span.top <= y && y < span.bottom;
                };
                wrong += int(pick ? pick->target != traced[y].target || std::ranges::none_of(cover, holds)
                                  : traced[y].target.has_value());
            }
            RC_ASSERT(wrong == 0);
        }));
    }

    void oneStoreyLooksTheSameThroughSpans()
    {
        QVERIFY(holdsForCases(25, [] {
            Shot shot = anyScene();
            shot.game = *findGame("raywright");
            shot.level.grid.set(cellAt(shot.camera.pose.position), 1);
            shot.level.sprites = {};
            const Size size{120, 90};
            const FrameBuffer plain = frameOf(shot, size);
            tileOf(shot, '1').height = 1;
            RC_ASSERT(differingPixels(frameOf(shot, size), plain) <= size.width * size.height / 100);
        }));
    }

    void soDoesAPoseOnGridLinesOrOutside()
    {
        QVERIFY(holdsForCases(25, [] {
            Shot shot = anyMaze(8);
            shot.game.lens.spacing = RaySpacing(anyInt(0, 2));
            shot.camera.pose = {{anyInt(-4, 20) / 2.0, anyInt(-4, 20) / 2.0}, 45.0 * anyInt(0, 8)};
            shot.level.grid.set(cellAt(shot.camera.pose.position), 1);
            const Size size{120, 90};
            const FrameBuffer plain = frameOf(shot, size);
            tileOf(shot, '1').height = 1;
            RC_ASSERT(differingPixels(frameOf(shot, size), plain) <= size.width * size.height / 100);
        }));
    }

    void aDiagonalWallHasTheLightOfItsOwnSide()
    {
        Shot shot = shotOf({"*.....", "..22..", "..22..", "......"});
        shot.level.ambient = 0.2;
        shot.level.spriteTypes.edit()[0].light = Light{0xffffff, 9};
        tileOf(shot, '2').shape = WallShape::Diagonal;
        tileOf(shot, '2').texture = Surface::ofColour(0xffffff);
        shot.camera.pose = {{3.2, 2.2}, 225};
        const FrameBuffer inside = frameOf(shot, {64, 9});
        for (int x = 16; x < 48; ++x)
            QVERIFY((colourAt(inside, {x, 4}) & 0xff) < 60);
    }

    void aGameDrawsOnlyWhatItCan()
    {
        QVERIFY(holdsForCases(15, [] {
            Shot shot = anyWorld(8);
            shot.game = games()[anyInt(1, int(games().size()))];
            shot.game.draws = {};
            const FrameBuffer rich = frameOf(shot, {80, 60});
            shot.seconds = 0;
            shot.level.sky = {};
            shot.level.ambient = 1;
            std::erase_if(shot.level.layers, [](const Layer& layer) { return !layer.plane(); });
            for (Tile& tile : shot.level.tiles.edit()) {
                tile.height.reset();
                tile.shape = WallShape::Block;
                tile.isTransparent = false;
            }
            for (SpriteType& type : shot.level.spriteTypes.edit())
                type.texture = stillOf(type.texture);
            RC_ASSERT(differingPixels(frameOf(shot, rich.size()), rich) == 0);
        }));
    }

    void threadsEditsAndEarlierFramesLeaveNoTrace()
    {
        Renderer renderer({.threads = 3});
        FrameBuffer frame({150, 140});
        QVERIFY(holdsForCases(15, [&] {
            Shot shot = anyWorld(20);
            Level& level = shot.level;
            for (int edit = 0; edit < 6; ++edit) {
                renderer.draw(shot, frame);
                RC_ASSERT(differingPixels(frame, frameOf(shot, frame.size())) == 0);
                const Cell cell = cellAt(shot.camera.pose.position) + Cell{anyInt(-3, 4), anyInt(-3, 4)};
                if (edit == 0 || level.layers.empty())
                    level.grid.set(cell, TileIndex(anyInt(1, 9)));
                else
                    level.layers[anyInt(0, int(level.layers.size()))].cells.set(cell, TileIndex(anyInt(0, 2)));
                if (edit == 1)
                    level.sprites.edit().push_back({"lamp", centreOf(cell)});
                if (edit == 2)
                    level.sprites.edit().back().position = centreOf(cell);
                if (edit == 3)
                    level.tiles.edit()[anyInt(4, 10)].height = anyNumber(0, 2);
                if (edit == 4 && !level.layers.empty())
                    level.layers[0].values.edit()[1].value = anyNumber(0, 1);
                for (auto& door : shot.doors)
                    door.second = anyNumber(0, 1);
                shot.seconds += 0.4;
            }
        }));
    }

    void aSecondLookAllocatesNothing()
    {
        QVERIFY(holdsForCases(10, [] {
            Shot shot = anyWorld(12);
            Renderer renderer({.threads = 2});
            FrameBuffer frame({100, 70});
            const auto lookRound = [&] {
                const std::size_t before = allocationCount();
                for (int turn = 0; turn < 4; ++turn) {
                    shot.camera.pose.angle = 90 * turn + 10;
                    shot.seconds += 0.4;
                    renderer.draw(shot, frame);
                }
                return allocationCount() - before;
            };
            RC_ASSERT(lookRound() > 0U);
            lookRound();
            RC_ASSERT(lookRound() == 0U);
        }));
    }

    void absurdNumbersStillFillTheFrame()
    {
        QVERIFY(holdsForCases(100, [] {
            Shot shot = anyWorld(8);
            const auto spoil = [](double& value) {
                constexpr std::array absurd{0.0, -1.0, 1.0, 2.0, 1e-320, 1e-9, 1e9, -1e300, HUGE_VAL, double(NAN)};
                if (anyInt(0, 4) == 0)
                    value = absurd[anyInt(0, absurd.size())];
            };
            Level& level = shot.level;
            Viewpoint& camera = shot.camera;
            SpriteType& lamp = level.spriteTypes.edit()[2];
            shot.game = games()[anyInt(0, int(games().size()))];
            shot.game.draws = Features::all();
            for (double* value : {&camera.pose.position.x, &camera.pose.position.y, &camera.pose.angle, &camera.pitch,
                                  &camera.eye, &shot.game.fov, &shot.seconds, &level.ambient, &lamp.lift,
                                  &lamp.light.value().radius, &level.floor.fps, &level.tiles.edit()[2].height.value()})
                spoil(*value);
            for (Sprite& sprite : level.sprites.edit()) {
                spoil(sprite.position.x);
                spoil(sprite.angle);
            }
            for (Layer& layer : level.layers)
                spoil(layer.values.edit()[1].value.emplace<double>(0.5));
            for (const GameSetting& setting : gameSettings()) {
                if (setting.type == GameSetting::Type::Number && anyInt(0, 5) == 0)
                    setting.set(shot.game, anyInt(0, 2) == 0 ? setting.min : setting.max);
            }
            const FrameBuffer frame = frameOf(shot, {anyInt(1, 70), anyInt(1, 70)});
            int unpainted = 0;
            forEachCell(Area::of({}, frame.size()),
                        [&](Cell pixel) { unpainted += int(frame.at(pixel) >> 24 != 0xff); });
            RC_ASSERT(unpainted == 0);
        }));
    }

    void aColumnShowsTheNearestEightScreens()
    {
        Shot shot = hall();
        const Surface glass = addImage(shot, {1, 1, {0x400000ff}});
        const TileIndex pane = addTile(
            shot.level, {.kind = TileKind::Wall, .texture = glass, .shape = WallShape::Thin, .isTransparent = true});
        for (int x = 3; x < 20; x += 2)
            shot.level.grid.set({x, 1}, pane);
        const RayReport report = traceColumn(shot, {101, 400}, 50);
        QCOMPARE(report.screens.size(), std::size_t(kMaxScreens));
        QCOMPARE(report.screens.front().depth, 2);
        QCOMPARE(report.screens.back().depth, 16);
        QCOMPARE(report.column.cast.depth, 18.5);
    }

    void theViewConeReachesOverALowWall()
    {
        Shot shot = hall();
        const TileIndex low = addTile(shot.level, {.kind = TileKind::Wall, .height = 0.25});
        shot.level.grid.set({4, 1}, low);
        QVERIFY(std::abs(rayEnds(shot, 1)[0].x - 20) < 0.01);
        const Shot before = shot;
        shot.level.grid.set({10, 1}, low);
        QVERIFY(!differsOnlyOutOfSight(before, shot, {64, 48}));
        shot.level.tiles.edit()[low].height = 1;
        QVERIFY(std::abs(rayEnds(shot, 1)[0].x - 4) < 0.01);
    }

    void aWallOnTheHighestFloorShowsAgainstTheSky()
    {
        Shot shot = hall();
        shot.level.sky = Surface::ofColour(0x0000ff);
        shot.level.grid.set({5, 1}, shot.level.grid.at({0, 0}));
        addLayerOf(shot.level, kHeightRoles[0], {"", "    11"}, {1.0});
        QCOMPARE(colourAt(frameOf(shot, {100, 100}), {50, 33}), 0xffff00U);
    }

    void theEyeIsMeasuredFromTheFloorUnderIt()
    {
        Shot shot = hall();
        shot.level.sky = Surface::ofColour(0x0000ff);
        addLayerOf(shot.level, kHeightRoles[0], {"", " 1"}, {2.0});
        const auto pick = pickAt(shot, {100, 100}, {50, 74});
        QVERIFY(pick.value().target == (Target{Target::Kind::Floor, {6, 1}}));
        QCOMPARE(pick.value().height, 0);
        QVERIFY(std::abs(floorPointAt(shot, {100, 100}, {50, 74}, 2).value().x - (1.5 + 0.5 * 50 / 24.5)) < 1e-9);
    }

    void treesStillShowOverWallsAgainstAPlainCeiling()
    {
        Shot shot = shotOf({"11111", "@.1*.", "11111"});
        shot.level.ceiling = Surface::ofColour(0x6090d0);
        shot.level.spriteTypes.edit()[0] = {(*shot.level.spriteTypes)[0].name, Surface::ofColour(0xff0000), 1, 3};
        tileOf(shot, '1').height = 1;
        QCOMPARE(colourAt(frameOf(shot, {100, 100}), {50, 15}), 0xff0000U);
        QCOMPARE(pickAt(shot, {100, 100}, {50, 15}).value().target.kind, Target::Kind::Sprite);
    }
};

RAYWRIGHT_TEST(WorldPaintingTest)

} // namespace raywright

#include "world_painting_test.moc"
