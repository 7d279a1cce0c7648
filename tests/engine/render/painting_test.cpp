#include "engine/level/palette.h"
#include "engine/render/materials.h"
#include "engine/render/picking.h"
#include "engine/render/renderer.h"
#include "engine/render/texture.h"
#include "tests/engine/render/allocation_count.h"
#include "tests/engine/render/reference_renderer.h"
#include "tests/engine/render/shots.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

#include <random>

namespace raywright {

class PaintingTest : public QObject {
    Q_OBJECT

    /// Floats put a few pixels on the other side of a texel's edge. A fault in a painter spoils far more.
    static void assertMatchesReference(const Shot& shot, Size size)
    {
        const FrameBuffer reference = referenceFrame(shot, size);
        for (const std::string_view instructionSet : instructionSets()) {
            Renderer renderer({.threads = 1, .instructionSet = instructionSet});
            RC_ASSERT(renderer.instructionSet() == instructionSet);
            FrameBuffer frame(size);
            renderer.draw(shot, frame);
            RC_LOG() << instructionSet << ' ' << shot.game.name << '\n';
            RC_ASSERT(frame.size().width * frame.size().height / 200 + 2 >= differingPixels(frame, reference));
        }
    }

private Q_SLOTS:
    void everyInstructionSetMatchesTheReference()
    {
        QVERIFY(holdsForCases(80, [] { assertMatchesReference(anyScene(), {anyInt(1, 200), anyInt(1, 150)}); }));
    }

    void soDoLayeredLevels()
    {
        QVERIFY(holdsForCases(25, [] {
            Shot shot = anyScene();
            shot.game.look.drawsLevelFloors = true;
            addAnyLayers(shot);
            assertMatchesReference(shot, anyInt(0, 2) == 0 ? Size{anyInt(1, 160), 90} : Size{anyInt(600, 900), 16});
        }));
    }

    void soDoVeryWideAndVeryTallFrames()
    {
        QVERIFY(holdsForCases(10, [] {
            Shot wide = anyScene();
            wide.game.lens.scale = WallScale::FrameHeight; // Or the walls would leave no room for a floor.
            assertMatchesReference(wide, {anyInt(2100, 4200), 8});
            assertMatchesReference(anyScene(), {20, anyInt(1000, 1500)});
        }));
    }

    void soDoLargeTexturesOfAnyShape()
    {
        Shot holder;
        std::minstd_rand random(1);
        std::vector<Surface> surfaces;
        for (const auto [width, height] : {Size{512, 256}, {301, 259}, {9, 7300}, {8190, 9}, {5, 3}}) {
            Image image{width, height, std::vector<std::uint32_t>(std::size_t(width) * height)};
            std::ranges::generate(image.pixels, [&] { return std::uint32_t(random()) | 0xff000000; });
            QCOMPARE(Texture::of(image).isLarge(), width > 5);
            surfaces.push_back(addImage(holder, std::move(image)));
        }
        QVERIFY(holdsForCases(20, [&] {
            Shot shot = anyMaze(6);
            shot.images = holder.images;
            shot.game.lens.scale = WallScale::FrameHeight;
            for (Surface* surface : {&tileOf(shot, '1').texture, &tileOf(shot, '2').texture, &tileOf(shot, ',').floor,
                                     &shot.level.floor, &shot.level.ceiling})
                *surface = surfaces[anyInt(0, int(surfaces.size()))];
            assertMatchesReference(shot, anyInt(0, 2) == 0 ? Size{anyInt(1, 200), 131} : Size{anyInt(900, 1300), 13});
        }));
    }

    void floorsChangeAtTheVeryPixelWhereCellsDo()
    {
        QVERIFY(holdsForCases(30, [] {
            Shot shot = anyMaze(12);
            shot.game.lens.scale = WallScale::FrameHeight;
            shot.level.floor = Surface::ofColour(0x102030);
            tileOf(shot, ',').floor = Surface::ofColour(0xf0e0d0);
            tileOf(shot, ',').ceiling = Surface::ofColour(0x00ff00);
            for (const char32_t symbol : {'1', '2', 'D'})
                tileOf(shot, symbol).texture = Surface::ofColour(0x808080);
            const Size size{anyInt(500, 1000), 16};
            RC_ASSERT(differingPixels(frameOf(shot, size), referenceFrame(shot, size)) <= 2);
        }));
    }

