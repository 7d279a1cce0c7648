#include "engine/render/picking.h"
#include "engine/render/texture.h"
#include "tests/engine/render/shots.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

/// What frames show, in numbers worked out from the projection: 90 degrees over 200 pixels is a focal length of 100.
class PictureTest : public QObject {
    Q_OBJECT

    static constexpr Size kFrame{200, 200};

    /// The wall ahead is 2 cells away, so it covers rows 75 to 125, and so does each other wall.
    static Shot room()
    {
        Shot shot = shotOf({"111111", "1....1", "1....1", "1....1", "1....1", "111111"});
        shot.camera.pose = {{3, 3}, 0};
        shot.game.fov = 90;
        tileOf(shot, '1').texture = Surface::ofColour(0xc88040);
        return shot;
    }

    static Colour seenAt(const Shot& shot, Cell pixel) { return colourAt(frameOf(shot, kFrame), pixel); }

    static Extent rowsOfColour(const Shot& shot, int column, Colour colour)
    {
        const FrameBuffer frame = frameOf(shot, kFrame);
        Extent rows;
        for (int y = 0; y < kFrame.height; ++y) {
            if (colourAt(frame, {column, y}) == colour)
                rows = {rows.end == 0 ? y : rows.first, y + 1};
        }
        return rows;
    }

private Q_SLOTS:
    void wallsAreStraightUnlessFisheyeIsWanted()
    {
        Shot shot = room();
        QCOMPARE(rowsOfColour(shot, 100, 0xc88040), (Extent{75, 125}));
        QCOMPARE(rowsOfColour(shot, 25, 0xc88040), (Extent{75, 125}));
        shot.game.lens.correctsFisheye = false;
        QCOMPARE(rowsOfColour(shot, 25, 0xc88040), (Extent{80, 120}));
    }

    void pitchMovesTheHorizonAndTheEyeMovesTheWall()
    {
        Shot shot = room();
        shot.camera.pitch = degrees(std::atan(0.3));
        QCOMPARE(rowsOfColour(shot, 100, 0xc88040), (Extent{105, 155}));
        shot.camera = {shot.camera.pose, 0, 0.9};
        QCOMPARE(rowsOfColour(shot, 100, 0xc88040), (Extent{95, 145}));
    }

    void eachFaceHasItsTextureAndShade()
    {
        Shot shot = room();
        tileOf(shot, '1').faces = {
            Surface::ofColour(0x800000), Surface::ofColour(0x008000), Surface::ofColour(0x000080), {}};
        const auto facing = [&](double angle) { return shot.camera.pose.angle = angle, seenAt(shot, {100, 100}); };
        QCOMPARE(facing(0), 0xc88040U);
        QCOMPARE(facing(90), 0x600000U);
        QCOMPARE(facing(180), 0x000080U);
        QCOMPARE(facing(270), 0x006000U);
        shot.game.look.northTexture = NorthTexture::NorthFace;
        QCOMPARE(facing(270), 0x600000U);
        QCOMPARE(facing(0), 0x000080U);
    }

    void texturesReadForwardsOnEveryFace()
    {
        Shot shot = room();
        shot.game.look.shadedFaces = ShadedFaces::None;
        tileOf(shot, '1').texture = addImage(shot, {3, 2, {1, 2, 3, 4, 5, 6}});
        for (const bool mirrored : {false, true}) {
            for (const double angle : {0, 90, 180, 270}) {
                shot.game.mirrored = mirrored;
                shot.camera.pose.angle = angle;
                QCOMPARE(seenAt(shot, {105, 80}), 1U);
                QCOMPARE(seenAt(shot, {145, 120}), 6U);
            }
        }
    }

    void aTileOverridesTheLevelsFloor()
    {
        Shot shot = room();
        shot.level.floor = addImage(shot, {2, 2, {1, 2, 3, 4}});
        shot.level.grid.set(
            {4, 3}, addTile(shot.level,
                            {.kind = TileKind::Floor, .floor = Surface::ofColour(9), .ceiling = Surface::ofColour(8)}));
        QCOMPARE(seenAt(shot, {110, 140}), 9U);
        QCOMPARE(seenAt(shot, {110, 60}), 8U);
        QCOMPARE(seenAt(shot, {90, 140}), 3U);  // The point (4.23, 2.88).
        QCOMPARE(seenAt(shot, {110, 170}), 2U); // The point (3.71, 3.07).
        QCOMPARE(seenAt(shot, {90, 60}), shot.game.ceiling.colour);
    }

