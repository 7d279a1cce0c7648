#include "engine/checks/barriers.h"
#include "engine/checks/check.h"
#include "engine/checks/mends.h"

#include <algorithm>

namespace raywright {
namespace {

/// Whether the angle is, in 1,024ths of a turn, exactly east or west.
bool facesEastOrWest(double angle)
{
    return std::lround(normalisedAngle(angle) / 360 * 1024) % 512 == 0;
}

/// Nothing where the level has no floor.
std::optional<Mend> mendByPlacing(const Inspection& inspection, Phrase title, Cell near)
{
    const Footings& footings = inspection.footings;
    const auto floor =
        nearestFloor(inspection.level, near, [&](Cell cell) { return footings.fitsIn(footings.roomAt(cell)); });
    if (!floor)
        return std::nullopt;
    return Mend{std::move(title), [cell = *floor](Level mended) {
                    mended.player = mended.player ? Pose{centreOf(cell), mended.player->angle} : startAt(mended, cell);
                    return mended;
                }};
}

Problem misplacedStart(const Inspection& inspection, Cell cell)
{
    Problem problem{.code = "player-in-wall",
                    .weight = Problem::Weight::Error,
                    .message = phrase("the player starts inside a wall; move the start to a floor cell"),
                    .cells = {cell},
                    .mend = mendByPlacing(inspection, phrase("Move the player"), cell)};
    const Tile& tile = inspection.level.tileAt(cell);
    const Room room = inspection.footings.roomAt(cell);
    if (tile.kind == TileKind::Void) {
        problem.code = "player-outside";
        problem.message = phrase("the player starts outside the level; move the start to a floor cell");
    } else if (tile.kind == TileKind::Floor && tile.solid == true) {
        problem.message = phrase("the player starts on a solid tile; move the start to a floor that is not solid");
    } else if (!inspection.footings.fitsIn(room) && (tile.isWalkable() || room.isOpen())) {
        problem.code = "no-headroom";
        problem.message = phrase(
            "the player starts where the room is %1 high, and needs %2; raise the ceiling, or move the start",
            spelledHeight(std::max(room.ceiling - room.floor, 0.0)), spelledHeight(inspection.game.movement.headroom));
    }
    return problem;
}

} // namespace

Problems checkPlayer(const Inspection& inspection)
{
    const Level& level = inspection.level;
    if (!level.player) {
        const bool mayLack = inspection.rules.mayLackPlayer;
        const Cell middle{level.grid.width() / 2, level.grid.height() / 2};
        return {{.code = "no-player",
                 .weight = mayLack ? Problem::Weight::Warning : Problem::Weight::Error,
                 .message = mayLack ? phrase("the file names no player, so nothing tells which rooms can be reached")
                                    : phrase("there is no player; put one on a floor cell"),
                 .mend = mendByPlacing(inspection, phrase("Place the player"), middle)}};
    }
    const Cell cell = standingCell(level, level.player->position);
    if (!inspection.survey.start())
        return {misplacedStart(inspection, cell)};
    if (!inspection.rules.breaksFacingEastOrWest || !facesEastOrWest(level.player->angle))
        return {};
    const auto turn = [cell](Level mended) {
        mended.player->angle = startAt(mended, cell).angle;
        return mended;
    };
    return {{.code = "east-west-start",
             .message = phrase("facing due east or west, this game draws a wrong view and walks sideways; start facing "
                               "north or south"),
             .cells = {cell},
             .mend = Mend{phrase("Turn the player"), turn}}};
}

} // namespace raywright
