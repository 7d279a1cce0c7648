#include "engine/checks/barriers.h"
#include "engine/checks/check.h"
#include "engine/checks/shut_room.h"

#include <algorithm>
#include <iterator>

namespace raywright {
namespace {

Phrase shutRoomMessage(std::int64_t sprites)
{
    if (sprites == 0)
        return phrase("the player cannot reach this room; open a way in, or fill it");
    if (sprites == 1)
        return phrase("the player cannot reach this room or the sprite in it; open a way in");
    return phrase("the player cannot reach this room or the %1 sprites in it; open a way in", sprites);
}

Phrase barrierMessage(const Barrier& barrier, const Movement& movement)
{
    const std::string size = spelledHeight(barrier.size);
    const std::string step = spelledHeight(movement.stepHeight);
    switch (barrier.kind) {
    case Barrier::Kind::Ledge:
        return phrase(
            "the player cannot reach this room: the ledge here is %1 high, and the highest step is %2; add steps", size,
            step);
    case Barrier::Kind::LowCeiling:
        return phrase(
            "the player cannot reach this room: the way in is %1 high here, and the player needs %2; raise the ceiling",
            size, spelledHeight(movement.headroom));
    case Barrier::Kind::LowWall:
        return phrase("the player cannot reach this room: the wall here is %1 high, and the highest step is %2; lower "
                      "it, or open a way in",
                      size, step);
    case Barrier::Kind::Fence:
        break;
    }
    return phrase(
        "the player cannot reach this room: the thin wall here is %1 high, and the highest step is %2; open a way in",
        size, step);
}

Problem shutRoomProblem(const Inspection& inspection, const ShutRoom& room)
{
    const Survey& survey = inspection.survey;
    Problem problem{
        .code = "unreachable-room", .message = shutRoomMessage(room.sprites), .cells = survey.cellsOf(room.cells)};
    if (!room.hasHeadroom) {
        problem.message =
            phrase("the player cannot reach this room: it is only %1 high, and the player needs %2; raise the ceiling",
                   spelledHeight(room.height), spelledHeight(inspection.game.movement.headroom));
    } else if (!room.barriers.isEmpty()) {
        const Barrier& barrier = room.barriers.least();
        problem.message = barrierMessage(barrier, inspection.game.movement);
        std::erase(problem.cells, barrier.to);
        problem.cells.insert(problem.cells.begin(), barrier.to);
    }
    return problem;
}

Problems shutRooms(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    RoomFinder finder(inspection);
    RoomMender mender(inspection);
    Problems problems;
    std::vector<int> rest;
    survey.forEachIndex([&](int index) {
        if (!finder.isNew(index) || rest.size() >= kMaxProblemCells)
            return;
        if (problems.size() == kMaxListedCauses && survey.isFlat())
            return rest.push_back(index);
        const ShutRoom room = finder.explore(index);
        if (room.isOrnament())
            return;
        if (problems.size() == kMaxListedCauses)
            rest.insert(rest.end(), room.cells.begin(), room.cells.end());
        else
            problems.emplace_back(shutRoomProblem(inspection, room)).mend = mender.mendOf(room);
    });
    if (!rest.empty()) {
        problems.push_back({.code = "unreachable-room",
                            .message = phrase("the player cannot reach still more rooms; open ways in, or fill them"),
                            .cells = survey.cellsOf(rest)});
    }
    return problems;
}

/// The sprites that are in the way, and then what lies behind them.
std::vector<int> blockedCells(const Survey& survey)
{
    const auto isCutOff = [&](int index) {
        return survey.isJoined(index) && !survey.isReachable(index)
               && (survey.isFlat() || !survey.ways().isSplit(index));
    };
    std::vector<int> cells = survey.where([&](int index) {
        return survey.isPlugged(index) && survey.isReachable(index)
               && std::ranges::any_of(survey.sides(), [&](int step) { return isCutOff(index + step); });
    });
    std::ranges::copy(survey.where(isCutOff, kMaxProblemCells), std::back_inserter(cells));
    return cells;
}

} // namespace

Problems checkRooms(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    if (!survey.start())
        return {};
    Problems problems = shutRooms(inspection);
    if (const auto cells = survey.hasPlugs() ? blockedCells(survey) : std::vector<int>(); !cells.empty()) {
        problems.push_back({.code = "blocked-passage",
                            .message = phrase("a solid sprite fills this passage, so the player cannot reach what lies "
                                              "behind it; move it, or make it not solid"),
                            .cells = survey.cellsOf(cells)});
    }
    return problems;
}

} // namespace raywright
