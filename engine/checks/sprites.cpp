#include "engine/checks/check.h"
#include "engine/checks/mends.h"

#include <set>

namespace raywright {
namespace {

Mend mendByMovingSprites(Phrase title, const std::vector<Cell>& cells)
{
    return {std::move(title), [cells = Shared(std::set(cells.begin(), cells.end()))](Level level) {
                const auto player = level.player;
                level = withStrandedMoved(std::move(level), [&](Cell cell) { return cells->contains(cell); });
                level.player = player;
                return level;
            }};
}

/// On a floor or on top of a wall, beside a thin wall, or behind a curtain.
bool hasPlaceIn(const Footings& footings, Cell cell)
{
    const Tile& tile = footings.relief().level().tileAt(cell);
    return tile.isWalkable() || (tile.kind == TileKind::Wall && footings.roomAt(cell).isOpen());
}

} // namespace

Problems checkSprites(const Inspection& inspection)
{
    const Level& level = inspection.level;
    Problems problems;
    std::set<Cell> seen;
    std::vector<Cell> others;
    for (const Sprite& sprite : *level.sprites) {
        const Cell cell = cellAt(sprite.position);
        if (hasPlaceIn(inspection.footings, standingCell(level, sprite.position)) || !seen.insert(cell).second)
            continue;
        if (problems.size() == kMaxListedCauses) {
            others.push_back(cell);
            continue;
        }
        const bool isInWall = level.tileAt(cell).kind == TileKind::Wall;
        problems.push_back({.code = isInWall ? "sprite-in-wall" : "sprite-outside",
                            .message = isInWall
                                           ? phrase("the sprite \"%1\" is inside a wall; move it out", sprite.type)
                                           : phrase("the sprite \"%1\" is outside the level; move it in", sprite.type),
                            .cells = {cell}});
    }
    if (!others.empty()) {
        problems.push_back({.code = "sprite-in-wall",
                            .message = phrase("still more sprites are inside walls or outside the level; move them"),
                            .cells = others});
    }
    if (!problems.empty() && nearestFloor(level, problems.front().cells.front())) {
        for (Problem& problem : problems)
            problem.mend = mendByMovingSprites(phrase("Move to the nearest floor"), problem.cells);
    }
    return problems;
}

} // namespace raywright
