#include "engine/checks/check.h"
#include "engine/checks/mends.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

struct ShutRoom {
    /// The first kMaxProblemCells, as a room may have millions.
    std::vector<int> cells;
    std::int64_t sprites = 0;
    /// Each alone parts the room from the player, and can go without opening the map.
    std::vector<int> thinWalls;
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
               && m_survey.isReachable(index + step) && !m_survey.isPlugged(index + step)
               && std::ranges::none_of(m_survey.around(), [&](int near) { return m_survey.isVoid(index + near); });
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
                const Survey afresh(level, gameOf(level).movement);
                // Only ground that lies wholly on the level's edge needs a passage along it.
                std::vector<Cell> passage = passageFrom(afresh, *cells, afresh.area().grown(-1));
                if (passage.empty())
                    passage = passageFrom(afresh, *cells, afresh.area());
                const TileIndex floor = ensureTileOfKind(level, TileKind::Floor);
                const TileIndex wall = ensureTileOfKind(level, TileKind::Wall);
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

Problems shutRooms(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    RoomFinder finder(inspection);
    Problems problems;
    std::vector<int> rest;
    survey.forEachIndex([&](int index) {
        if (!finder.isNew(index) || rest.size() == kMaxProblemCells)
            return;
        if (problems.size() == kMaxListedCauses)
            return rest.push_back(index);
        const ShutRoom room = finder.explore(index);
        problems.push_back({.code = "unreachable-room",
                            .message = shutRoomMessage(room.sprites),
                            .cells = survey.cellsOf(room.cells),
                            .mend = mendOfRoom(survey, room)});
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
