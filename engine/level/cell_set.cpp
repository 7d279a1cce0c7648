#include "engine/level/cell_set.h"

#include <algorithm>
#include <iterator>
#include <limits>

namespace raywright {

CellSet::CellSet(std::vector<Run> runs)
{
    if (!std::ranges::is_sorted(runs))
        std::ranges::sort(runs);
    std::size_t kept = 0;
    Area bounds{.left = std::numeric_limits<int>::max(), .right = std::numeric_limits<int>::min()};
    for (const Run run : runs) {
        if (run.right <= run.left)
            continue;
        if (kept > 0 && runs[kept - 1].y == run.y && runs[kept - 1].right >= run.left)
            runs[kept - 1].right = std::max(runs[kept - 1].right, run.right);
        else
            runs[kept++] = run;
        bounds.left = std::min(bounds.left, run.left);
        bounds.right = std::max(bounds.right, run.right);
    }
    runs.resize(kept);
    if (runs.capacity() > 2 * kept)
        runs.shrink_to_fit();
    if (kept > 0)
        m_bounds = {bounds.left, runs.front().y, bounds.right, runs.back().y + 1};
    m_runs = std::move(runs);
}

CellSet::CellSet(Area area)
{
    if (area.isEmpty())
        return;
    m_bounds = area;
    for (int y = area.top; y < area.bottom; ++y)
        m_runs.edit().push_back({y, area.left, area.right});
}

std::span<const CellSet::Run> CellSet::runsInRows(int top, int bottom) const
{
    const auto first = std::ranges::lower_bound(*m_runs, top, {}, &Run::y);
    return {first, std::ranges::lower_bound(first, m_runs->end(), bottom, {}, &Run::y)};
}

bool CellSet::contains(Cell cell) const
{
    const auto row = runsInRows(cell.y, cell.y + 1);
    const auto run = std::ranges::upper_bound(row, cell.x, {}, &Run::right);
    return run != row.end() && run->left <= cell.x;
}

std::int64_t CellSet::count() const
{
    std::int64_t total = 0;
    for (const Run& run : runs())
        total += run.right - run.left;
    return total;
}

CellSet CellSet::united(const CellSet& other) const
{
    std::vector<Run> both;
    both.reserve(runs().size() + other.runs().size());
    std::ranges::merge(runs(), other.runs(), std::back_inserter(both));
    return CellSet(std::move(both));
}

CellSet CellSet::without(const CellSet& other) const
{
    std::vector<Run> left;
    left.reserve(runs().size() + other.runs().size());
    auto cut = other.runs().begin();
    const auto end = other.runs().end();
    for (Run run : runs()) {
        while (cut != end && (cut->y < run.y || (cut->y == run.y && cut->right <= run.left)))
            ++cut;
        for (auto next = cut; next != end && next->y == run.y && next->left < run.right; ++next) {
            left.push_back({run.y, run.left, next->left});
            run.left = next->right;
        }
        left.push_back(run);
    }
    return CellSet(std::move(left));
}

CellSet CellSet::clipped(Area area) const
{
    if (m_bounds.intersected(area) == m_bounds)
        return *this;
    const auto rows = runsInRows(area.top, area.bottom);
    std::vector<Run> inside(rows.begin(), rows.end());
    for (Run& run : inside)
        run = {run.y, std::max(run.left, area.left), std::min(run.right, area.right)};
    return CellSet(std::move(inside));
}

CellSet CellSet::moved(Cell by) const
{
    if (by == Cell{})
        return *this;
    CellSet shifted = *this;
    for (Run& run : shifted.m_runs.edit())
        run = {run.y + by.y, run.left + by.x, run.right + by.x};
    if (!isEmpty())
        shifted.m_bounds = Area::of(m_bounds.corner() + by, m_bounds.size());
    return shifted;
}

CellSet CellSet::thickened(int side) const
{
    const int before = (side - 1) / 2;
    const int after = side / 2;
    std::vector<Run> wide = *m_runs;
    for (Run& run : wide)
        run = {run.y, run.left - before, run.right + after};
    const CellSet row(std::move(wide));
    CellSet result;
    for (int down = -before; down <= after; ++down)
        result = result.united(row.moved({0, down}));
    return result;
}

} // namespace raywright
