#include "engine/checks/check.h"
#include "engine/checks/mends.h"

namespace raywright {
namespace {

/// Whether the angle is, in 1,024ths of a turn, exactly east or west.
bool facesEastOrWest(double angle)
{
    return std::lround(normalisedAngle(angle) / 360 * 1024) % 512 == 0;
}

/// Nothing where the level has no floor.
std::optional<Mend> mendByPlacing(const Level& level, Phrase title, Cell near)
{
    const auto floor = nearestFloor(level, near);
    if (!floor)
        return std::nullopt;
    return Mend{std::move(title), [cell = *floor](Level mended) {
                    mended.player = mended.player ? Pose{centreOf(cell), mended.player->angle} : startAt(mended, cell);
                    return mended;
                }};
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
                 .mend = mendByPlacing(level, phrase("Place the player"), middle)}};
    }
    const Cell cell = standingCell(level, level.player->position);
    if (!inspection.survey.start()) {
        const bool isInWall = level.tileAt(cell).kind == TileKind::Wall;
        return {{.code = isInWall ? "player-in-wall" : "player-outside",
                 .weight = Problem::Weight::Error,
                 .message = isInWall ? phrase("the player starts inside a wall; move the start to a floor cell")
                                     : phrase("the player starts outside the level; move the start to a floor cell"),
                 .cells = {cell},
                 .mend = mendByPlacing(level, phrase("Move the player"), cell)}};
    }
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
