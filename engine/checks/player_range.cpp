#include "engine/checks/check.h"
#include "engine/checks/mends.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"

namespace raywright {

Problems checkPlayerRange(const Inspection& inspection)
{
    if (!inspection.rules.clampsPlayer)
        return {};
    const Survey& survey = inspection.survey;
    const Size size = inspection.level.grid.size();
    const Area range = Area::of({}, {size.width - 2, size.height - 2});
    // The packed map's open columns run to its last row, and nobody can help that.
    const bool isPacked = size.height == inspection.rules.packedSide;
    const int open = firstOpenColumn(survey);
    const std::vector<Cell> cells = survey.cellsOf(survey.where([&](int index) {
        const Cell cell = survey.cellOf(index);
        const bool isAlwaysOpen = isPacked && cell.x % kCellsInByte == open;
        return survey.isJoined(index) && !range.contains(cell) && !isAlwaysOpen;
    }));
    if (cells.empty())
        return {};

    Problem problem{.code = "unreachable-edge",
                    .message = phrase("this game keeps the player out of the last row and column inside the border; "
                                      "make the border two cells thick to the south and east"),
                    .cells = cells};
    Area wanted = survey.area();
    for (const Cell cell : cells)
        wanted = wanted.united(Area::of(cell, {3, 3}));
    if (std::max(wanted.width(), wanted.height()) <= inspection.rules.mostSide) {
        problem.mend = Mend{phrase("Thicken the border"), [wanted](Level level) {
                                const TileIndex wall = ensureTileOfKind(level, TileKind::Wall);
                                return reframed(level, wanted, wall);
                            }};
    } else {
        problem.mend = mendByMaking(phrase("Thicken the border"), cells, TileKind::Wall);
    }
    return {problem};
}

} // namespace raywright
