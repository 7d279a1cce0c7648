#pragma once

#include "editor/formats/tiled/tiled_map.h"

namespace raywright {

/// Makes sprites and the player of the objects that have a picture, are points, or are small and named. Polygons,
/// text and large areas stay in the file.
void readTiledObjects(TiledMap& map, LinkedFiles& files);

/// "player", "Start", "spawn_point" and the like.
bool namesPlayer(const std::string& name);

} // namespace raywright
