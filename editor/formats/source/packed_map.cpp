#include "editor/formats/source/packed_map.h"

namespace raywright::source {
namespace {

constexpr Area kPackedArea{0, 0, kPackedSide, kPackedSide};

constexpr int packedBitOf(Cell cell)
{
    return 1 << (8 - cell.x % 8);
}

} // namespace

ValueRows unpackedMap(const std::vector<int>& bytes)
{
    ValueRows rows(kPackedSide, std::vector<int>(kPackedSide));
    forEachCell(kPackedArea, [&](Cell cell) {
        rows[cell.y][cell.x] = fixedValueOf(cell).value_or((bytes[packedByteOf(cell)] & packedBitOf(cell)) != 0);
    });
    return rows;
}

std::vector<int> packedMap(const ValueRows& rows, std::vector<int> bytes)
{
    forEachCell(kPackedArea, [&](Cell cell) {
        int& byte = bytes[packedByteOf(cell)];
        if (!fixedValueOf(cell))
            byte = rows[cell.y][cell.x] != 0 ? byte | packedBitOf(cell) : byte & ~packedBitOf(cell);
    });
    return bytes;
}

} // namespace raywright::source
