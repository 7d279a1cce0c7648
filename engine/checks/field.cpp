#include "engine/checks/field.h"

#include "engine/checks/problem.h"

#include <algorithm>

namespace raywright {

std::vector<Cell> firstCellsMatching(const Grid& grid, const TileMask& mask, std::size_t most,
                                     const std::function<bool(Cell)>& suits)
{
    std::vector<Cell> found;
    if (std::ranges::count(mask, 1) == 0)
        return found;
    std::vector<TileIndex> row(grid.width());
    for (int y = 0; y < grid.height() && found.size() < most; ++y) {
        grid.readRow({0, y}, row);
        for (int x = 0; x < std::ssize(row); ++x) {
            if (mask[row[x]] && found.size() < most && (!suits || suits({x, y})))
                found.push_back({x, y});
        }
    }
    return found;
}

Causes causesOf(const Field& field, std::span<const int> members, std::span<const int> steps,
                const std::stop_token& stop)
{
    Causes causes;
    std::vector<bool> waiting(members.empty() ? 0 : field.count());
    const auto takes = [&](int index) {
        const bool wasWaiting = waiting[index];
        waiting[index] = false;
        return wasWaiting;
    };
    for (const int member : members)
        waiting[member] = true;
    for (const int member : members) {
        if (!takes(member))
            continue;
        if (causes.listed.size() == kMaxListedCauses) {
            causes.rest.push_back(member);
            continue;
        }
        std::vector<int>& cause = causes.listed.emplace_back(1, member);
        const auto joins = [&](int index, int /*way*/) {
            if (!takes(index))
                return false;
            cause.push_back(index);
            return true;
        };
        spread({member}, steps, joins, stop);
    }
    return causes;
}

} // namespace raywright
