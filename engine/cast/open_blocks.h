#pragma once

#include "engine/world/relief.h"

#include <array>
#include <cstdint>
#include <vector>

namespace raywright {

/// Which squares of the grid are all floor or all void, so that a ray can cross one in a single step.
class OpenBlocks {
public:
    /// Looks only at the chunks that changed since the last call. With a relief, a square is also of one shape.
    void update(const Level& level, const Relief* relief = nullptr);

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

    /// The tiles, and then the relief's layers.
    using Grids = std::array<Grid, 1 + Relief::kShapingLayers>;

    OpenChunk survey(Cell corner) const;

    Grids m_grids;
    bool m_hasSky = false;
    Shared<std::vector<Tile>> m_tiles;
    std::vector<std::uint8_t> m_sorts;
    std::vector<OpenChunk> m_open;
    int m_across = 0;
};

} // namespace raywright
