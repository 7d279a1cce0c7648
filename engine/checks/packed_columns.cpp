#include "engine/checks/check.h"
#include "engine/checks/mends.h"

namespace raywright {

Problems checkPackedColumns(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    const int side = inspection.rules.packedSide;
    const Size size = inspection.level.grid.size();
    if (side == 0 || std::max(size.width, size.height) > side)
        return {};

    // An export drops a west column that is all wall, as the outside is solid anyway.
    int first = 1;
    for (int y = 0; y < size.height; ++y)
        first = survey.isOpen(survey.indexOf({0, y})) ? 0 : first;

    // The last row is always solid, and a wall that the player never meets is not missed.
    std::vector<Cell> lost;
    std::vector<Cell> met;
    for (int y = 0; y < std::min(size.height, side - 1); ++y) {
        for (int x = first; x < size.width; x += kCellsInByte) {
            const int index = survey.indexOf({x, y});
            if (!survey.isWall(index))
                continue;
            lost.push_back({x, y});
            if (!survey.start()
                || std::ranges::any_of(survey.sides(), [&](int step) { return survey.isJoined(index + step); }))
                met.push_back({x, y});
        }
    }
    if (met.empty())
        return {};
    const bool isPacked = isFromGameSource(inspection.level);
    return {{.code = "impossible-wall",
             .weight = isPacked ? Problem::Weight::Error : Problem::Weight::Warning,
             .message = phrase("the game's packed map cannot hold walls in columns %1, %2, %3 and %4; move them, or "
                               "export the level as a .ray file",
                               first, first + kCellsInByte, first + 2 * kCellsInByte, first + 3 * kCellsInByte),
             .cells = met,
             .mend = mendByMaking(phrase("Clear those columns"), lost, TileKind::Floor)}};
}

} // namespace raywright
