#include "engine/generate/generator.h"
#include "engine/level/stopping.h"

namespace raywright {
namespace {

/// Splits the area again and again, puts a room in each plot, and links the two halves of every split. It plans on
/// the cells with odd coordinates, so that a wall always stands between a corridor and a room that it passes.
class RoomPlanner {
public:
    RoomPlanner(Pattern& pattern, Dice& dice, const RoomPlan& plan)
        : m_pattern(pattern), m_dice(dice), m_mostCells(std::max({plan.mostSide, plan.leastSide, kLeastRoomSide})),
          m_leastRoom(std::max(plan.leastSide, kLeastRoomSide) / 2 + 1), m_mostRoom(m_mostCells / 2 + 1),
          m_mostPlot(std::max(m_mostRoom + 1, 2 * (m_leastRoom + 1)))
    {
    }

    void draw(int count)
    {
        const Area whole = Area::of({}, {(m_pattern.size().width - 1) / 2, (m_pattern.size().height - 1) / 2});
        divide(whole, std::clamp(count, 0, capacityOf(whole.width(), whole.height())));
        for (const Area room : m_pattern.rooms())
            hangDoors(room);
    }

private:
    /// How far along a plot it is cut, and how many of its rooms lie before that.
    struct Cut {
        int at = 0;
        int rooms = 0;
    };

    static Area cellsOf(Area plan) { return {2 * plan.left + 1, 2 * plan.top + 1, 2 * plan.right, 2 * plan.bottom}; }
    static Area planOf(Area cells) { return {cells.left / 2, cells.top / 2, cells.right / 2, cells.bottom / 2}; }

    int capacityOf(int side, int across) const
    {
        return std::max(side / m_leastRoom, 1) * std::max(across / m_leastRoom, 1);
    }

    Cut cutOf(int side, int across, int count)
    {
        const int margin = std::max(count == 0 ? m_leastRoom + 1 : m_leastRoom, side / 3);
        int at = m_dice.between(margin, side - margin);
        if (count == 0)
            return {at, 0};
        // A cut between whole rooms wastes no space.
        if (capacityOf(at, across) + capacityOf(side - at, across) < count)
            at -= at % m_leastRoom;
        const int share = int((std::int64_t{count} * at + side / 2) / side);
        return {at, std::clamp(share, std::max(count - capacityOf(side - at, across), 1),
                               std::min(count - 1, capacityOf(at, across)))};
    }

    /// Into that many rooms, or for 0 until each plot is the size of one.
    void divide(Area plot, int count)
    {
        throwIfStopped();
        const bool cutsWidth = plot.width() > plot.height();
        const int side = std::max(plot.width(), plot.height());
        const int across = std::min(plot.width(), plot.height());
        if (count == 0 ? side <= m_mostPlot : count == 1)
            return addRoom(plot);
        const auto [offset, roomsBefore] = cutOf(side, across, count);
        const int cut = (cutsWidth ? plot.left : plot.top) + offset;
        Area one = plot;
        Area other = plot;
        (cutsWidth ? one.right : one.bottom) = cut;
        (cutsWidth ? other.left : other.top) = cut;

        const std::vector<Area>& rooms = m_pattern.rooms();
        const std::size_t first = rooms.size();
        divide(one, roomsBefore);
        const std::size_t middle = rooms.size();
        divide(other, count - roomsBefore);
        // A long cut is crossed twice, which makes loops.
        const int links = across > m_mostPlot && count != 2 ? 2 : 1;
        for (int link = 0; link < links; ++link) {
            const Cell crossing = cutsWidth ? Cell{cut, m_dice.between(plot.top, plot.bottom - 1)}
                                            : Cell{m_dice.between(plot.left, plot.right - 1), cut};
            const Cell from = nearestIn(first, middle, crossing);
            const Cell to = nearestIn(middle, rooms.size(), from);
            const Cell bend = cutsWidth ? Cell{to.x, from.y} : Cell{from.x, to.y};
            m_pattern.dig(cellsOf(Area::between(from, bend)));
            m_pattern.dig(cellsOf(Area::between(bend, to)));
        }
    }

    void addRoom(Area plot)
    {
        const auto sideWithin = [&](int room) {
            const int most = std::max(std::min(room, m_leastRoom + 1), room - 1);
            return m_dice.between(std::min(room, m_leastRoom), std::min(most, m_mostRoom));
        };
        const Size size{sideWithin(plot.width()), sideWithin(plot.height())};
        const Cell corner{m_dice.between(plot.left, plot.right - size.width),
                          m_dice.between(plot.top, plot.bottom - size.height)};
        // Sides are odd, unless they are cut to an even limit.
        const Area room = cellsOf(Area::of(corner, size));
        m_pattern.digRoom(room.intersected(Area::of(room.corner(), {m_mostCells, m_mostCells})));
    }

    /// The spot nearest to the target in any of those rooms.
    Cell nearestIn(std::size_t first, std::size_t end, Cell target) const
    {
        const auto distanceOf = [&](Cell spot) { return std::abs(spot.x - target.x) + std::abs(spot.y - target.y); };
        std::optional<Cell> best;
        for (std::size_t i = first; i < end; ++i) {
            const Area room = planOf(m_pattern.rooms()[i]);
            const Cell spot{std::clamp(target.x, room.left, room.right - 1),
                            std::clamp(target.y, room.top, room.bottom - 1)};
            if (!best || distanceOf(spot) < distanceOf(*best))
                best = spot;
        }
        return *best;
    }

    void hangDoors(Area room)
    {
        const Area whole = m_pattern.inner().grown(1);
        forEachCell(room.grown(1), [&](Cell cell) {
            if (room.contains(cell) || m_pattern.isWall(cell))
                return;
            bool isAlone = true;
            forEachCell(Area::between(cell, cell).grown(2).intersected(whole),
                        [&](Cell near) { isAlone = isAlone && m_pattern.at(near) != TileKind::Door; });
            if (isAlone)
                m_pattern.set(cell, TileKind::Door);
        });
    }

    Pattern& m_pattern;
    Dice& m_dice;
    int m_mostCells;
    /// Sides, in the plan's steps of two cells.
    int m_leastRoom;
    int m_mostRoom;
    int m_mostPlot;
};

} // namespace

void drawRooms(Pattern& pattern, Dice& dice, const RoomPlan& rooms)
{
    RoomPlanner(pattern, dice, rooms).draw(rooms.count);
}

} // namespace raywright
