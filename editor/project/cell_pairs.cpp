#include "editor/project/cell_pairs.h"

#include "editor/formats/common/notes.h"

#include <map>

namespace raywright {
namespace {

/// Calls `meet` once for each pair, and `visit` for each cell whose pair it has taken.
void scanPairs(const Overlay& overlay, const auto& meet, const auto& visit)
{
    struct Partner {
        int second = -1;
        bool isTaken = false;
    };
    // Most tiles only ever meet one other, so remembering the last spares nearly every look-up.
    std::vector<Partner> last(std::size_t{1} << 16);
    std::map<CellPair, bool> met;
    std::vector<TileIndex> first(overlay.first.width());
    std::vector<TileIndex> second(first.size());
    for (int y = 0; y < overlay.first.height(); ++y) {
        overlay.first.readRow({0, y}, first);
        overlay.second.readRow(Cell{0, y} - overlay.corner, second);
        for (std::size_t x = 0; x < first.size(); ++x) {
            Partner& partner = last[first[x]];
            if (partner.second != second[x]) [[unlikely]] {
                const auto [entry, isNew] = met.try_emplace({first[x], second[x]});
                if (isNew)
                    entry->second = meet(entry->first);
                partner = {second[x], entry->second};
            }
            if (partner.isTaken)
                visit(Cell{int(x), y});
        }
    }
}

} // namespace

std::vector<CellPair> Overlay::pairs() const
{
    std::vector<CellPair> found;
    scanPairs(
        *this,
        [&](CellPair pair) {
            found.push_back(pair);
            return false;
        },
        [](Cell) {});
    return found;
}

Overlay::Matches Overlay::find(const std::function<bool(CellPair)>& matches) const
{
    Matches found;
    scanPairs(*this, matches, [&](Cell cell) {
        if (++found.count <= std::int64_t(kMaxNotedCells))
            found.cells.push_back(cell);
    });
    return found;
}

} // namespace raywright
