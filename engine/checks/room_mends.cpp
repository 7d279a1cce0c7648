#include "engine/checks/mends.h"
#include "engine/checks/shut_room.h"
#include "engine/level/palette.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <utility>

namespace raywright {
namespace {

/// The shortest way within an area from the player's floor to a room, with both ends. Empty where there is none.
std::vector<Cell> passageTo(const Survey& survey, const std::vector<int>& room, Area within)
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
        if (survey.isJoined(index) && survey.isOpen(index))
            end = index;
        return true;
    });
    if (!end)
        return {};
    std::vector passage{survey.cellOf(*end)};
    for (int index = *end; ways[index] != kInRoom;) {
        index -= survey.sides()[ways[index]];
        passage.push_back(survey.cellOf(index));
    }
    return passage;
}

/// The cells between the two ends get floors that rise evenly from one to the other, under a ceiling like theirs.
Level withEndsJoined(Level level, const Game& game, std::span<const Cell> run)
{
    const std::span<const Cell> inner = run.subspan(1, run.size() - 2);
    for (Layer& layer : level.layers) {
        for (const Cell cell : &layer == planeLayer(level, Plane::Ceiling) ? inner : std::span<const Cell>()) {
            if (layer.cells.at(cell) == kVoid)
                layer.cells.set(cell, layer.cells.at(run.front()));
        }
    }
    const Relief relief(level, game);
    const double from = relief.floorAt(run.front());
    const double to = relief.floorAt(run.back());
    const double top = std::max(from, to);
    const double ceiling = std::max(relief.ceilingAt(run.front()), relief.ceilingAt(run.back()));
    const bool isLow = top != 0 && tidied(ceiling - top) < game.movement.headroom;
    std::map<Cell, double> floors;
    std::map<Cell, double> ceilings;
    for (int step = 1; const Cell cell : inner) {
        floors[cell] = std::round(std::lerp(from, to, step++ / double(run.size() - 1)) * 1e6) / 1e6;
        ceilings[cell] = isLow && !relief.isOpenToSky(cell) ? top + 1 : ceiling;
    }
    return withCellHeights(withCellHeights(std::move(level), Plane::Floor, floors), Plane::Ceiling, ceilings);
}

/// For each stretch of a passage that an edit has opened.
Level withHeightsAlong(Level level, const Level& before, std::span<const Cell> passage)
{
    const Game game = gameOf(level);
    for (std::size_t last = 0, next = 1; game.draws.heights && next < passage.size(); ++next) {
        if (level.grid.at(passage[next]) != before.grid.at(passage[next]))
            continue;
        if (next > last + 1)
            level = withEndsJoined(std::move(level), game, passage.subspan(last, next - last + 1));
        last = next;
    }
    return level;
}

Mend mendByOpening(const Survey& survey, ShutRoom::Partition wall)
{
    const std::vector<Cell> way =
        survey.cellsOf(std::array{wall.index + wall.step, wall.index, wall.index - wall.step});
    return {phrase("Open a way in"), [way](const Level& level) {
                return withHeightsAlong(withCellsMade(level, std::array{way[1]}, TileKind::Floor), level, way);
            }};
}

Mend mendByDigging(const ShutRoom& room)
{
    return {phrase("Dig a passage"), [cells = Shared(room.cells)](Level level) {
                const Survey afresh(level, gameOf(level));
                // Only ground that lies wholly on the level's edge needs a passage along it.
                std::vector<Cell> passage = passageTo(afresh, *cells, afresh.area().grown(-1));
                if (passage.empty())
                    passage = passageTo(afresh, *cells, afresh.area());
                if (passage.empty())
                    return level;
                const TileIndex floor = ensureOrdinaryTile(level, TileKind::Floor);
                const TileIndex wall = ensureOrdinaryTile(level, TileKind::Wall);
                const auto dug = std::span(passage).first(passage.size() - 1);
                return withHeightsAlong(withPassageDug(level, dug, floor, wall), level, passage);
            }};
}

