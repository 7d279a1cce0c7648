#pragma once

#include "engine/level/geometry.h"
#include "engine/level/shared.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace raywright {

/// A place in Level::tiles.
using TileIndex = std::uint16_t;

/// Outside the level.
constexpr TileIndex kVoid = 0;

/// The cells, in shared chunks: a copy costs nothing, and an edit clones only the chunks that it changes.
/// Everything outside reads as void, and writes there are dropped.
class Grid {
public:
    static constexpr int kChunkBits = 6;
    static constexpr int kChunkSide = 1 << kChunkBits;
    /// Row by row. The part that hangs over the grid's edge is void.
    using Chunk = std::array<TileIndex, std::size_t{kChunkSide} * kChunkSide>;

    Grid() = default;
    explicit Grid(Size size, TileIndex fill = kVoid);

    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    Size size() const { return m_size; }
    Area area() const { return Area::of({}, m_size); }
    bool contains(Cell cell) const
    {
        return unsigned(cell.x) < unsigned(m_size.width) && unsigned(cell.y) < unsigned(m_size.height);
    }

    TileIndex at(Cell cell) const
    {
        return contains(cell) ? (*(*m_chunks)[chunkIndex(cell)])[indexInChunk(cell)] : kVoid;
    }
    void set(Cell cell, TileIndex tile);
    void fill(Area area, TileIndex tile);

    /// Runs of cells from `start` eastwards: far faster than one cell at a time.
    void readRow(Cell start, std::span<TileIndex> tiles) const;
    void writeRow(Cell start, std::span<const TileIndex> tiles);

    /// How many chunks there are across and down.
    Size chunkCount() const { return {m_chunksAcross, (m_size.height + kChunkSide - 1) >> kChunkBits}; }
    /// The chunk that holds a cell of the grid.
    const Shared<Chunk>& chunkAt(Cell cell) const { return (*m_chunks)[chunkIndex(cell)]; }
    static std::size_t indexInChunk(Cell cell)
    {
        return std::size_t((cell.y & (kChunkSide - 1)) << kChunkBits | (cell.x & (kChunkSide - 1)));
    }

    bool isSameAs(const Grid& other) const { return m_size == other.m_size && m_chunks.isSameAs(other.m_chunks); }
    bool operator==(const Grid&) const = default;

private:
    std::size_t chunkIndex(Cell cell) const
    {
        return std::size_t(cell.y >> kChunkBits) * m_chunksAcross + (cell.x >> kChunkBits);
    }

    Size m_size;
    int m_chunksAcross = 0;
    Shared<std::vector<Shared<Chunk>>> m_chunks;
};

/// Each cell's index replaced by the one that the list has in that place.
Grid renumbered(Grid grid, std::span<const TileIndex> indexes);

/// The chunks that are not shared between two grids, or all of both where their sizes differ.
std::vector<Area> changedAreas(const Grid& before, const Grid& after);

} // namespace raywright
