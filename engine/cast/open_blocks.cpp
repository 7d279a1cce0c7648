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

OpenBlocks::OpenChunk OpenBlocks::survey(const Grid::Chunk& chunk) const
{
    const auto isOpen = [&](Cell corner) {
        const TileIndex first = chunk[Grid::indexInChunk(corner)];
        const TileKind kind = m_kinds[first];
        if (kind != TileKind::Floor && kind != TileKind::Void)
            return false;
        std::array<TileIndex, kBlockSide> plain{};
        plain.fill(first);
        for (int y = 0; y < kBlockSide; ++y) {
            const TileIndex* row = &chunk[Grid::indexInChunk(corner + Cell{0, y})];
            if (!std::equal(plain.begin(), plain.end(), row)
                && !std::all_of(row, row + kBlockSide, [&](TileIndex tile) { return m_kinds[tile] == kind; }))
                return false;
        }
        return true;
    };

    OpenChunk open{.isWhole = true};
    forEachCell(Area::of({}, {kBlocksAcross, kBlocksAcross}), [&](Cell block) {
        const Cell corner{block.x * kBlockSide, block.y * kBlockSide};
        const bool clear = isOpen(corner);
        open.blocks |= std::uint64_t{clear} << (block.y * kBlocksAcross + block.x);
        open.isWhole = open.isWhole && clear && m_kinds[chunk[Grid::indexInChunk(corner)]] == m_kinds[chunk[0]];
    });
    return open;
}

} // namespace raywright
