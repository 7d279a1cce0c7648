#include "engine/cast/open_blocks.h"

#include <algorithm>

namespace raywright {
namespace {

/// Cells of one sort are alike to a ray.
enum Sort : std::uint8_t { Filled, Outside, Inside, Roofed };

Sort sortOf(const Tile& tile, bool hasSky)
{
    if (tile.kind != TileKind::Floor)
        return tile.kind == TileKind::Void ? Outside : Filled;
    return hasSky && tile.ceiling.isSet() ? Roofed : Inside;
}

} // namespace

void OpenBlocks::update(const Level& level, const Relief* relief)
{
    const bool hasSky = relief && relief->features().sky;
    const auto sort = [&](const Tile& tile) -> std::uint8_t { return sortOf(tile, hasSky); };
    const bool sameSorts = (m_tiles.isSameAs(level.tiles) && m_hasSky == hasSky)
                           || std::ranges::equal(m_sorts, *level.tiles, {}, {}, sort);
    m_tiles = level.tiles;
    m_hasSky = hasSky;

    Grids grids{level.grid};
    if (relief) {
        std::ranges::transform(relief->shapingLayers(), grids.begin() + 1,
                               [](const Layer* layer) { return layer ? layer->cells : Grid(); });
    }
    if (sameSorts && std::ranges::equal(grids, m_grids, &Grid::isSameAs))
        return;

    m_sorts.resize(m_tiles->size());
    std::ranges::transform(*m_tiles, m_sorts.begin(), sort);
    const bool comparable = sameSorts && std::ranges::equal(grids, m_grids, {}, &Grid::size, &Grid::size);
    const Grids before = std::exchange(m_grids, grids);
    const Size count = level.grid.chunkCount();
    m_across = count.width;
    m_open.resize(std::size_t(count.width) * count.height);
    forEachCell(Area::of({}, count), [&](Cell place) {
        const Cell corner{place.x * Grid::kChunkSide, place.y * Grid::kChunkSide};
        const auto isUnchanged = [&](const Grid& now, const Grid& old) {
            return !now.contains(corner) || now.chunkAt(corner).isSameAs(old.chunkAt(corner));
        };
        if (!comparable || !std::ranges::equal(grids, before, isUnchanged))
            m_open[std::size_t(place.y) * m_across + place.x] = survey(corner);
    });
}

OpenBlocks::OpenChunk OpenBlocks::survey(Cell corner) const
{
    const Grid::Chunk& tiles = *m_grids[0].chunkAt(corner);
    std::array<const Grid::Chunk*, Relief::kShapingLayers> others{};
    std::size_t otherCount = 0;
    for (const Grid& grid : std::span(m_grids).subspan(1)) {
        if (grid.contains(corner))
            others[otherCount++] = &*grid.chunkAt(corner);
    }
    const auto areAlike = [&](Cell a, Cell b) {
        const std::size_t i = Grid::indexInChunk(a);
        const std::size_t j = Grid::indexInChunk(b);
        return m_sorts[tiles[i]] == m_sorts[tiles[j]]
               && std::all_of(others.begin(), others.begin() + otherCount,
                              [&](const Grid::Chunk* values) { return (*values)[i] == (*values)[j]; });
    };
    const auto cornerOfBlock = [](Cell block) { return Cell{block.x * kBlockSide, block.y * kBlockSide}; };
    OpenChunk open;
    forEachCell({0, 0, kBlocksAcross, kBlocksAcross}, [&](Cell block) {
        const Cell first = cornerOfBlock(block);
        bool isOpen = m_sorts[tiles[Grid::indexInChunk(first)]] != Filled;
        for (int i = 1; i < kBlockSide * kBlockSide && isOpen; ++i)
            isOpen = areAlike(first, first + Cell{i % kBlockSide, i / kBlockSide});
        open[block.y][block.x] = isOpen ? kBlockSide : 1;
    });

    // Four open squares that are alike make a larger one. Here sides are counted in blocks.
    for (int half = 1; half < kBlocksAcross; half *= 2) {
        forEachCell({0, 0, kBlocksAcross / (2 * half), kBlocksAcross / (2 * half)}, [&](Cell square) {
            const Cell first{square.x * 2 * half, square.y * 2 * half};
            const auto joins = [&](Cell offset) {
                const Cell block = first + offset;
                return open[block.y][block.x] == half * kBlockSide
                       && areAlike(cornerOfBlock(block), cornerOfBlock(first));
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
