#include "tests/engine/render/reference_renderer.h"

#include "engine/level/palette.h"
#include "engine/render/materials.h"
#include "engine/render/sight.h"

#include <algorithm>

namespace raywright {
namespace {

int texelAt(double share, int texels)
{
    return std::clamp(int(share * texels + 1e-6), 0, texels - 1);
}

std::uint32_t wallPixel(const Sight& sight, const Materials& materials, const Column& column, int y)
{
    const Hit& hit = *column.cast.hit;
    const Texture& texture = materials.wall(sight.shot().level.grid.at(hit.cell), hit.face);
    const int u = texelColumn(column.u, texture.width, sight.shot().game.look.direction);
    const int v = texelAt((y - column.slice.textureTop) / column.slice.textureHeight, texture.height);
    return tinted(texture.at(u, v), sight.shading().ofWall(hit.face, column.cast.depth));
}

std::uint32_t planePixel(const Sight& sight, const Materials& materials, const Column& column, int y, bool showsVoid)
{
    const PlaneRow row = sight.projection().planeAt(y);
    const Vec2 point = column.ray.pointAt(row.depth);
    const Cell cell = cellAt(point);
    const PlaneMaterials& plane = materials.plane(row.plane);
    const Level& level = sight.shot().level;
    const Layer* layer = sight.shot().game.look.drawsLevelFloors ? planeLayer(level, row.plane) : nullptr;
    const Texture* texture = plane.byTile[level.grid.at(cell)];
    if (!texture)
        texture = showsVoid ? &voidTexture(row.plane) : plane.usual;
    else if (layer && layer->surfaceAt(cell).isSet())
        texture = plane.byValue[layer->cells.at(cell)];
    return tinted(texture->at(texelAt(point.x - cell.x, texture->width), texelAt(point.y - cell.y, texture->height)),
                  sight.shading().ofPlane(row));
}

std::uint32_t blended(std::uint32_t over, std::uint32_t under, std::uint32_t alpha)
{
    const std::uint32_t weight = alpha + alpha / 128;
    std::uint32_t pixel = kAlphaBits;
    for (const int shift : {0, 8, 16})
        pixel |= ((over >> shift & 0xff) * weight + (under >> shift & 0xff) * (256 - weight)) / 256 << shift;
    return pixel;
}

void drawSprites(const Sight& sight, const Materials& materials, const std::vector<Column>& columns, FrameBuffer& frame)
{
    const Level& level = sight.shot().level;
    struct Placed {
        SpriteBox box;
        const Image* image;
        bool isTall;
    };
    std::vector<Placed> placed;
    for (const Sprite& sprite : *level.sprites) {
        const SpriteType* type = findSpriteType(level, sprite.type);
        const SpriteBody body = bodyOf(sprite, type);
        const Image& image =
            materials.sprite(type ? type - level.spriteTypes->data() : level.spriteTypes->size()).image;
        if (const auto box = sight.projection().boxOf(sprite.position, body))
            placed.push_back({*box, &image, isTallerThanWalls(body)});
    }
    std::ranges::stable_sort(placed, std::greater{}, [](const auto& sprite) { return sprite.box.depth; });

    for (const auto& sprite : placed) {
        const SpriteBox& box = sprite.box;
        const Tint tint = sight.shading().ofSprite(box.depth);
        forEachCell(box.pixels, [&](Cell pixel) {
            const Cast& wall = columns[pixel.x].cast;
            const bool isOver = sprite.isTall && pixel.y < columns[pixel.x].slice.top;
            if (wall.hit && wall.depth <= box.depth && !(isOver && sight.hasSkyOver(*wall.hit)))
                return;
            const std::uint32_t texel = sprite.image->pixels[texelUnder(box, *sprite.image, pixel)];
            frame.row(pixel.y)[pixel.x] = blended(tinted(texel, tint), frame.at(pixel), texel >> 24);
        });
    }
}

} // namespace

FrameBuffer referenceFrame(const Shot& shot, Size size)
{
    const Sight sight(shot, size);
    Materials materials;
    materials.update(shot, sight.relief().features());
    std::vector<Column> columns(size.width);
    for (int x = 0; x < size.width; ++x)
        columns[x] = sight.columnAt(x);
    const bool showsVoid = std::ranges::any_of(columns, [](const Column& column) { return column.cast.metVoid; });

    FrameBuffer frame(size);
    forEachCell(Area::of({}, size), [&](Cell pixel) {
        const Column& column = columns[pixel.x];
        const bool isWall = column.cast.hit && pixel.y >= column.slice.top && pixel.y < column.slice.bottom;
        frame.row(pixel.y)[pixel.x] = isWall ? wallPixel(sight, materials, column, pixel.y)
                                             : planePixel(sight, materials, column, pixel.y, showsVoid);
    });
    drawSprites(sight, materials, columns, frame);
    return frame;
}

} // namespace raywright
