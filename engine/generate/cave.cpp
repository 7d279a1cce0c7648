#include "engine/generate/generator.h"
#include "engine/level/stopping.h"

namespace raywright {

/// Noise, smoothed by letting each cell follow the majority of the nine around it.
void drawCave(Pattern& pattern, Dice& dice, const RoomPlan& /*rooms*/)
{
    constexpr int kFloorPercent = 52;
    constexpr int kSmoothings = 4;
    const Area inner = pattern.inner();
    forEachCell(inner,
                [&](Cell cell) { pattern.set(cell, dice.chance(kFloorPercent) ? TileKind::Floor : TileKind::Wall); });

    for (int pass = 0; pass < kSmoothings; ++pass) {
        const Pattern before = pattern;
        // At first the border counts as open, or a small cave would close up altogether.
        const auto isRock = [&](int x, int y) {
            return int(before.isWall({x, y}) && (pass > 0 || inner.contains({x, y})));
        };
        for (int y = inner.top; y < inner.bottom; ++y) {
            throwIfStopped();
            const auto rockInColumn = [&](int x) { return isRock(x, y - 1) + isRock(x, y) + isRock(x, y + 1); };
            std::array columns{0, rockInColumn(0), rockInColumn(1)};
            for (int x = inner.left; x < inner.right; ++x) {
                columns = {columns[1], columns[2], rockInColumn(x + 1)};
                pattern.set({x, y}, columns[0] + columns[1] + columns[2] >= 5 ? TileKind::Wall : TileKind::Floor);
            }
        }
    }
    const Cell middle{pattern.size().width / 2, pattern.size().height / 2};
    pattern.dig(Area::between(middle, middle).grown(1).intersected(inner));
}

} // namespace raywright