    void aCellShowsItsLayerThenItsTileThenTheLevelThenTheGame()
    {
        for (const Plane plane : {Plane::Floor, Plane::Ceiling}) {
            Shot shot = shotOf({"...", "...", "..."});
            shot.camera.pose = {{0.1, 1.5}, 0};
            const bool isFloor = plane == Plane::Floor;
            const auto shown = [&] {
                // The same cell as a click there would paint.
                const Size size{64, 48};
                const auto spans = spansOf(shot, size, {isFloor ? Target::Kind::Floor : Target::Kind::Ceiling, {2, 1}});
                const ColumnSpan middle = spans.at(spans.size() / 2);
                return colourAt(frameOf(shot, size), {middle.column, (middle.top + middle.bottom) / 2});
            };
            (isFloor ? shot.game.floor : shot.game.ceiling) = Surface::ofColour(0x000040);
            Layer& layer = shot.level.layers.emplace_back(
                Layer{.name = "own", .role = std::string(kPlaneRoles[std::size_t(plane)]), .cells = Grid({3, 3})});
            const TileIndex red = *ensureValue(layer, {.surface = Surface::ofColour(0xff0000)});
            layer.cells.fill(layer.cells.area(), red);
            layer.cells.set({2, 1}, *ensureValue(layer, {.value = std::int64_t{7}}));
            QCOMPARE(shown(), 0x000040U);
            (isFloor ? shot.level.floor : shot.level.ceiling) = Surface::ofColour(0x004000);
            QCOMPARE(shown(), 0x004000U);
            (isFloor ? tileOf(shot, '.').floor : tileOf(shot, '.').ceiling) = Surface::ofColour(0x400000);
            QCOMPARE(shown(), 0x400000U);
            layer.cells.set({2, 1}, red);
            QCOMPARE(shown(), 0xff0000U);
        }
    }

    void layersChangeNothingInAGameThatDrawsNoFloors()
    {
        QVERIFY(holdsForCases(15, [] {
            Shot shot = anyScene();
            shot.game.look.drawsLevelFloors = false;
            shot.level.layers.clear();
            const FrameBuffer bare = frameOf(shot, {80, 60});
            addAnyLayers(shot);
            RC_ASSERT(differingPixels(frameOf(shot, bare.size()), bare) == 0);
        }));
    }

    void anEditOfThePaletteCopiesNoImageAgain()
    {
        Shot shot = shotOf({".12"});
        tileOf(shot, '1').texture = addImage(shot, {2, 2, {1, 2, 3, 4}});
        Materials materials;
        materials.update(shot, {});
        const TileIndex wall = shot.level.grid.at({1, 0});
        const std::uint32_t* copy = materials.wall(wall, Face::North).byColumn.texels;
        QCOMPARE(copy[1], 3U);
        tileOf(shot, '2').texture = addImage(shot, {2, 2, {5, 6, 7, 8}});
        materials.update(shot, {});
        QCOMPARE(materials.wall(wall, Face::North).byColumn.texels, copy);
        QCOMPARE(materials.wall(shot.level.grid.at({2, 0}), Face::North).byColumn.texels[1], 7U);
    }

    void threadsAndEarlierFramesLeaveNoTrace()
    {
        Renderer renderer({.threads = 3});
        FrameBuffer frame({150, 140});
        QVERIFY(holdsForCases(30, [&] {
            const Shot shot = anyScene();
            renderer.draw(shot, frame);
            RC_ASSERT(differingPixels(frame, frameOf(shot, frame.size())) == 0);
        }));
    }