/// Over the room and the ways into it, as a step needs room on both of its sides.
Mend mendByRaisingRoof(const Inspection& inspection, const ShutRoom& room)
{
    const Survey& survey = inspection.survey;
    const Footings& footings = inspection.footings;
    std::vector<Cell> cells = survey.cellsOf(room.cells);
    for (const int index : room.cells) {
        for (const int step : survey.sides()) {
            if (survey.isOpen(index + step) && survey.isJoined(index + step))
                cells.push_back(survey.cellOf(index + step));
        }
    }
    double top = -HUGE_VAL;
    for (const Cell cell : cells)
        top = std::max(top, footings.roomAt(cell).floor + std::max(1.0, footings.movement().headroom));
    std::vector<CellHeight> heights;
    for (const Cell cell : cells) {
        if (footings.roomAt(cell).ceiling < top)
            heights.push_back({cell, top});
    }
    return mendBySettingHeights(phrase("Raise the ceiling"), Plane::Ceiling, std::move(heights));
}

/// The best first.
std::vector<Mend> mendsToTry(const Inspection& inspection, const ShutRoom& room)
{
    const Survey& survey = inspection.survey;
    if (!room.hasHeadroom)
        return room.barriers.isEmpty() ? std::vector<Mend>() : std::vector{mendByRaisingRoof(inspection, room)};
    std::vector<Mend> mends;
    if (auto stairs = room.isBehindWall() ? std::nullopt : room.barriers.mendByStairs(inspection))
        mends.push_back(std::move(*stairs));
    if (!room.partitions.empty())
        mends.push_back(mendByOpening(survey, room.partitions[room.partitions.size() / 2]));
    if (!room.isBehindWall())
        return mends;
    if (room.sprites == 0 && room.cells.size() <= 2)
        mends.push_back(mendByMaking(phrase("Fill it"), survey.cellsOf(room.cells), TileKind::Wall));
    mends.push_back(mendByDigging(room));
    return mends;
}

/// Whether the player keeps all the floor, and finds no new way over a wall at the edge.
bool doesNoHarm(const Survey& before, const Survey& after)
{
    const auto wallLeaksOf = [](const Survey& survey) {
        return std::ranges::count_if(survey.leaks(), [&](int index) { return survey.isWall(index); });
    };
    const auto isLost = [&](int index) {
        return before.isOpen(index) && before.isJoined(index) && !after.isJoined(index);
    };
    return wallLeaksOf(after) <= wallLeaksOf(before) && before.where(isLost, 1).empty();
}

/// Whether the room is filled, or the player can go in and come back, and no part of it is left with a warning.
bool isRoomMended(const Inspection& after, const ShutRoom& room)
{
    const Survey& survey = after.survey;
    const auto isFilled = [&](int index) {
        return survey.isWall(index) && !isBuriedWall(after.footings, survey.cellOf(index));
    };
    const auto isVisited = [&](int index) {
        return survey.isOpen(index) && survey.isJoined(index) && !survey.isTrapped(index);
    };
    RoomFinder finder(after);
    const auto isLeft = [&](int index) { return finder.isNew(index) && !finder.explore(index).isOrnament(); };
    return (std::ranges::all_of(room.cells, isFilled) || std::ranges::any_of(room.cells, isVisited))
           && std::ranges::none_of(room.cells, isLeft);
}

} // namespace

std::optional<Mend> RoomMender::mendOf(const ShutRoom& room)
{
    constexpr std::int64_t kMostCellsSurveyed = 1 << 20;
    if (m_cellsSurveyed >= kMostCellsSurveyed)
        return std::nullopt;
    for (Mend& mend : mendsToTry(m_inspection, room)) {
        if (m_inspection.survey.isFlat())
            return std::move(mend);
        if (m_inspection.stop.stop_requested())
            break;
        m_cellsSurveyed += m_inspection.survey.count();
        const Level mended = mend.apply(m_inspection.level);
        const Inspection after = inspectionOf(mended, m_inspection.rules, m_inspection.stop);
        if (!after.stop.stop_requested() && isRoomMended(after, room) && doesNoHarm(m_inspection.survey, after.survey))
            return std::move(mend);
    }
    return std::nullopt;
}

} // namespace raywright
