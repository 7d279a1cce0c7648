#include "engine/play/walker.h"

#include "engine/level/limits.h"
#include "engine/play/collision.h"
#include "engine/play/footing.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace raywright {
namespace {

constexpr double kRunFactor = 2;
constexpr double kDoorSeconds = 0.6;
constexpr double kDoorReach = 1.6;
/// Turning while walking follows a curve, which slices this short trace the same at any frame rate.
constexpr double kSliceSeconds = 1.0 / 240;
/// In cells and seconds.
constexpr double kGravity = 12;
constexpr double kSlowestRise = 0.4;
/// Of what is left of a step, so many times that is climbed in a second.
constexpr double kRiseRate = 10;
constexpr double kEyeMargin = 0.05;
constexpr double kUsualEye = Viewpoint().eye;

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

/// Where the feet come to rest.
double restOf(const Walker& walker, const Footings& footings, const Obstacles& obstacles, Collision collision)
{
    if (collision == Collision::On)
        return obstacles.supportAt(walker.pose.position);
    // Whoever flies high is not lifted by the walls far below.
    const Cell cell = cellAt(walker.pose.position);
    return std::max(footings.relief().floorAt(cell),
                    footings.relief().groundAt(cell) - std::max(walker.eyeHeight - kUsualEye, 0.0));
}

void settle(Walker& walker, double feet, double rest, double seconds)
{
    walker.fallSpeed = feet > rest ? walker.fallSpeed + kGravity * seconds : 0;
    walker.feet = feet > rest ? std::max(rest, feet - walker.fallSpeed * seconds)
                              : std::min(rest, feet + std::max((rest - feet) * kRiseRate, kSlowestRise) * seconds);
    if (walker.feet == rest) {
        walker.feet.reset();
        walker.fallSpeed = 0;
    }
}

double feetAboveGround(const Walker& walker, const Footings& footings, Collision collision)
{
    const Vec2 position = walker.pose.position;
    const double feet = walker.feet ? *walker.feet : restOf(walker, footings, {footings, position, 0}, collision);
    return feet - footings.relief().groundAt(cellAt(position));
}

double eyeWithinRoom(double eye, const Relief& relief, Cell cell)
{
    const Room room = relief.roomAt(cell);
    const double height = room.isOpen() ? room.ceiling - room.floor : 1;
    const double margin = std::min(kEyeMargin, height / 2);
    return std::clamp(eye, margin, std::min(height - margin, kMaxHeight));
}

/// Whether a hand that is held out from a point gets so far, through the cell there.
bool handReaches(const Footings& footings, Vec2 from, Vec2 reach)
{
    const Cell cell = cellAt(from + reach);
    if (footings.relief().level().tileAt(cell).kind == TileKind::Void)
        return true;
    const Footing footing = footings.at(cell);
    const double ground = footings.hasHeights() ? footings.relief().groundAt(cellAt(from)) : 0;
    const auto isMet = [&](const Panel& panel) { return panel.crossing(from, reach).value_or(-1) > 0; };
    return footing.room.isOpen() && footing.room.ceiling > ground && footing.room.floor >= ground - kDoorReach
           && footing.room.floor <= ground + std::max(footings.movement().stepHeight, kUsualEye)
           && !(footing.panelsBlock && std::ranges::any_of(footing.panels, isMet));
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
    const Footings footings(level, game);
    const Obstacles obstacles(footings, walker.pose.position, speed * seconds + movement.walkStep);

    const int slices = std::max(1, int(std::ceil(seconds / kSliceSeconds)));
    const double slice = seconds / slices;
    for (int done = 0; done < slices; ++done) {
        slideDoors(walker, slice);
        const double feet = walker.feet ? *walker.feet : restOf(walker, footings, obstacles, collision);
        const double turn =
            takeSteps(walker.owedTurn, input.turn * hand * movement.turnSpeed * slice, movement.turnStep);
        const double distance = takeSteps(walker.owedWalk, speed * slice, movement.walkStep);
        if (distance > 0) {
            const Vec2 ahead = directionOf(walker.pose.angle + turn / 2);
            const Vec2 step =
                (ahead * input.forward + Vec2{-ahead.y, ahead.x} * (input.right * hand)) * (distance / effort);
            Vec2& position = walker.pose.position;
            const Obstacles::Moment moment{walker.doors, walker.fallSpeed > 0 ? walker.feet : std::nullopt};
            position = collision == Collision::On ? obstacles.moved(position, step, moment) : position + step;
        }
        settle(walker, feet, restOf(walker, footings, obstacles, collision), slice);
        if (turn != 0)
            walker.pose.angle = normalisedAngle(walker.pose.angle + turn);
    }
    return walker;
}

double eyeOf(const Walker& walker, const Level& level, const Game& game, Collision collision)
{
    const Footings footings(level, game);
    if (!footings.relief().features().needSpans())
        return walker.eyeHeight;
    return eyeWithinRoom(feetAboveGround(walker, footings, collision) + walker.eyeHeight, footings.relief(),
                         cellAt(walker.pose.position));
}

Walker withEyeRaised(Walker walker, const Level& level, const Game& game, double by, Collision collision)
{
    const Footings footings(level, game);
    const Cell cell = cellAt(walker.pose.position);
    if (walker.feet) {
        walker.eyeHeight = std::clamp(walker.eyeHeight + by, kEyeMargin, kMaxHeight);
        return walker;
    }
    const double eye = eyeWithinRoom(eyeOf(walker, level, game, collision) + by, footings.relief(), cell);
    const Viewpoint camera{.pose = walker.pose, .eye = eye};
    return placedAt(std::move(walker), camera, level, game, collision);
}

Walker placedAt(Walker walker, const Viewpoint& camera, const Level& level, const Game& game, Collision collision)
{
    const Footings footings(level, game);
    const Cell cell = cellAt(camera.pose.position);
    walker.pose = camera.pose;
    walker.feet.reset();
    walker.fallSpeed = 0;
    walker.eyeHeight = camera.eye;
    if (collision == Collision::On)
        walker.eyeHeight =
            std::max(camera.eye - feetAboveGround(walker, footings, collision), std::min(camera.eye, kEyeMargin));
    else if (camera.eye > kUsualEye)
        walker.eyeHeight += footings.relief().groundAt(cell) - footings.relief().floorAt(cell);
    return walker;
}

Walker usingDoor(Walker walker, const Level& level)
{
    constexpr int probes = 32;
    const Footings footings(level, gameOf(level));
    const Vec2 ahead = directionOf(walker.pose.angle);
    const Cell here = cellAt(walker.pose.position);
    for (int probe = 0; probe <= probes; ++probe) {
        const Vec2 reach = ahead * (kDoorReach * probe / probes);
        const Cell cell = cellAt(walker.pose.position + reach);
        const TileKind kind = level.tileAt(cell).kind;
        if (!handReaches(footings, walker.pose.position, reach))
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
