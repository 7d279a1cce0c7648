#include "engine/cast/open_blocks.h"

#include <algorithm>

namespace raywright {

void OpenBlocks::update(const Level& level)
{
    const bool sameKinds =
        m_tiles.isSameAs(level.tiles) || std::ranges::equal(m_kinds, *level.tiles, {}, {}, &Tile::kind);
    m_tiles = level.tiles;
    if (sameKinds && m_grid.isSameAs(level.grid))
        return;

    m_kinds.resize(m_tiles->size());
    std::ranges::transform(*m_tiles, m_kinds.begin(), &Tile::kind);
    const bool comparable = sameKinds && m_grid.size() == level.grid.size();
    const Size count = level.grid.chunkCount();
    m_across = count.width;
    m_open.resize(std::size_t(count.width) * count.height);
    forEachCell(Area::of({}, count), [&](Cell place) {
        const Cell corner{place.x * Grid::kChunkSide, place.y * Grid::kChunkSide};
        const Shared<Grid::Chunk>& chunk = level.grid.chunkAt(corner);
        if (!comparable || !chunk.isSameAs(m_grid.chunkAt(corner)))
            m_open[std::size_t(place.y) * m_across + place.x] = survey(*chunk);
    });
    m_grid = level.grid;
}

bool OpenBlocks::isOpenBlock(const TileIndex* corner) const
{
    const TileKind kind = m_kinds[*corner];
    bool isOpen = kind == TileKind::Floor || kind == TileKind::Void;
    for (int y = 0; y < kBlockSide && isOpen; ++y, corner += Grid::kChunkSide) {
        for (int x = 0; x < kBlockSide; ++x)
            isOpen &= m_kinds[corner[x]] == kind;
    }
    return isOpen;
}

OpenBlocks::OpenChunk OpenBlocks::survey(const Grid::Chunk& chunk) const
{
    const auto cornerOfBlock = [&](Cell block) {
        return &chunk[Grid::indexInChunk({block.x * kBlockSide, block.y * kBlockSide})];
    };
    OpenChunk open;
    forEachCell({0, 0, kBlocksAcross, kBlocksAcross},
                [&](Cell block) { open[block.y][block.x] = isOpenBlock(cornerOfBlock(block)) ? kBlockSide : 1; });

    // Four open squares of one kind make a larger one. Here sides are counted in blocks.
    for (int half = 1; half < kBlocksAcross; half *= 2) {
        forEachCell({0, 0, kBlocksAcross / (2 * half), kBlocksAcross / (2 * half)}, [&](Cell square) {
            const Cell first{square.x * 2 * half, square.y * 2 * half};
            const auto joins = [&](Cell offset) {
                const Cell block = first + offset;
                return open[block.y][block.x] == half * kBlockSide
                       && m_kinds[*cornerOfBlock(block)] == m_kinds[*cornerOfBlock(first)];
            };
            if (joins({}) && joins({half, 0}) && joins({0, half}) && joins({half, half})) {
                forEachCell(Area::of(first, {2 * half, 2 * half}),
                            [&](Cell block) { open[block.y][block.x] = std::uint8_t(2 * half * kBlockSide); });
            }
        });
    }
    return open;
}

} // namespace raywright
