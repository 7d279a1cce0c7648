#include "tests/engine/render/shots.h"

#include "engine/level/palette.h"
#include "engine/render/renderer.h"
#include "tests/support/pictures.h"

#include <rapidcheck.h>

#include <iostream>
#include <random>

namespace raywright {
namespace {

/// Four texels in five are opaque, in blocks, so that a sprite has solid parts.
Surface anyTexture(Shot& shot, std::uint32_t otherAlpha = 0)
{
    constexpr std::array<Size, 8> sizes{{{1, 1}, {1, 5}, {7, 1}, {8, 8}, {16, 16}, {32, 16}, {21, 13}, {256, 40}}};
    const Size size = sizes[anyInt(0, sizes.size())];
    std::minstd_rand random(anyInt(1, 1000));
    Image image{size.width, size.height};
    forEachCell(Area::of({}, size), [&](Cell texel) {
        const std::uint32_t alpha = (texel.x / 3 + texel.y / 11) % 5 == 4 ? otherAlpha : 255;
        image.pixels.push_back(alpha << 24 | (random() & 0xffffff));
    });
    return addImage(shot, std::move(image));
}

bool oneIn(int count)
{
    return anyInt(0, count) == count - 1;
}

void addAnySprites(Shot& shot)
{
    Level& level = shot.level;
    level.spriteTypes =
        std::vector<SpriteType>{{"solid", anyTexture(shot)}, {"glass", anyTexture(shot, 100), 0.6, 0.4, 0.3}};
    const bool isCrowd = oneIn(4);
    const double spread = isCrowd ? 2 : 8;
    for (int i = isCrowd ? 60 : anyInt(0, 12); i > 0; --i) {
        const Vec2 offset{anyNumber(-spread, spread), anyNumber(-spread, spread)};
        Sprite sprite{std::array{"solid", "glass", "solid", "undefined"}[i % 4], shot.camera.pose.position + offset};
        if (oneIn(5))
            sprite.width = anyNumber(0, 6);
        if (oneIn(3))
            sprite.height = anyNumber(1, 4);
        level.sprites.edit().push_back(sprite);
    }
}

/// Patches and single cells of pictures, a colour and a number without a look, also under walls and in the void.
void addAnyLayer(Shot& shot, std::string_view role)
{
    Layer layer{.name = std::to_string(shot.level.layers.size()),
                .role = std::string(role),
                .cells = Grid(shot.level.grid.size())};
    for (const Surface& surface : {anyTexture(shot), anyTexture(shot), Surface::ofColour(0x30c060), Surface{}})
        layer.values.edit().push_back({.value = std::int64_t(layer.values->size()), .surface = surface});
    const int patch = anyInt(1, 4);
    const int salt = anyInt(0, 1000);
    forEachCell(layer.cells.area(), [&](Cell cell) {
        std::minstd_rand random(1 + salt + cell.x / patch * 7919 + cell.y / patch * 104'729);
        random.discard(2);
        layer.cells.set(cell, TileIndex(random() % layer.values->size()));
    });
    shot.level.layers.push_back(std::move(layer));
}

} // namespace

Shot shotOf(const QStringList& rows, const char* game)
{
    Shot shot{.level = levelOf(rows)};
    shot.level.game = game;
    shot.game = gameOf(shot.level);
    shot.camera.pose = shot.level.player.value_or(Pose{});
    return shot;
}

Surface addImage(Shot& shot, Image image)
{
    Surface surface = Surface::ofImage(std::to_string(shot.images->size()));
    shot.images.edit()[surface] = std::make_shared<Image>(std::move(image));
    return surface;
}

Tile& tileOf(Shot& shot, char32_t symbol)
{
    return shot.level.tiles.edit()[findTile(shot.level, symbol).value()];
}

FrameBuffer frameOf(const Shot& shot, Size size)
{
    FrameBuffer frame(size);
    Renderer({.threads = 1}).draw(shot, frame);
    return frame;
}

Colour colourAt(const FrameBuffer& frame, Cell pixel)
{
    return frame.at(pixel) & 0xffffff;
}

int differingPixels(const FrameBuffer& a, const FrameBuffer& b)
{
    int count = 0;
    forEachCell(Area::of({}, a.size()), [&](Cell pixel) { count += int(a.at(pixel) != b.at(pixel)); });
    return count;
}

int anyInt(int low, int end)
{
    return *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, end)));
}

