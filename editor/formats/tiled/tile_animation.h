#pragma once

#include "editor/formats/tiled/custom_properties.h"
#include "editor/formats/tiled/tilesets.h"

namespace raywright {

// Tiled's animations as frames. Each frame is another tile of the same tileset.

/// Marks the tiles that we added to be frames.
inline const std::string kFrameMark = kOurPrefix + "frame";
/// The exact speed, where whole milliseconds cannot give it.
inline const std::string kFpsKey = kOurPrefix + "fps";

/// None for an animation that makes no sense.
std::vector<TileFrame> framesOfTile(const Node& tile);
/// Gives each tile that has frames its moving picture. Links start from `folder`. Throws a Fault.
void animateTiles(std::vector<Tileset>& tilesets, const QString& folder);
/// What a tile shows as a frame: in our tileset, the surface that its image is a copy of. Throws a Fault.
Surface stillOfTile(const Tileset& tileset, int id, const QString& folder);

int millisecondsOfFrame(double fps);
/// Roughly the memory that a surface takes, as each of its pictures may hold an embedded image.
std::int64_t bytesOfSurface(const Surface& surface);

} // namespace raywright
