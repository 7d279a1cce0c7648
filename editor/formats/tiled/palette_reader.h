#pragma once

#include "editor/formats/tiled/tiled_map.h"

#include <set>

namespace raywright {

/// A tile for each gid that the walls use, with its flips, and for some that they do not.
void readTiledPalette(TiledMap& map);

/// A tile that the map gives no symbol gets the next free one. This keeps each the same while others come and go.
std::pair<QString, Fact> factOfSymbols(const std::vector<Tile>& tiles, const std::vector<Gid>& gids);

/// Without empty cells. Throws a Fault where there are more than a palette can hold.
std::set<Gid> usedGidsOf(const LayerCells& cells);

/// Moves it out of the properties, unless the user's own `kind` means something else.
std::optional<TileKind> takeKind(Properties& properties);

/// Tiles and sprite types that have no entry of their own to edit keep their changes in the map's properties.
enum class Overrides : std::uint8_t { Ignored, Applied };
std::string prefixOfTile(const TiledMap& map, Gid gid);

/// The tile of a gid without flips. It has a symbol and a number only where the map gives them.
Tile paletteTileOf(const TiledMap& map, Gid gid, Overrides overrides);
/// The tile with the flips of a gid. It keeps its number.
Tile flippedTile(Tile tile, Gid gid);
/// In every frame and view.
Surface withFlips(Surface surface, Flips flips);
/// None unless all of its pictures are flipped alike.
Gid flagsOf(const Surface& surface);

/// The surface that a tile's picture in Tiled stands for.
auto& mainSurfaceOf(auto& tile)
{
    return tile.kind == TileKind::Floor ? tile.floor : tile.texture;
}

} // namespace raywright
