#include "engine/generate/generator.h"
#include "engine/level/stopping.h"

namespace raywright {
namespace {

/// Splits the area again and again, puts a room in each plot, and links the two halves of every split. It plans on
/// the cells with odd coordinates, so that a wall always stands between a corridor and a room that it passes.
class RoomPlanner {
public:
    RoomPlanner(Pattern& pattern, Dice& dice) : m_pattern(pattern), m_dice(dice) {}

    void draw()
    {
        divide(Area::of({}, {(m_pattern.size().width - 1) / 2, (m_pattern.size().height - 1) / 2}));
        for (const Area room : m_rooms)
            hangDoors(cellsOf(room));
    }

private:
    static constexpr int kLeastPlot = 3;
    static constexpr int kMostPlot = 6;

    static Area cellsOf(Area plan) { return {2 * plan.left + 1, 2 * plan.top + 1, 2 * plan.right, 2 * plan.bottom}; }

    void divide(Area plot)
    {
        throwIfStopped();
        const bool cutsWidth = plot.width() > plot.height();
        const int side = std::max(plot.width(), plot.height());
        if (side <= kMostPlot)
            return addRoom(plot);
        const int margin = std::max(kLeastPlot, side / 3);
        const int cut = (cutsWidth ? plot.left : plot.top) + m_dice.between(margin, side - margin);
        Area one = plot;
        Area other = plot;
        (cutsWidth ? one.right : one.bottom) = cut;
        (cutsWidth ? other.left : other.top) = cut;

        const std::size_t first = m_rooms.size();
        divide(one);
        const std::size_t middle = m_rooms.size();
        divide(other);
        // A long cut is crossed twice, which makes loops.
        const int links = std::min(plot.width(), plot.height()) > kMostPlot ? 2 : 1;
        for (int link = 0; link < links; ++link) {
            const Cell crossing = cutsWidth ? Cell{cut, m_dice.between(plot.top, plot.bottom - 1)}
                                            : Cell{m_dice.between(plot.left, plot.right - 1), cut};
            const Cell from = nearestIn(first, middle, crossing);
            const Cell to = nearestIn(middle, m_rooms.size(), from);
            const Cell bend = cutsWidth ? Cell{to.x, from.y} : Cell{from.x, to.y};
            m_pattern.dig(cellsOf(Area::between(from, bend)));
            m_pattern.dig(cellsOf(Area::between(bend, to)));
        }
    }

    void addRoom(Area plot)
    {
        const auto sideWithin = [&](int room) {
            return m_dice.between(std::min(room, 2), std::max(std::min(room, 3), room - 1));
        };
        const Size size{sideWithin(plot.width()), sideWithin(plot.height())};
        const Cell corner{m_dice.between(plot.left, plot.right - size.width),
                          m_dice.between(plot.top, plot.bottom - size.height)};
        m_rooms.push_back(Area::of(corner, size));
        m_pattern.dig(cellsOf(m_rooms.back()));
    }

    /// The spot nearest to the target in any of those rooms.
    Cell nearestIn(std::size_t first, std::size_t end, Cell target) const
    {
        const auto distanceOf = [&](Cell spot) { return std::abs(spot.x - target.x) + std::abs(spot.y - target.y); };
        std::optional<Cell> best;
        for (std::size_t i = first; i < end; ++i) {
            const Area room = m_rooms[i];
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
    std::vector<Area> m_rooms;
};

} // namespace

void drawRooms(Pattern& pattern, Dice& dice)
{
    RoomPlanner(pattern, dice).draw();
}

} // namespace raywright
