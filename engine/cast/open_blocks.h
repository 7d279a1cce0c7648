#pragma once

#include "engine/level/level.h"

#include <cstdint>
#include <vector>

namespace raywright {

/// Which squares of the grid are all floor or all void, so that a ray can cross one in a single step.
class OpenBlocks {
public:
    static constexpr int kBlockSide = 8;

    /// Looks only at the chunks that changed since the last call.
    void update(const Level& level);

    /// The side of the largest aligned square of one kind round a floor or void cell of the grid: 1, 8 or 64.
    int sideAround(Cell cell) const
    {
        const OpenChunk& open =
            m_open[std::size_t(cell.y >> Grid::kChunkBits) * m_across + (cell.x >> Grid::kChunkBits)];
        const int block = (cell.y & (Grid::kChunkSide - 1)) / kBlockSide * kBlocksAcross
                          + (cell.x & (Grid::kChunkSide - 1)) / kBlockSide;
        if ((open.blocks >> block & 1) == 0)
            return 1;
        return open.isWhole ? Grid::kChunkSide : kBlockSide;
    }

private:
    static constexpr int kBlocksAcross = Grid::kChunkSide / kBlockSide;

    struct OpenChunk {
        /// A bit for each block, in reading order.
        std::uint64_t blocks = 0;
        bool isWhole = false;
    };

    OpenChunk survey(const Grid::Chunk& chunk) const;

    Grid m_grid;
    Shared<std::vector<Tile>> m_tiles;
    std::vector<TileKind> m_kinds;
    std::vector<OpenChunk> m_open;
    int m_across = 0;
};

} // namespace raywright
