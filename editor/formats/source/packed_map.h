#pragma once

#include "editor/syntax/source/map_array.h"

namespace raywright::source {

// sysprog21's map. Cell (x, y) is bit 8 - x % 8 of byte 4y + x / 8. No byte has a bit 8, so every eighth column is
// floor; and the game takes the last row and column for wall without looking.

constexpr int kPackedSide = 32;

/// 1 for a wall and 0 for floor, as the game sees them.
ValueRows unpackedMap(const std::vector<int>& bytes);
/// Bits that the game never reads stay as they are in `bytes`.
std::vector<int> packedMap(const ValueRows& rows, std::vector<int> bytes);

constexpr std::size_t packedByteOf(Cell cell)
{
    return std::size_t{4} * cell.y + cell.x / 8;
}

/// What the game sees at a cell whatever the bytes say; none where they decide.
constexpr std::optional<int> fixedValueOf(Cell cell)
{
    if (cell.x >= kPackedSide - 1 || cell.y >= kPackedSide - 1)
        return 1;
    return cell.x % 8 == 0 ? std::optional(0) : std::nullopt;
}

} // namespace raywright::source