    void everyEditShowsInTheNextFrame()
    {
        Shot shot = shotOf({QString(80, '.') + '1'});
        shot.level.grid = Grid({130, 130}, 1);
        shot.camera.pose = {{60.5, 20.5}, 0};
        const std::vector<std::function<void()>> edits{
            [&] {
                shot.level.grid.set({70, 20}, 2);
            },
            [&] {
                tileOf(shot, '1').texture = addImage(shot, {1, 1, {0xff00ff00}});
            },
            [&] {
                shot.images.edit().begin()->second = std::make_shared<Image>(Image{1, 1, {0xff0000ff}});
            },
            [&] { tileOf(shot, '1').kind = TileKind::Floor; },
            [&] {
                shot.level.sprites.edit().push_back({"orb", {64, 20}});
            },
            [&] { shot.level.spriteTypes.edit()[0].width = 3; },
            [&] { shot.game.floor = Surface::ofColour(0x123456); },
            [&] { shot.level.ceiling = Surface::ofColour(0x654321); },
            [&] {
                shot.level.layers = {{.name = "floors", .role = "floors", .cells = Grid({130, 130}, 1)}};
                ensureValue(shot.level.layers[0], {.surface = Surface::ofColour(0xff00ff)});
            },
            [&] {
                shot.level.layers[0].cells.set({62, 20}, 0);
            },
            [&] { shot.level.layers[0].values.edit()[1].surface = Surface::ofColour(0x00ffff); },
            [&] { shot.level.layers[0].role = "ceilings"; },
            [&] { shot.level.layers.clear(); },
            [&] { tileOf(shot, '.').kind = TileKind::Wall; },
            [&] { shot.game.look.textured = false, tileOf(shot, '.').texture = {}; },
        };
        Renderer renderer;
        FrameBuffer frame({64, 48});
        renderer.draw(shot, frame);
        for (const auto& edit : edits) {
            const FrameBuffer before = frame;
            edit();
            renderer.draw(shot, frame);
            QVERIFY(differingPixels(frame, before) > 0);
            QCOMPARE(differingPixels(frame, frameOf(shot, frame.size())), 0);
        }
    }

    void laterFramesAllocateNothing()
    {
        QVERIFY(holdsForCases(20, [] {
            Shot shot = anyScene();
            voidTexture(Plane::Floor);
            Renderer renderer({.threads = 2});
            FrameBuffer frame({100, 70});
            const std::size_t atFirst = allocationCount();
            renderer.draw(shot, frame);
            const std::size_t prepared = allocationCount();
            for (int turn = 0; turn < 4; ++turn) {
                shot.camera.pose.angle += 90;
                renderer.draw(shot, frame);
            }
            const std::size_t atLast = allocationCount();
            RC_ASSERT(prepared > atFirst);
            RC_ASSERT(atLast == prepared);
        }));
    }

    void absurdNumbersStillFillTheFrame()
    {
        QVERIFY(rc::check([] {
            Shot shot = anyScene();
            const auto spoil = [](double& value) {
                constexpr std::array absurd{0.0, -1.0, 1.0, 1e-320, 1e-9, 1e9, -1e300, HUGE_VAL, double(NAN)};
                if (anyInt(0, 4) == 0)
                    value = absurd[anyInt(0, absurd.size())];
            };
            Viewpoint& camera = shot.camera;
            SpriteType& type = shot.level.spriteTypes.edit()[0];
            Fog& fog = shot.level.fog.emplace();
            for (double* value :
                 {&camera.pose.position.x, &camera.pose.position.y, &camera.pose.angle, &camera.pitch, &camera.eye,
                  &shot.game.fov, &type.width, &type.height, &type.lift, &fog.start, &fog.end})
                spoil(*value);
            for (Sprite& sprite : shot.level.sprites.edit())
                spoil(sprite.position.x);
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

    void anEmptyLevelIsAllVoid() { QCOMPARE(frameOf({}, {9, 9}).at({4, 0}), voidTexture(Plane::Ceiling).at(0, 0)); }
};

RAYWRIGHT_TEST(PaintingTest)

} // namespace raywright

#include "painting_test.moc"
