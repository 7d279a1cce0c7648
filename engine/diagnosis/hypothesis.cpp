#include "engine/diagnosis/hypothesis.h"

#include "engine/level/palette.h"
#include "engine/level/stopping.h"
#include "engine/render/sight.h"

namespace raywright {
namespace {

Projection projectionUnder(const Hypothesis& hypothesis, const Shot& shot, Size frame)
{
    return {{.fov = hypothesis.fov, .mirrored = hypothesis.mirrored, .lens = lensUnder(hypothesis, shot.game.lens)},
            {hypothesis.pose},
            frame};
}

} // namespace

Hypothesis Hypothesis::of(const Shot& shot)
{
    const Game& game = shot.game;
    return {shot.camera.pose, game.fov, game.mirrored, game.lens.spacing, game.lens.correctsFisheye ? 1 : 0};
}

Lens lensUnder(const Hypothesis& hypothesis, Lens lens)
{
    lens.spacing = hypothesis.spacing;
    lens.correctsFisheye = true;
    lens.rounding = HeightRounding::None;
    lens.wallHeight *= hypothesis.scale;
    return lens;
}

std::vector<SupposedWall> wallsUnder(const Hypothesis& hypothesis, const Shot& shot, Size frame,
                                     std::span<const int> columns)
{
    throwIfStopped();
    const Projection projection = projectionUnder(hypothesis, shot, frame);
    const Sight sight(shot, frame);
    const Caster exact = ddaCaster();

    std::vector<SupposedWall> walls;
    walls.reserve(columns.size());
    for (const int column : columns) {
        const Ray ray = projection.rayOf(column);
        const Cast cast = exact.cast(sight.terrain(), ray);
        if (!cast.hit) {
            walls.push_back({column});
            continue;
        }
        const Hit& hit = *cast.hit;
        const double depth = cast.depth * std::pow(dot(ray.direction, ray.direction), (1 - hypothesis.cosines) / 2.0);
        walls.push_back({column, projection.sliceAt(depth).height, hit.cell, hit.face,
                         textureRunsAgainstAxis(shot.game, hit.face) ? 1 - hit.along : hit.along});
    }
    return walls;
}

std::vector<SupposedWall> wallsClearOfSprites(std::vector<SupposedWall> walls, const Hypothesis& hypothesis,
                                              const Shot& shot, Size frame)
{
    const Projection projection = projectionUnder(hypothesis, shot, frame);
    for (const Sprite& sprite : *shot.level.sprites) {
        const std::optional<SpriteBox> box =
            projection.boxOf(sprite.position, bodyOf(sprite, findSpriteType(shot.level, sprite.type)));
        if (!box)
            continue;
        const double wallThere = projection.sliceAt(box->depth).height;
        std::erase_if(walls, [&](const SupposedWall& wall) {
            return wall.column >= box->pixels.left && wall.column < box->pixels.right && wall.height < wallThere
                   && box->pixels.top < (frame.height + wall.height) / 2
                   && box->pixels.bottom > (frame.height - wall.height) / 2;
        });
    }
    return walls;
}

} // namespace raywright
