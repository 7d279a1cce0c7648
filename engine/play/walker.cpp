#include "engine/play/walker.h"

#include "engine/play/collision.h"

#include <algorithm>

namespace raywright {
namespace {

constexpr double kRunFactor = 2;
constexpr double kDoorSeconds = 0.6;
constexpr double kDoorReach = 1.6;
/// Turning while walking follows a curve, which slices this short trace the same at any frame rate.
constexpr double kSliceSeconds = 1.0 / 240;

/// How much of `wanted` to travel now: all of it, or as many whole steps as have come due.
double takeSteps(double& owed, double wanted, double step)
{
    if (step <= 0 || wanted == 0) {
        owed = 0;
        return wanted;
    }
    // A step is taken as its time begins, so that a tap on a key always moves.
    owed += std::abs(wanted);
    const double due = std::max(std::ceil(owed / step - 1e-9), 0.0) * step;
    owed -= due;
    return std::copysign(due, wanted);
}

void slideDoors(Walker& walker, double seconds)
{
    for (auto& [cell, opening] : walker.doors)
        opening = std::clamp(opening + (walker.opened.contains(cell) ? seconds : -seconds) / kDoorSeconds, 0.0, 1.0);
    std::erase_if(walker.doors,
                  [&](const auto& door) { return door.second == 0 && !walker.opened.contains(door.first); });
}

} // namespace

bool Walker::areDoorsMoving() const
{
    return std::ranges::any_of(doors,
                               [&](const auto& door) { return door.second < 1 || !opened.contains(door.first); });
}

Walker advanced(Walker walker, const Level& level, const Game& game, Input input, double seconds, Collision collision)
{
    const Movement& movement = game.movement;
    const double hand = game.mirrored ? -1 : 1;
    const double effort = length({input.forward, input.right});
    const double speed = movement.walkSpeed * (input.run ? kRunFactor : 1) * std::min(effort, 1.0);
    const Obstacles obstacles(level, movement, walker.pose.position, speed * seconds + movement.walkStep);

    const int slices = std::max(1, int(std::ceil(seconds / kSliceSeconds)));
    const double slice = seconds / slices;
    for (int done = 0; done < slices; ++done) {
        slideDoors(walker, slice);
        const double turn =
            takeSteps(walker.owedTurn, input.turn * hand * movement.turnSpeed * slice, movement.turnStep);
        const double distance = takeSteps(walker.owedWalk, speed * slice, movement.walkStep);
        if (distance > 0) {
            const Vec2 ahead = directionOf(walker.pose.angle + turn / 2);
            const Vec2 step =
                (ahead * input.forward + Vec2{-ahead.y, ahead.x} * (input.right * hand)) * (distance / effort);
            Vec2& position = walker.pose.position;
            position = collision == Collision::On ? obstacles.moved(position, step, walker.doors) : position + step;
        }
        if (turn != 0)
            walker.pose.angle = normalisedAngle(walker.pose.angle + turn);
    }
    return walker;
}

Walker usingDoor(Walker walker, const Level& level)
{
    constexpr int probes = 32;
    const Vec2 ahead = directionOf(walker.pose.angle);
    const Cell here = cellAt(walker.pose.position);
    for (int probe = 0; probe <= probes; ++probe) {
        const Cell cell = cellAt(walker.pose.position + ahead * (kDoorReach * probe / probes));
        const TileKind kind = level.tileAt(cell).kind;
        if (kind == TileKind::Wall)
            break;
        // A door does not shut on whoever stands in it.
        if (kind != TileKind::Door || (cell == here && walker.opened.contains(cell)))
            continue;
        if (walker.opened.erase(cell) == 0) {
            walker.opened.insert(cell);
            walker.doors.emplace(cell, 0);
        }
        break;
    }
    return walker;
}

} // namespace raywright