    void spritesHaveSizeLiftAlphaAndDepth()
    {
        Shot shot = room();
        shot.level.sprites.edit().push_back(
            {.type = "orb", .position = {4, 3}, .width = 0.2, .height = 0.3, .lift = 0.1});
        QCOMPARE(rowsOfColour(shot, 90, 0xffcc00), (Extent{110, 140}));
        QCOMPARE(rowsOfColour(shot, 89, 0xffcc00), Extent{});
        shot.level.spriteTypes.edit()[0].texture = addImage(shot, {2, 1, {0x00ffffff, 0x40000000}});
        QCOMPARE(seenAt(shot, {95, 115}), 0xc88040U);
        QCOMPARE(seenAt(shot, {105, 115}), 0x966030U);
        shot.level.sprites.edit()[0].position.x = 5.5;
        QCOMPARE(differingPixels(frameOf(shot, kFrame), frameOf(room(), kFrame)), 0);
    }

    void aTallSpriteShowsOverAWallUnderOpenSky()
    {
        Shot shot = room();
        shot.level.sprites.edit().push_back({.type = "orb", .position = {13, 3}, .height = 4.5});
        QCOMPARE(rowsOfColour(shot, 100, 0xffcc00), Extent{});
        shot.level.ceiling = Surface::ofColour(0x6090d0);
        QCOMPARE(rowsOfColour(shot, 100, 0xffcc00), (Extent{60, 75}));
        QCOMPARE(pickAt(shot, kFrame, {100, 74}).value_or(Pick{}).target.kind, Target::Kind::Sprite);
        QCOMPARE(pickAt(shot, kFrame, {100, 75}).value_or(Pick{}).target.kind, Target::Kind::Wall);
        QCOMPARE(spansOf(shot, kFrame, {Target::Kind::Sprite}).at(0).bottom, 75);
        shot.game.look.spritesOverWalls = false;
        QCOMPARE(rowsOfColour(shot, 100, 0xffcc00), Extent{});
    }

    void aSpriteShowsThroughTheGapOfADoor()
    {
        Shot shot = shotOf({"11111", "@.D*1", "11111"});
        QCOMPARE(rowsOfColour(shot, 95, 0xffcc00), Extent{});
        shot.doors[{2, 1}] = 0.5;
        QCOMPARE(seenAt(shot, {95, 100}), 0xffcc00U);
        QCOMPARE(seenAt(shot, {105, 100}), tileOf(shot, 'D').texture.colour);
    }

    void fogFadesInProportion()
    {
        Shot shot = room();
        shot.level.fog = Fog{0x0000ff, 1, 3};
        QCOMPARE(seenAt(shot, {100, 100}), 0x64409fU);
        QCOMPARE(seenAt(shot, {100, 199}), shot.game.floor.colour);
    }

    void aMissingTextureIsThePlaceholder()
    {
        Shot shot = room();
        tileOf(shot, '1').texture = Surface::ofImage("gone.png");
        QCOMPARE(frameOf(shot, kFrame).at({101, 76}), placeholderImage().pixels.front());
    }

    void aLeakShowsTheVoid()
    {
        Shot shot = room();
        shot.level.grid.set({5, 3}, kVoid);
        QCOMPARE(frameOf(shot, kFrame).at({110, 90}), voidTexture(Plane::Ceiling).at(0, 0));
        shot.game.movement.outsideIsSolid = true;
        QCOMPARE(seenAt(shot, {110, 90}), 0xc88040U);
    }

    void untexturedWallsAreFlat()
    {
        Shot shot = room();
        tileOf(shot, '1').texture = addImage(shot, {2, 1, {0xff200000, 0xff400080}});
        shot.game.look.textured = false;
        QCOMPARE(seenAt(shot, {100, 100}), 0x300040U);
        shot.game.look.flatColours = FlatColours::ByNumber;
        QCOMPARE(seenAt(shot, {100, 100}), 0xff0000U);
    }
};

RAYWRIGHT_TEST(PictureTest)

} // namespace raywright

#include "picture_test.moc"
