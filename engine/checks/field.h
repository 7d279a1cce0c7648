#pragma once

#include "engine/level/geometry.h"
#include "engine/level/regions.h"

#include <array>
#include <functional>
#include <span>
#include <stop_token>
#include <vector>

namespace raywright {

/// Numbers the cells of an area and of a rim round it, so that a neighbour is one addition away and needs no test.
class Field {
public:
    explicit Field(Area area)
        : m_area(area), m_stride(area.width() + 2), m_steps{-m_stride,     m_stride,     1,           -1, -m_stride - 1,
                                                            -m_stride + 1, m_stride - 1, m_stride + 1}
    {
    }

    Area area() const { return m_area; }
    /// With the rim.
    int count() const { return m_stride * (m_area.height() + 2); }
    int indexOf(Cell cell) const { return (cell.y - m_area.top + 1) * m_stride + cell.x - m_area.left + 1; }
    Cell cellOf(int index) const { return {index % m_stride + m_area.left - 1, index / m_stride + m_area.top - 1}; }

    /// The steps to a cell's neighbours. The sides come in the order of Face.
    std::span<const int, 4> sides() const { return std::span(m_steps).first<4>(); }
    std::span<const int, 4> corners() const { return std::span(m_steps).last<4>(); }
    std::span<const int, 8> around() const { return m_steps; }

    /// In reading order, without the rim.
    template <typename Visit>
    void forEachIndex(const Visit& visit) const
    {
        for (int y = m_area.top; y < m_area.bottom; ++y) {
            const int first = indexOf({m_area.left, y});
            for (int index = first, end = first + m_area.width(); index < end; ++index)
                visit(index);
        }
    }

    /// The first cells that match, in reading order.
    template <typename Matches>
    std::vector<int> where(const Matches& matches, std::size_t most = SIZE_MAX) const
    {
        std::vector<int> found;
        forEachIndex([&](int index) {
            if (matches(index) && found.size() < most)
                found.push_back(index);
        });
        return found;
    }

    std::vector<Cell> cellsOf(std::span<const int> indexes) const
    {
        std::vector<Cell> cells;
        cells.reserve(indexes.size());
        for (const int index : indexes)
            cells.push_back(cellOf(index));
        return cells;
    }

private:
    Area m_area;
    int m_stride;
    std::array<int, 8> m_steps;
};

/// Breadth first. `enters(index, way)` is asked about each neighbour of a cell that was entered, where `way` is the
/// step's place in `steps`. It must refuse the rim, and a cell that it has let in before.
template <typename Enters>
void spread(std::vector<int> front, std::span<const int> steps, const Enters& enters, const std::stop_token& stop = {})
{
    std::vector<int> next;
    for (; !front.empty() && !stop.stop_requested(); front.swap(next)) {
        next.clear();
        for (const int from : front) {
            for (int way = 0; way < int(steps.size()); ++way) {
                if (enters(from + steps[way], way))
                    next.push_back(from + steps[way]);
            }
        }
    }
}

/// The first cells, in reading order, whose index is in the mask and that suit.
std::vector<Cell> firstCellsMatching(const Grid& grid, const TileMask& mask, std::size_t most,
                                     const std::function<bool(Cell)>& suits = {});

/// Cells sorted by cause: those that touch have the same one.
struct Causes {
    /// At most kMaxListedCauses, each led by its earliest member.
    std::vector<std::vector<int>> listed;
    std::vector<int> rest;
};

/// A member may be named twice.
Causes causesOf(const Field& field, std::span<const int> members, std::span<const int> steps,
                const std::stop_token& stop);

} // namespace raywright
