#pragma once

#include "engine/level/level.h"

#include <array>
#include <cstdint>
#include <vector>

namespace raywright {

/// Which squares of the grid are all floor or all void, so that a ray can cross one in a single step.
class OpenBlocks {
public:
    /// Looks only at the chunks that changed since the last call.
    void update(const Level& level);

    /// The side of the largest aligned square of one kind round a cell of the grid: 1, or a power of two from 4 to 64.
    int sideAround(Cell cell) const
    {
        const OpenChunk& open =
            m_open[std::size_t(cell.y >> Grid::kChunkBits) * m_across + (cell.x >> Grid::kChunkBits)];
        return open[(cell.y & (Grid::kChunkSide - 1)) / kBlockSide][(cell.x & (Grid::kChunkSide - 1)) / kBlockSide];
    }

private:
    static constexpr int kBlockSide = 4;
    static constexpr int kBlocksAcross = Grid::kChunkSide / kBlockSide;

    /// That side for each block, by row.
    using OpenChunk = std::array<std::array<std::uint8_t, kBlocksAcross>, kBlocksAcross>;

    bool isOpenBlock(const TileIndex* corner) const;
    OpenChunk survey(const Grid::Chunk& chunk) const;

    Grid m_grid;
    Shared<std::vector<Tile>> m_tiles;
    std::vector<TileKind> m_kinds;
    std::vector<OpenChunk> m_open;
    int m_across = 0;
};

} // namespace raywright
