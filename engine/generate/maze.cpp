#include "engine/generate/generator.h"
#include "engine/level/stopping.h"

namespace raywright {

/// A depth-first walk over the cells with odd coordinates: one way between any two places.
void drawMaze(Pattern& pattern, Dice& dice, const RoomPlan& /*rooms*/)
{
    const Area inner = pattern.inner();
    std::vector<Cell> trail{{1, 1}};
    pattern.set(trail.back(), TileKind::Floor);
    while (!trail.empty()) {
        const Cell here = trail.back();
        std::array<Cell, 4> choices;
        int count = 0;
        for (const Cell step : {Cell{2, 0}, Cell{0, 2}, Cell{-2, 0}, Cell{0, -2}}) {
            if (inner.contains(here + step) && pattern.isWall(here + step))
                choices[count++] = here + step;
        }
        if (count == 0) {
            throwIfStopped();
            trail.pop_back();
            continue;
        }
        trail.push_back(choices[dice.below(count)]);
        pattern.dig(Area::between(here, trail.back()));
    }
}

} // namespace raywright