double anyNumber(double low, double high)
{
    constexpr int steps = 1'000'003;
    return low + (high - low) * anyInt(0, steps) / steps;
}

Shot anyMaze(int largestSide)
{
    Shot shot = shotOf({".12D"});
    Level& level = shot.level;
    const TileIndex otherFloor = addTile(level, {.symbol = ',', .kind = TileKind::Floor});
    const std::array<TileIndex, 6> others{2, 3, 2, 3, 4, oneIn(3) ? kVoid : TileIndex{2}};
    level.grid = Grid({anyInt(1, largestSide + 1), anyInt(1, largestSide + 1)});
    // Larger levels are emptier, so that rays go far.
    const int sparseness = anyInt(3, 8 + largestSide * largestSide / 16);
    std::minstd_rand random(anyInt(1, 1000));
    forEachCell(level.grid.area(), [&](Cell cell) {
        const TileIndex floor = random() % 3 == 0 ? otherFloor : 1;
        level.grid.set(cell, random() % sparseness == 0 ? others[random() % others.size()] : floor);
        if (level.tileAt(cell).kind == TileKind::Door)
            shot.doors[cell] = double(random() % 5) / 4;
    });
    if (oneIn(4))
        level.grid.fill({0, 0, level.grid.width() / 2, level.grid.height() / 2}, kVoid);
    const double margin = oneIn(5) ? 4 : 0;
    shot.camera.pose = {
        {anyNumber(-margin, level.grid.width() + margin), anyNumber(-margin, level.grid.height() + margin)},
        anyNumber(0, 360)};
    shot.game.fov = anyNumber(40, 120);
    return shot;
}

Shot anyScene()
{
    Shot shot = anyMaze(12);
    Level& level = shot.level;
    if (oneIn(2))
        shot.game = games()[anyInt(0, int(games().size()))];
    shot.game.lens.correctsFisheye = !oneIn(8);
    shot.game.look.drawsLevelFloors = shot.game.look.drawsLevelFloors || oneIn(2);
    shot.game.movement.outsideIsSolid = oneIn(2);
    for (const char32_t symbol : {'1', '2', 'D'})
        tileOf(shot, symbol).texture = anyTexture(shot);
    tileOf(shot, '2').faces[anyInt(0, 4)] = anyTexture(shot);
    level.floor = anyTexture(shot);
    level.ceiling = oneIn(3) ? Surface::ofColour(0x6090d0) : anyTexture(shot);
    if (oneIn(2))
        tileOf(shot, ',').floor = anyTexture(shot);
    if (oneIn(3))
        level.fog = Fog{0x4080c0, anyNumber(0, 2), anyNumber(2, 9)};
    if (oneIn(2))
        shot.camera = {shot.camera.pose, anyNumber(-40, 40), anyNumber(0.05, 0.95)};
    addAnySprites(shot);
    if (oneIn(3))
        addAnyLayers(shot);
    return shot;
}

void addAnyLayers(Shot& shot)
{
    for (const std::string_view role : {"data", "floors", "ceilings", "floors"}) {
        if (!oneIn(4))
            addAnyLayer(shot, role);
    }
}

bool holdsForCases(int count, const std::function<void()>& property)
{
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    parameters.maxSuccess = parameters.maxSuccess * count / 100;
    const auto result = rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, parameters);
    rc::detail::printResultMessage(result, std::cerr);
    return result.is<rc::detail::SuccessResult>();
}

} // namespace raywright
