#pragma once

#include "editor/formats/tiled/layer_cells.h"
#include "engine/level/limits.h"
#include "engine/level/properties.h"
#include "engine/level/surface.h"

#include <functional>

namespace raywright {

/// Reads the tilesets and templates that a map names, all within one file's limit.
class LinkedFiles {
public:
    /// Where the file is missing or `use` throws a Fault, that becomes a warning.
    void read(const QString& path, const std::function<void(const Node& root)>& use);
    Diagnostics takeNotes() { return std::move(m_notes); }

private:
    std::int64_t m_bytesLeft = kMaxFileBytes;
    int m_filesLeft = 1000;
    Diagnostics m_notes;
};

struct TilesetTile {
    /// Its entry in the map's own text, if it has one.
    const Node* node = nullptr;
    Surface picture;
    std::string type;
    Properties properties;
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
    /// The point of a tile object that its position names, in widths and heights from the top left.
    Vec2 anchor{0, 1};
    Size tileSize;
    /// Not set in a collection of images.
    Surface atlas;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    std::map<int, TilesetTile> tiles;

    TilesetTile tile(int id) const;
};

/// In the order of their gids.
std::vector<Tileset> readTilesets(const Node& map, const QString& folder, LinkedFiles& files);
/// Null for 0, and for a gid below the first tileset's.
const Tileset* tilesetOf(const std::vector<Tileset>& tilesets, Gid gid);
TilesetTile tileOfGid(const std::vector<Tileset>& tilesets, Gid gid);

QString linkedPath(const std::string& spelling, const QString& folder);

} // namespace raywright
