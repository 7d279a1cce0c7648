#include "engine/generate/passages.h"

#include "engine/checks/field.h"
#include "engine/level/stopping.h"

#include <algorithm>
#include <utility>

namespace raywright {
namespace {

/// Every open region grows through the rock at once. Where two meet that are not yet joined, both dig back home.
class Digger {
public:
    Digger(Area area, const std::function<Ground(Cell)>& groundAt)
        : m_field(area), m_ground(m_field.count(), Ground::Fixed)
    {
        forEachCell(area, [&](Cell cell) { m_ground[m_field.indexOf(cell)] = groundAt(cell); });
    }

    std::vector<Cell> dig()
    {
        throwIfStopped();
        if (isAllJoined())
            return {};
        m_regions.assign(m_field.count(), kUnclaimed);
        m_ways.resize(m_field.count());
        const auto isOpen = [this](int index) { return m_ground[index] == Ground::Open; };
        m_field.forEachIndex([&](int index) {
            if (isOpen(index) && m_regions[index] == kUnclaimed)
                claimRegion(index);
        });
        const auto isShore = [&](int index) {
            return isOpen(index)
                   && !std::ranges::all_of(m_field.sides(), [&](int step) { return isOpen(index + step); });
        };
        spread(m_field.where(isShore), m_field.sides(), [this](int index, int way) { return grow(index, way); });
        return std::move(m_dug);
    }

private:
    static constexpr int kUnclaimed = -1;

    /// Most patterns are, and this takes a bit a cell where digging takes five bytes.
    bool isAllJoined() const
    {
        std::vector<bool> seen(m_field.count());
        const auto isNew = [&](int index) { return m_ground[index] == Ground::Open && !seen[index]; };
        const auto enters = [&](int index, int /*way*/) {
            if (!isNew(index))
                return false;
            seen[index] = true;
            return true;
        };
        const std::vector<int> first = m_field.where(isNew, 1);
        if (!first.empty())
            enters(first.front(), 0);
        spread(first, m_field.sides(), enters);
        return m_field.where(isNew, 1).empty();
    }

    void claimRegion(int first)
    {
        throwIfStopped();
        const int region = m_regions[first] = int(m_leaders.size());
        m_leaders.push_back(region);
        spread({first}, m_field.sides(), [&](int index, int /*way*/) {
            return m_ground[index] == Ground::Open && std::exchange(m_regions[index], region) == kUnclaimed;
        });
    }

    int leaderOf(int region)
    {
        while (m_leaders[region] != region)
            region = m_leaders[region] = m_leaders[m_leaders[region]];
        return region;
    }

    bool grow(int index, int way)
    {
        const int from = index - m_field.sides()[way];
        if (m_ground[index] == Ground::Fixed)
            return false;
        if (m_regions[index] == kUnclaimed) {
            m_regions[index] = m_regions[from];
            m_ways[index] = std::uint8_t(way);
            return true;
        }
        const int ours = leaderOf(m_regions[from]);
        if (const int theirs = leaderOf(m_regions[index]); theirs != ours) {
            m_leaders[theirs] = ours;
            digHome(from);
            digHome(index);
        }
        return false;
    }

    void digHome(int index)
    {
        throwIfStopped();
        for (; m_ground[index] == Ground::Diggable; index -= m_field.sides()[m_ways[index]]) {
            m_ground[index] = Ground::Open;
            m_dug.push_back(m_field.cellOf(index));
        }
    }

    Field m_field;
    std::vector<Ground> m_ground;
    std::vector<int> m_regions;
    /// The step by which a region grew into each cell.
    std::vector<std::uint8_t> m_ways;
    std::vector<int> m_leaders;
    std::vector<Cell> m_dug;
};

} // namespace

std::vector<Cell> passagesJoining(Area area, const std::function<Ground(Cell)>& groundAt)
{
    return Digger(area, groundAt).dig();
}

} // namespace raywright
