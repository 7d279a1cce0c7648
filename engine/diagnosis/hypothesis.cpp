#include "engine/diagnosis/hypothesis.h"

#include "engine/level/stopping.h"
#include "engine/render/sight.h"

namespace raywright {

Hypothesis Hypothesis::of(const Shot& shot)
{
    const Game& game = shot.game;
    return {shot.camera.pose, game.fov, game.mirrored, game.lens.spacing, game.lens.correctsFisheye ? 1 : 0};
}

std::vector<SupposedWall> wallsUnder(const Hypothesis& hypothesis, const Shot& shot, Size frame,
                                     std::span<const int> columns)
{
    throwIfStopped();
    Game lens{.fov = hypothesis.fov, .mirrored = hypothesis.mirrored, .lens = shot.game.lens};
    lens.lens.spacing = hypothesis.spacing;
    lens.lens.correctsFisheye = true;
    lens.lens.rounding = HeightRounding::None;
    lens.lens.wallHeight *= hypothesis.scale;
    const Projection projection(lens, {hypothesis.pose}, frame);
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

} // namespace raywright
