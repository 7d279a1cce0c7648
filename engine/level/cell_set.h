#pragma once

#include "engine/level/geometry.h"
#include "engine/level/shared.h"

#include <span>
#include <vector>

namespace raywright {

/// Any set of cells, as runs along rows, so that its cost follows its outline and not its area.
class CellSet {
public:
    /// Cells `left` up to `right` of row `y`.
    struct Run {
        int y = 0;
        int left = 0;
        int right = 0;

        auto operator<=>(const Run&) const = default;
    };

    CellSet() = default;
    /// The runs may overlap and come in any order.
    explicit CellSet(std::vector<Run> runs);
    explicit CellSet(Area area);
    explicit CellSet(Cell cell) : CellSet(Area::between(cell, cell)) {}

    /// In reading order; no two touch.
    std::span<const Run> runs() const { return *m_runs; }
    std::span<const Run> runsInRows(int top, int bottom) const;
    bool isEmpty() const { return m_runs->empty(); }
    bool contains(Cell cell) const;
    std::int64_t count() const;
    Area bounds() const { return m_bounds; }

    CellSet united(const CellSet& other) const;
    CellSet without(const CellSet& other) const;
    CellSet clipped(Area area) const;
    CellSet moved(Cell by) const;
    /// Every cell replaced by a square of that side around it.
    CellSet thickened(int side) const;

    bool operator==(const CellSet&) const = default;

private:
    Shared<std::vector<Run>> m_runs;
    Area m_bounds;
};

template <typename Visit>
void forEachCell(const CellSet& cells, const Visit& visit)
{
    for (const CellSet::Run& run : cells.runs())
        forEachCell(Area{run.left, run.y, run.right, run.y + 1}, visit);
}

} // namespace raywright
