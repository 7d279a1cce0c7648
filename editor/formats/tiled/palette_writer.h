#pragma once

#include "editor/formats/tiled/tile_pictures.h"
#include "editor/formats/tiled/tiled_map.h"

namespace raywright {

/// How an object of one sprite type is written.
struct ObjectLook {
    Gid gid = 0;
    Vec2 anchor;
    /// Empty where its tile has the type.
    std::string type;
};

struct TiledPalette {
    /// By the level's tiles.
    std::vector<Gid> gidOfTile;
    std::map<std::string, ObjectLook> lookOfType;
};

/// Every tile that the map had keeps its gid. New tiles and sprite types go into a tileset of ours, after the others.
TiledPalette writeTiledPalette(MarkupEditor& editor, const TiledMap& original, const WriteRequest& request,
                               TilePictures& pictures);

} // namespace raywright
