#pragma once

#include "editor/formats/tiled/compression.h"
#include "editor/formats/tiled/markup.h"
#include "engine/level/grid.h"

namespace raywright {

/// A tile's number among all of a map's tilesets; 0 is an empty cell. The top four bits flip and turn the picture.
using Gid = std::uint32_t;
constexpr Gid kGidMask = 0x0fffffff;

/// A tile layer's cells, and how the file spells them.
struct LayerCells {
    enum class Encoding : std::uint8_t { Numbers, Base64, Elements };

    /// A finite layer has one, and an infinite layer one for each chunk.
    struct Block {
        const Node* data = nullptr;
        Area area;
        std::vector<Gid> gids;
        /// Where the file spells each row, if it is in numbers that can be replaced there.
        std::vector<std::string_view> rows;
    };

    const Node* layer = nullptr;
    Encoding encoding = Encoding::Numbers;
    Compression compression = Compression::None;
    bool isChunked = false;
    std::vector<Block> blocks;
    /// The part that becomes the level: in an infinite map, the smallest that holds every tile.
    Area area;
};

bool hasChunks(const Node& layer);
/// Throws a Fault.
LayerCells readLayerCells(const Node& map, const Node& layer);

/// Writes the cells that differ, in the layer's own encoding. A cell that keeps its tile keeps its flips.
void writeLayerCells(MarkupEditor& editor, const LayerCells& cells, const Grid& grid,
                     const std::vector<Gid>& gidOfTile);

} // namespace raywright
