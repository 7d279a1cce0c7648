#include "engine/checks/barriers.h"
#include "engine/checks/check.h"
#include "engine/checks/mends.h"
#include "engine/level/palette.h"

#include <algorithm>

namespace raywright {
namespace {

/// A ledge or a niche of no more cells is taken for an ornament.
constexpr std::size_t kLargestOrnament = 4;

struct ShutRoom {
    /// The first kMaxProblemCells, as a room may have millions.
    std::vector<int> cells;
    std::int64_t sprites = 0;
    /// Each alone parts the room from the player, and can go without opening the map.
    std::vector<int> thinWalls;
    Barriers barriers;
    /// Whether the player would fit into any of it.
    bool hasHeadroom = false;

    bool isOrnament() const
    {
        const bool isBehindWall = barriers.isEmpty() || barriers.least().isWall();
        return !hasHeadroom || (cells.size() <= kLargestOrnament && !isBehindWall);
    }
};

class RoomFinder {
public:
    explicit RoomFinder(const Inspection& inspection)
        : m_inspection(inspection), m_survey(inspection.survey), m_seen(m_survey.count())
    {
        for (const Sprite& sprite : *inspection.level.sprites) {
            if (const Cell cell = cellAt(sprite.position); m_survey.area().contains(cell))
                m_sprites.push_back(m_survey.indexOf(cell));
        }
        std::ranges::sort(m_sprites);
    }

    /// Whether the cell is in a shut room that has not been explored.
    bool isNew(int index) const { return m_survey.isOpen(index) && !m_survey.isJoined(index) && !m_seen[index]; }

    ShutRoom explore(int first)
    {
        ShutRoom room;
        const auto enters = [&](int index, int way) {
            if (isThinWall(index, m_survey.sides()[way]) && room.thinWalls.size() < kMaxProblemCells)
                room.thinWalls.push_back(index);
            if (!isNew(index))
                return false;
            m_seen[index] = true;
            room.hasHeadroom = room.hasHeadroom || m_survey.hasHeadroom(index);
            if (!m_survey.isFlat())
                room.barriers.addWaysInto(m_inspection, index);
            room.sprites += std::ssize(std::ranges::equal_range(m_sprites, index));
            if (room.cells.size() < kMaxProblemCells)
                room.cells.push_back(index);
            return true;
        };
        enters(first, 0);
        spread({first}, m_survey.sides(), enters, m_inspection.stop);
        return room;
    }

private:
    bool isThinWall(int index, int step) const
    {
        return m_survey.isWall(index) && m_survey.area().grown(-1).contains(m_survey.cellOf(index))
               && m_survey.isOpen(index + step) && m_survey.isReachable(index + step)
               && !m_survey.isPlugged(index + step)
               && std::ranges::none_of(m_survey.around(), [&](int near) { return m_survey.isVoid(index + near); })
               && isLevelWithBothSides(index, step);
    }

    bool isLevelWithBothSides(int index, int step) const
    {
        const Footings& footings = m_inspection.footings;
        const auto floorAt = [&](int at) { return Room{footings.relief().floorAt(m_survey.cellOf(at)), HUGE_VAL}; };
        const auto isLevel = [&](int side) {
            return footings.passes(floorAt(index), floorAt(side)) && footings.passes(floorAt(side), floorAt(index));
        };
        return !footings.hasHeights() || (isLevel(index - step) && isLevel(index + step));
    }

    const Inspection& m_inspection;
    const Survey& m_survey;
    std::vector<bool> m_seen;
    std::vector<int> m_sprites;
};

/// The shortest way from a room to the player's ground, within an area. Empty where there is none.
std::vector<Cell> passageFrom(const Survey& survey, const std::vector<int>& room, Area within)
{
    constexpr std::uint8_t kUnseen = 4;
    constexpr std::uint8_t kInRoom = 5;
    std::vector<std::uint8_t> ways(survey.count(), kUnseen);
    for (const int index : room)
        ways[index] = kInRoom;
    std::optional<int> end;
    spread(room, survey.sides(), [&](int index, int way) {
        if (end || ways[index] != kUnseen || !within.contains(survey.cellOf(index)))
            return false;
        ways[index] = std::uint8_t(way);
        if (survey.isJoined(index))
            end = index;
        return true;
    });
    std::vector<Cell> passage;
    for (int index = end.value_or(room.front()); ways[index] != kInRoom; index -= survey.sides()[ways[index]])
        passage.push_back(survey.cellOf(index));
    return passage;
}

Mend mendOfRoom(const Survey& survey, const ShutRoom& room)
{
    if (!room.thinWalls.empty()) {
        const Cell wall = survey.cellOf(room.thinWalls[room.thinWalls.size() / 2]);
        return mendByMaking(phrase("Open a way in"), {wall}, TileKind::Floor);
    }
    if (room.sprites == 0 && room.cells.size() <= 2)
        return mendByMaking(phrase("Fill it"), survey.cellsOf(room.cells), TileKind::Wall);
    return {phrase("Dig a passage"), [cells = Shared(room.cells)](Level level) {
                const Survey afresh(level, gameOf(level));
                // Only ground that lies wholly on the level's edge needs a passage along it.
                std::vector<Cell> passage = passageFrom(afresh, *cells, afresh.area().grown(-1));
                if (passage.empty())
                    passage = passageFrom(afresh, *cells, afresh.area());
                const TileIndex floor = ensureOrdinaryTile(level, TileKind::Floor);
                const TileIndex wall = ensureOrdinaryTile(level, TileKind::Wall);
                return withPassageDug(std::move(level), passage, floor, wall);
            }};
}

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
    if (room.barriers.isEmpty()) {
        problem.mend = mendOfRoom(survey, room);
        return problem;
    }
    const Barrier& barrier = room.barriers.least();
    problem.message = barrierMessage(barrier, inspection.game.movement);
    std::erase(problem.cells, barrier.to);
    problem.cells.insert(problem.cells.begin(), barrier.to);
    problem.mend = barrier.isWall() ? mendOfRoom(survey, room) : room.barriers.mendByStairs(inspection);
    return problem;
}

Problems shutRooms(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    RoomFinder finder(inspection);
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
            problems.push_back(shutRoomProblem(inspection, room));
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
    const auto isCutOff = [&](int index) { return survey.isJoined(index) && !survey.isReachable(index); };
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
