#pragma once

#include "engine/checks/field.h"
#include "engine/play/footing.h"

#include <array>
#include <cstdint>
#include <stop_token>
#include <vector>

namespace raywright {

/// A way is a Face, as a place in Field::sides().
constexpr int oppositeWay(int way)
{
    return way ^ 1;
}

/// Which steps the player can take in a level with heights, thin walls or curtains. A drop leads one way only.
///
/// Every panel ends in the middle of its cell, at a corner, or in the middle of a side. Eight spokes to those points
/// cut the cell into wedges, and the wedges between two ends are one spot. A whole cell's spot is its index, and part n
/// of a split one is n times the field's count further on.
class Ways {
public:
    Ways(const Field& field, const Footings& footings, const std::stop_token& stop);

    int spotCount() const { return m_field.count() * (m_mostParts + 1); }
    bool isSplit(int index) const { return m_cells[index].spokes != 0; }
    /// The panels are those of the point's cell.
    int spotAt(Cell cell, Vec2 point, const Panels& panels) const;

    /// From the cell into the next, thin walls apart.
    bool leads(int index, int way) const { return (m_cells[index].flags >> way & 1) != 0; }
    bool hasHeadroom(int index) const { return (m_cells[index].flags & kHasHeadroom) != 0; }

    /// Visits each spot that touches this one across a side, perhaps twice, and the way there.
    template <typename Visit>
    void forEachBeside(int spot, const Visit& visit) const
    {
        const int index = spot % m_field.count();
        for (int way = 0; way < 4; ++way) {
            forEachAcross(index, way, [&](int own, int next) {
                if (own == spot)
                    visit(next, way);
            });
        }
    }

    /// Visits each pair of spots that touch across one side of a cell, its own first.
    template <typename Visit>
    void forEachAcross(int index, int way, const Visit& visit) const
    {
        const int next = index + m_field.sides()[way];
        if (!isSplit(index) && !isSplit(next))
            return visit(index, next);
        for (const int half : {0, 1})
            visit(spotOfWedge(index, kWedgesAtSide[way][half]),
                  spotOfWedge(next, kWedgesAtSide[oppositeWay(way)][half]));
    }

private:
    struct Entry {
        /// Bit n is set where a panel ends n eighths of a turn clockwise of north. Wedge n follows spoke n.
        std::uint8_t spokes = 0;
        /// The lowest four are the ways that lead out.
        std::uint8_t flags = 0;
    };

    static constexpr std::uint8_t kHasHeadroom = 16;
    /// By way: the west or north half first.
    static constexpr std::array<std::array<int, 2>, 4> kWedgesAtSide{{{7, 0}, {4, 3}, {1, 2}, {6, 5}}};

    int spotOfWedge(int index, int wedge) const;

    Field m_field;
    std::vector<Entry> m_cells;
    int m_mostParts = 0;
};

} // namespace raywright
