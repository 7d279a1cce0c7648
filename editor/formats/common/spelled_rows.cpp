#include "editor/formats/common/spelled_rows.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace raywright {

std::vector<std::string> spelledRows(const Grid& grid, const std::vector<std::string>& spellings)
{
    // Copying a whole slot is one instruction, where a copy of the right length is a call.
    constexpr std::size_t kSlot = 16;
    std::vector<std::array<char, kSlot>> slots(spellings.size());
    std::size_t longest = 0;
    for (std::size_t i = 0; i < spellings.size(); ++i) {
        spellings[i].copy(slots[i].data(), kSlot);
        longest = std::max(longest, spellings[i].size());
    }

    std::vector<std::string> rows;
    rows.reserve(grid.height());
    std::vector<TileIndex> tiles(grid.width());
    std::string line(tiles.size() * longest + kSlot, ' ');
    for (int y = 0; y < grid.height(); ++y) {
        grid.readRow({0, y}, tiles);
        char* out = line.data();
        for (const TileIndex tile : tiles) {
            const std::string& spelling = spellings[tile];
            if (longest <= kSlot)
                std::memcpy(out, slots[tile].data(), kSlot);
            else
                std::ranges::copy(spelling, out);
            out += spelling.size();
        }
        rows.emplace_back(line.data(), out);
    }
    return rows;
}

} // namespace raywright
