#pragma once

#include "engine/level/cell_set.h"

#include <bit>
#include <cstdint>

namespace raywright {

/// An area's cells as one bit each, so that a flood takes 64 at a step however ragged they are.
class CellBits {
public:
    explicit CellBits(Area area);
    /// The area must hold the cells.
    CellBits(const CellSet& cells, Area area);

    /// `has` takes a cell's place in the row, from 0.
    template <typename Has>
    void setRow(int y, const Has& has)
    {
        for (int first = 0; first < m_area.width(); first += kWordBits) {
            std::uint64_t word = 0;
            for (int place = std::min(first + kWordBits, m_area.width()) - 1; place >= first; --place)
                word = word << 1 | has(place);
            m_words[wordOf({m_area.left + first, y})] = word;
        }
    }

    /// Those that are joined to the cell, side to side.
    CellBits joinedTo(Cell start) const;
    /// Takes those out, at a cost that follows their number, and gives their bounds.
    Area removeJoinedTo(Cell start);
    bool contains(Cell cell) const { return m_area.contains(cell) && (m_words[wordOf(cell)] & bitOf(cell)) != 0; }
    /// The area's other cells that touch one of these, if only by a corner.
    CellBits fringe() const;
    /// The other must have the same area.
    CellBits intersected(const CellBits& other) const;
    CellSet cells() const;

    /// Visits the x of each cell in a row.
    template <typename Visit>
    void forEachInRow(int y, const Visit& visit) const
    {
        for (int x = m_area.left; x < m_area.right; x += kWordBits) {
            for (std::uint64_t word = m_words[wordOf({x, y})]; word != 0; word &= word - 1)
                visit(x + std::countr_zero(word));
        }
    }

private:
    static constexpr int kWordBits = 64;

    int wordOf(Cell cell) const { return (cell.y - m_area.top + 1) * m_stride + (cell.x - m_area.left) / kWordBits; }
    std::uint64_t bitOf(Cell cell) const { return std::uint64_t{1} << (cell.x - m_area.left) % kWordBits; }

    Area m_area;
    /// An empty word ends each row, and an empty row lies above and below, so every word has four neighbours.
    int m_stride;
    std::vector<std::uint64_t> m_words;
};

} // namespace raywright
