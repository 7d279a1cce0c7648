#pragma once

#include "editor/formats/tiled/our_tileset.h"
#include "editor/formats/tiled/tile_matching.h"

namespace raywright {

/// What one of the level's layers is in the map.
struct LayerInMap {
    const Layer* layer = nullptr;
    /// Both are null for a layer that the map does not have yet.
    const TiledLayer* own = nullptr;
    const Layer* was = nullptr;
    /// By the layer's values.
    std::vector<Gid> gids;
    /// With its role, and the values that are not their gids.
    Properties properties;
};

/// Where the surfaces of layers find their tiles.
struct TileSupply {
    OurTileset& ours;
    PictureIndex& pictures;
    /// The walls' gids, as they are written.
    const std::vector<Gid>& gidOfTile;
    /// Tiles of ours that get another picture.
    const std::set<Gid>& redrawn;
    /// Where links start from.
    QString folder;
};

/// Gives each value a gid, and each surface that the map lacks a tile. A layer is left out if its name is that of the
/// walls, or of a layer that cannot be read. `before` is the level that the map holds.
std::vector<LayerInMap> placeLayers(const TiledMap& map, const Level& before, const WriteRequest& request,
                                    const TileSupply& supply);

} // namespace raywright
