#include "engine/checks/ways.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace raywright {
namespace {

double eighthsFromNorth(Vec2 offset)
{
    return normalisedAngle(angleOf(offset) + 90) / 45;
}

/// None unless they split the cell.
std::uint8_t spokesOf(const Footing& footing, Cell cell)
{
    if (!footing.panelsBlock)
        return 0;
    unsigned spokes = 0;
    for (const Panel& panel : footing.panels) {
        for (const Vec2 end : {panel.from, panel.to}) {
            if (end != centreOf(cell))
                spokes |= 1U << std::lround(eighthsFromNorth(end - centreOf(cell))) % 8;
        }
    }
    return std::popcount(spokes) > 1 ? std::uint8_t(spokes) : 0;
}

} // namespace

Ways::Ways(const Field& field, const Footings& footings, const std::stop_token& stop)
    : m_field(field), m_cells(field.count())
{
    const Area area = field.area().grown(1);
    // By column: this row's rooms up to the cell in hand, and the last row's from there on.
    std::vector<Room> rooms(area.width());
    const auto link = [&](int index, Room room, Face side, Room other) {
        const int way = int(side);
        m_cells[index].flags |= int(footings.passes(room, other)) << way;
        m_cells[index + field.sides()[way]].flags |= int(footings.passes(other, room)) << oppositeWay(way);
    };
    for (int y = area.top; y < area.bottom && !stop.stop_requested(); ++y) {
        for (int column = 0; column < area.width(); ++column) {
            const Cell cell{area.left + column, y};
            const int index = field.indexOf(cell);
            const Footing footing = footings.at(cell);
            m_cells[index] = {spokesOf(footing, cell), footings.fitsIn(footing.room) ? kHasHeadroom : std::uint8_t()};
            m_mostParts = std::max(m_mostParts, std::popcount(m_cells[index].spokes));
            if (y > area.top)
                link(index, footing.room, Face::North, rooms[column]);
            if (column > 0)
                link(index, footing.room, Face::West, rooms[column - 1]);
            rooms[column] = footing.room;
        }
    }
}

int Ways::spotAt(Cell cell, Vec2 point, const Panels& panels) const
{
    Vec2 heading = point - centreOf(cell);
    // A lone panel may miss the middle of its cell, so only the side of it counts.
    if (panels.count == 1) {
        const Vec2 run = panels.list[0].to - panels.list[0].from;
        const Vec2 across{run.y, -run.x};
        heading = across * std::copysign(1.0, dot(point - panels.list[0].from, across));
    }
    return spotOfWedge(m_field.indexOf(cell), int(eighthsFromNorth(heading)) % 8);
}

int Ways::spotOfWedge(int index, int wedge) const
{
    const unsigned spokes = m_cells[index].spokes;
    if (spokes == 0)
        return index;
    return index + m_field.count() * (1 + std::popcount(spokes & ((2U << wedge) - 1)) % std::popcount(spokes));
}

} // namespace raywright
