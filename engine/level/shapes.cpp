#include "engine/level/shapes.h"

namespace raywright {
namespace {

/// The cells of a shape with one run a row that touch the outside, if only by a corner.
CellSet outlineOf(const CellSet& shape)
{
    const auto rows = shape.runs();
    std::vector<CellSet::Run> inner;
    for (std::size_t i = 1; i + 1 < rows.size(); ++i) {
        inner.push_back({rows[i].y, std::max({rows[i - 1].left, rows[i].left, rows[i + 1].left}) + 1,
                         std::min({rows[i - 1].right, rows[i].right, rows[i + 1].right}) - 1});
    }
    return shape.without(CellSet(std::move(inner)));
}

} // namespace

CellSet lineCells(Cell from, Cell to)
{
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<CellSet::Run> runs{{from.y, from.x, from.x + 1}};
    Cell cell = from;
    for (std::int64_t x = 0, y = 0; x < across || y < down;) {
        // Step across whichever cell border the line between the two centres meets first.
        if ((2 * x + 1) * down <= (2 * y + 1) * across && x < across) {
            cell.x += to.x > from.x ? 1 : -1;
            ++x;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
            ++y;
        }
        runs.push_back({cell.y, cell.x, cell.x + 1});
    }
    return CellSet(std::move(runs));
}

CellSet boxCells(Area area, Fill fill)
{
    return fill == Fill::Solid ? CellSet(area) : outlineOf(CellSet(area));
}

CellSet ellipseCells(Area area, Fill fill)
{
    std::vector<CellSet::Run> rows;
    for (int y = area.top; y < area.bottom; ++y) {
        const double down = (2.0 * (y - area.top) + 1) / area.height() - 1;
        const double margin = area.width() * (1 - std::sqrt(1 - down * down)) / 2;
        const int inset = std::min(int(std::lround(margin)), (area.width() - 1) / 2);
        rows.push_back({y, area.left + inset, area.right - inset});
    }
    const CellSet solid(std::move(rows));
    return fill == Fill::Solid ? solid : outlineOf(solid);
}

CellSet mirroredCells(const CellSet& cells, Size within, Axis axis)
{
    // In reading order, which spares the set a sort.
    std::vector<CellSet::Run> runs;
    runs.reserve(cells.runs().size());
    const Area bounds = cells.bounds();
    for (int step = 0; step < bounds.height(); ++step) {
        const int y = axis == Axis::X ? bounds.top + step : bounds.bottom - 1 - step;
        const auto row = cells.runsInRows(y, y + 1);
        for (std::size_t i = 0; i < row.size(); ++i) {
            const CellSet::Run run = row[axis == Axis::X ? row.size() - 1 - i : i];
            runs.push_back(axis == Axis::X ? CellSet::Run{y, within.width - run.right, within.width - run.left}
                                           : CellSet::Run{within.height - 1 - y, run.left, run.right});
        }
    }
    return CellSet(std::move(runs));
}

} // namespace raywright
