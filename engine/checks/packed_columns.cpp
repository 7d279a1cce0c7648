#include "engine/checks/check.h"
#include "engine/checks/mends.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"

namespace raywright {
namespace {

/// The columns stay open down to the packed map's last row, so a shorter level grows.
Level withColumnsOpened(Level level, int first, int side)
{
    const TileIndex wall = ensureTileOfKind(level, TileKind::Wall);
    level = reframed(level, Area::of({}, {level.grid.width(), side}), wall);
    std::vector<Cell> walls;
    forEachCell(Area::of({}, {level.grid.width(), side - 1}), [&](Cell cell) {
        if (cell.x % kCellsInByte == first && !level.tileAt(cell).isWalkable())
            walls.push_back(cell);
    });
    return withCellsMade(std::move(level), walls, TileKind::Floor);
}

} // namespace

int firstOpenColumn(const Survey& survey)
{
    for (int y = 0; y < survey.area().height(); ++y) {
        if (survey.isOpen(survey.indexOf({0, y})))
            return 0;
    }
    return 1;
}

Problems checkPackedColumns(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    const int side = inspection.rules.packedSide;
    const Size size = inspection.level.grid.size();
    if (side == 0 || std::max(size.width, size.height) > side)
        return {};

    const int first = firstOpenColumn(survey);
    // The last row is always solid, and a wall that the player never meets is not missed.
    std::vector<Cell> met;
    for (int y = 0; y < std::min(size.height, side - 1); ++y) {
        for (int x = first; x < size.width; x += kCellsInByte) {
            const int index = survey.indexOf({x, y});
            if (!survey.isWall(index))
                continue;
            if (!survey.start()
                || std::ranges::any_of(survey.sides(), [&](int step) { return survey.isJoined(index + step); }))
                met.push_back({x, y});
        }
    }
    if (met.empty())
        return {};
    const bool isPacked = inspection.rules.isInSource;
    return {{.code = "impossible-wall",
             .weight = isPacked ? Problem::Weight::Error : Problem::Weight::Warning,
             .message = phrase("the game's packed map cannot hold walls in columns %1, %2, %3 and %4; move them, or "
                               "export the level as a .ray file",
                               first, first + kCellsInByte, first + 2 * kCellsInByte, first + 3 * kCellsInByte),
             .cells = met,
             .mend = Mend{phrase("Clear those columns"),
                          [=](Level level) { return withColumnsOpened(std::move(level), first, side); }}}};
}

} // namespace raywright
