#include "engine/checks/barriers.h"
#include "engine/checks/check.h"

#include <vector>

namespace raywright {

bool isBuriedWall(const Footings& footings, Cell cell)
{
    const Relief& relief = footings.relief();
    const Tile& tile = relief.level().tileAt(cell);
    if (!tile.isWallOrDoor() || !tile.height)
        return false;
    const double floor = relief.floorAt(cell);
    const Room room = relief.roomAt(cell);
    // A storey stands in its place, or it is the ceiling that is wrong.
    if (room.floor > floor || (tile.kind == TileKind::Door && !room.isOpen()))
        return false;
    return relief.wallTopAt(cell) <= floor;
}

Problems checkBuriedWalls(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    const Relief& relief = inspection.footings.relief();
    if (!relief.features().heights)
        return {};
    const std::vector<int> buried = survey.where([&](int index) {
        return survey.kindAt(index) != TileKind::Floor && isBuriedWall(inspection.footings, survey.cellOf(index));
    });
    const Causes causes = causesOf(survey, buried, survey.around(), inspection.stop);
    Problems problems;
    for (const std::vector<int>& cause : causes.listed) {
        const Cell cell = survey.cellOf(cause.front());
        const double top = relief.wallTopAt(cell);
        const double floor = relief.floorAt(cell);
        const char* text = "the top of this wall or door is at height %1, which is not above its floor at %2; raise it";
        problems.push_back({.code = "buried-wall",
                            .message = phrase(text, spelledHeight(top), spelledHeight(floor)),
                            .cells = survey.cellsOf(cause)});
    }
    if (!causes.rest.empty()) {
        problems.push_back({.code = "buried-wall",
                            .message = phrase("still more walls or doors are sunk in their floors; raise them"),
                            .cells = survey.cellsOf(causes.rest)});
    }
    return problems;
}

} // namespace raywright
