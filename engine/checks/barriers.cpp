#include "engine/checks/barriers.h"

#include "engine/level/number_layers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <iterator>
#include <utility>

namespace raywright {
namespace {

constexpr std::size_t kMostBarriers = 64;
constexpr int kMostStairs = 12;

/// The raised cells before a ledge, from the top down. Empty where they do not fit.
std::vector<CellHeight> stairsUp(const Footings& footings, const Barrier& ledge)
{
    const double rises = std::ceil(ledge.size / footings.movement().stepHeight - 1e-9);
    if (rises > kMostStairs + 1)
        return {};
    const int count = int(rises) - 1;
    const double ground = footings.roomAt(ledge.from).floor;
    const auto isGround = [&](Cell cell) {
        const Room room = footings.roomAt(cell);
        return footings.relief().level().tileAt(cell).kind == TileKind::Floor && footings.fitsIn(room)
               && room.floor == ground && footings.relief().floorAt(cell) == ground;
    };
    const Cell back = ledge.from - ledge.to;
    const Cell aside{back.y, back.x};
    // Whoever could step in from the side must be able to walk round to the lowest step.
    const auto cutsOff = [&](Cell side, Room raised) {
        const Room room = footings.roomAt(side);
        const Room before{ground, raised.ceiling};
        const bool canWalkRound = isGround(side) && isGround(side + back);
        return footings.passes(room, before) && footings.passes(before, room) && !footings.passes(room, raised)
               && !canWalkRound;
    };

    std::vector<CellHeight> stairs;
    Room above = footings.roomAt(ledge.to);
    Cell cell = ledge.from;
    // The last is the ground at the foot.
    for (int step = count; step >= 0; --step, cell = cell + back) {
        const double exact = ground + ledge.size * step / rises;
        const Room room{step == 0 ? ground : std::ceil(exact * 1000 - 1e-6) / 1000, footings.roomAt(cell).ceiling};
        if (!isGround(cell) || !footings.passes(room, above) || cutsOff(cell + aside, room)
            || cutsOff(cell - aside, room))
            return {};
        if (step > 0)
            stairs.push_back({cell, room.floor});
        above = room;
    }
    return stairs;
}

} // namespace

void Barriers::add(const Footings& footings, const Barrier& barrier)
{
    const Movement& movement = footings.movement();
    const double excess = barrier.kind == Barrier::Kind::LowCeiling ? movement.headroom - barrier.size
                                                                    : barrier.size - movement.stepHeight;
    if (m_byExcess.size() == kMostBarriers) {
        if (excess >= m_byExcess.rbegin()->first)
            return;
        m_byExcess.erase(std::prev(m_byExcess.end()));
    }
    m_byExcess.emplace(excess, barrier);
}

void Barriers::addStep(const Footings& footings, Cell from, Cell to)
{
    const Hindrance hindrance = footings.hindrance(footings.roomAt(from), footings.roomAt(to));
    // The top of a wall is no way into the roofed room beside it.
    if (hindrance.kind == Hindrance::Kind::None || (hindrance.size == 0 && footings.relief().isBlock(from)))
        return;
    // The cell is no wall, so it is solid only if its ceiling meets its floor.
    const bool isLedge = hindrance.kind == Hindrance::Kind::Ledge;
    add(footings, {isLedge ? Barrier::Kind::Ledge : Barrier::Kind::LowCeiling, hindrance.size, from, to});
}

void Barriers::addWall(const Inspection& inspection, int wall, int beyond)
{
    const Survey& survey = inspection.survey;
    const Footings& footings = inspection.footings;
    if (!survey.isJoined(wall) && !survey.isJoined(beyond))
        return;
    const Cell from = survey.cellOf(beyond);
    const Cell to = survey.cellOf(wall);
    const Footing footing = footings.at(to);
    const Room near = footings.roomAt(survey.isJoined(wall) ? to : from);
    const double top = footing.panelsBlock ? footings.relief().wallTopAt(to) : footing.room.floor;
    const double rise = top - near.floor;
    if (footing.panelsBlock && rise > footings.movement().stepHeight)
        add(footings, {Barrier::Kind::Fence, rise, from, to});
    else if (!survey.isJoined(wall) && rise < 1 && footing.room.isOpen() && rise > footings.movement().stepHeight)
        add(footings, {Barrier::Kind::LowWall, rise, from, to});
    else if (footing.panelsBlock && top < footing.room.ceiling)
        add(footings, {Barrier::Kind::LowCeiling, footing.room.ceiling - top, from, to});
    else if (!survey.isJoined(wall) && footing.room.isOpen() && rise <= footings.movement().stepHeight)
        addStep(footings, from, to);
}

void Barriers::addWaysInto(const Inspection& inspection, int index)
{
    const Survey& survey = inspection.survey;
    for (int way = 0; way < 4; ++way) {
        const int step = survey.sides()[way];
        bool isMet = false;
        survey.ways().forEachAcross(index, way, [&](int /*own*/, int next) { isMet |= survey.isJoined(next); });
        if (isMet)
            addStep(inspection.footings, survey.cellOf(index + step), survey.cellOf(index));
        else if (survey.isWall(index + step) && survey.area().contains(survey.cellOf(index + step)))
            addWall(inspection, index + step, index + 2 * step);
    }
}

void Barriers::addWaysOutOf(const Inspection& inspection, int index)
{
    const Survey& survey = inspection.survey;
    for (int way = 0; way < 4; ++way) {
        bool isMet = false;
        survey.ways().forEachAcross(index, way, [&](int own, int next) {
            isMet |= survey.isTrapped(own) && survey.isJoined(next) && !survey.isTrapped(next);
        });
        if (isMet)
            addStep(inspection.footings, survey.cellOf(index), survey.cellOf(index + survey.sides()[way]));
    }
}

std::optional<Mend> Barriers::mendByStairs(const Inspection& inspection) const
{
    for (const auto& [excess, barrier] : m_byExcess) {
        if (barrier.kind != Barrier::Kind::Ledge || !inspection.game.draws.heights
            || inspection.game.movement.stepHeight <= 0)
            continue;
        if (std::vector<CellHeight> stairs = stairsUp(inspection.footings, barrier); !stairs.empty()) {
            Phrase title = stairs.size() == 1 ? phrase("Add a step") : phrase("Add %1 steps", stairs.size());
            return mendBySettingHeights(std::move(title), Plane::Floor, std::move(stairs));
        }
    }
    return std::nullopt;
}

Level withCellHeights(Level level, Plane plane, const std::map<Cell, double>& heights)
{
    std::vector<CellSet::Run> runs;
    runs.reserve(heights.size());
    for (const auto& [cell, height] : heights)
        runs.push_back({cell.y, cell.x, cell.x + 1});
    return withHeights(std::move(level), plane, CellSet(std::move(runs)), [&](Cell cell) { return heights.at(cell); });
}

Mend mendBySettingHeights(Phrase title, Plane plane, std::vector<CellHeight> heights)
{
    return {std::move(title), [plane, heights = Shared(std::move(heights))](Level level) {
                std::map<Cell, double> byCell;
                for (const auto& [cell, height] : *heights)
                    byCell[cell] = height;
                return withCellHeights(std::move(level), plane, byCell);
            }};
}

std::string spelledHeight(double height)
{
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), tidied(height), std::chars_format::general, 5).ptr};
}

} // namespace raywright
