#pragma once

#include "editor/formats/format.h"
#include "editor/formats/tiled/tilesets.h"

namespace raywright {

/// What Tiled has no place for is kept in properties whose names begin so.
inline const std::string kOurPrefix = "raywright.";
/// Marks the tiles that are sprite types, and objects that would otherwise be taken for the player.
inline const std::string kSpriteMark = kOurPrefix + "sprite";

struct TiledLayer {
    const Node* node = nullptr;
    /// Unique among the map's tile layers.
    QString name;
    /// In pixels, with its groups'.
    Vec2 offset;
};

/// Where a sprite or the player stands in the file.
struct TiledObject {
    const Node* layer = nullptr;
    const Node* node = nullptr;
    /// The level's corner, in the layer's pixels.
    Vec2 origin;
    Vec2 anchor;
    Vec2 size;
    double rotation = 0;
    bool isTile = false;
    /// The player's heading is its `angle` property, and not its rotation.
    bool hasAngleProperty = false;

    /// From its position to its middle.
    Vec2 toCentre() const;
};

struct TiledSpriteType {
    /// 0 for objects that have no picture.
    Gid gid = 0;
    /// What its objects call it, which two of our types may share.
    std::string name;
    /// Its tile is one that we wrote for it.
    bool isOurs = false;
};

/// A Tiled map as it was read, with what the writer needs in order to edit it. Nodes point into `root`.
struct TiledMap {
    Node root;
    QString folder;
    Size tileSize;
    std::vector<Tileset> tilesets;
    std::vector<TiledLayer> tileLayers;
    std::vector<TiledLayer> objectLayers;
    int highestLayerId = 0;
    int highestObjectId = 0;
    /// Of the layer that is the level.
    LayerCells cells;
    /// The level's corner, in the map's pixels.
    Vec2 origin;
    /// Those that the reader has not yet taken.
    Properties properties;

    Reading loaded;
    /// By the level's tiles; none for those that were added to have something to paint with.
    std::vector<std::optional<Gid>> gidOfTile;
    /// By the level's sprite types and sprites.
    std::vector<TiledSpriteType> spriteTypes;
    std::vector<TiledObject> sprites;
    std::optional<TiledObject> player;
};

/// `layer` is empty for the likeliest. Throws a Fault.
TiledMap readTiledMap(std::string_view text, const QString& folder, const QString& layer);

/// Tiles and sprite types that have no entry of their own to edit keep their changes in the map's properties.
std::string prefixOfTile(const TiledMap& map, Gid gid);
std::string prefixOfSpriteType(const std::string& name);

/// The surface that a tile's picture in Tiled stands for.
inline Surface& mainSurfaceOf(Tile& tile)
{
    return tile.kind == TileKind::Floor ? tile.floor : tile.texture;
}

} // namespace raywright
