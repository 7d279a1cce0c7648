#pragma once

#include "editor/formats/tiled/layer_values.h"

#include <set>

namespace raywright {

struct TiledPalette {
    /// By the level's tiles.
    std::vector<Gid> gidOfTile;
    /// By the names of its sprite types.
    std::map<std::string, ObjectLook> looks;
    /// The gids that are new to the map.
    std::set<Gid> added;
    /// Those that get another picture.
    std::set<Gid> redrawn;
    std::vector<LayerInMap> layers;
};

/// Every tile that the map had keeps its gid. New tiles, sprite types and surfaces go into a tileset of ours, after the
/// others. `before` is the level that the map holds.
TiledPalette writeTiledPalette(MarkupEditor& editor, const TiledMap& map, const Level& before,
                               const WriteRequest& request, Written& written);

} // namespace raywright
