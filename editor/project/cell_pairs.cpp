#include "editor/project/cell_pairs.h"

#include "editor/formats/common/notes.h"

#include <algorithm>
#include <limits>
#include <map>

namespace raywright {

void Overlay::forEach(const std::function<bool(CellPair)>& matches, const std::function<void(Cell)>& visit) const
{
    struct Partner {
        int second = -1;
        bool isTaken = false;
    };
    // Most tiles only ever meet one other, so remembering the last spares nearly every look-up.
    std::vector<Partner> last;
    const auto isQuiet = [&](TileIndex tile) { return last[tile].second == tile && !last[tile].isTaken; };
    std::map<CellPair, bool> met;
    std::vector<TileIndex> row(first.width());
    std::vector<TileIndex> other(row.size());
    for (int y = 0; y < first.height(); ++y) {
        first.readRow({0, y}, row);
        second.readRow(Cell{0, y} - corner, other);
        TileIndex lowest = std::numeric_limits<TileIndex>::max();
        TileIndex highest = 0;
        for (const TileIndex tile : row) {
            lowest = std::min(lowest, tile);
            highest = std::max(highest, tile);
        }
        last.resize(std::max<std::size_t>(last.size(), highest + 1));
        // Nearly every row of a save is as it should be, and has no tile that is new.
        while (lowest < highest && isQuiet(lowest))
            ++lowest;
        if (isQuiet(highest) && lowest == highest && row == other)
            continue;
        for (std::size_t x = 0; x < row.size(); ++x) {
            Partner& partner = last[row[x]];
            if (partner.second != other[x]) [[unlikely]] {
                const auto [entry, isNew] = met.try_emplace({row[x], other[x]});
                if (isNew)
                    entry->second = matches(entry->first);
                partner = {other[x], entry->second};
            }
            if (partner.isTaken)
                visit({int(x), y});
        }
    }
}

std::vector<CellPair> Overlay::pairs() const
{
    std::vector<CellPair> found;
    forEach(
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
    forEach(matches, [&](Cell cell) {
        if (++found.count <= std::int64_t(kMaxNotedCells))
            found.cells.push_back(cell);
    });
    return found;
}

} // namespace raywright
