#pragma once

#include "editor/formats/tiled/layer_cells.h"
#include "editor/formats/tiled/links.h"

namespace raywright {

struct TileFrame {
    /// In the same tileset.
    int id = 0;
    int milliseconds = 0;
};

struct TilesetTile {
    /// Its entry in the map's own text, if it has one.
    const Node* node = nullptr;
    /// Its animation, or else its image.
    Surface picture;
    std::string type;
    Properties properties;
    /// In pixels; empty where it is not known.
    Size size;
    /// The point of a tile object that its position names, in widths and heights from the top left.
    Vec2 anchor{0, 1};
    Surface image;
    std::vector<TileFrame> frames;
    /// Our properties for a still picture, where the tile has since been given an animation in Tiled.
    Properties overruled;
};

struct Tileset {
    /// Null where it is in a file of its own, or is too old to be edited.
    const Node* node = nullptr;
    /// Its file, if it has one.
    QString file;
    std::string name;
    Gid firstGid = 1;
    /// One more than its highest tile's id; 0 where that is not known.
    int idCount = 0;
    /// As a tile's anchor, before the offset by which Tiled moves each picture.
    Vec2 anchor{0, 1};
    Vec2 offset;
    Size tileSize;
    /// Not set in a collection of images.
    Surface atlas;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    std::map<int, TilesetTile> tiles;

    TilesetTile tile(int id) const;
    /// The ids that a palette may offer: all of a collection, or the first of a sheet.
    std::vector<int> offeredIds() const;
    /// Whether it is of the kind that we write: a collection of images with our name, inside the map.
    bool isOurs() const;
};

/// Beside those in use, a palette offers no more tiles than this.
constexpr int kMostSpareTiles = 256;
constexpr std::string_view kOurTileset = "raywright";
constexpr Vec2 kMiddleAnchor{0.5, 0.5};

/// In the order of their gids.
std::vector<Tileset> readTilesets(const Node& map, const LinkBase& base, LinkedFiles& files);
// These ignore a gid's flips. There is no tileset for 0, nor for a gid below the first tileset's.
const Tileset* tilesetOf(const std::vector<Tileset>& tilesets, Gid gid);
TilesetTile tileOfGid(const std::vector<Tileset>& tilesets, Gid gid);
/// Whether a tileset that is not ours has the gid, or may have.
bool isInMapsOwnTileset(const std::vector<Tileset>& tilesets, Gid gid);

struct TiledImage {
    Surface surface;
    /// As the map declares it.
    Size size;
};

/// That of a tileset, a tile or an image layer.
TiledImage imageIn(const Node& owner, const LinkBase& base);
/// An XML `image` element's path, or the `data:` URI of the picture that it holds.
std::string sourceOfImage(const Node& image);
/// Empty for a square of a sheet, and for an embedded image.
std::string nameOfPicture(const Surface& picture);

} // namespace raywright
