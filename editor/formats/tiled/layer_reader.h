#pragma once

#include "editor/formats/tiled/tiled_map.h"

namespace raywright {

/// A layer's value that is not a gid stands in a property, whose name is this and the number that its cells hold.
inline const std::string kValuePrefix = kOurPrefix + "value.";
inline const std::string kRoleKey = kOurPrefix + "role";

/// The role that a property of that key gives. A plane may be named by any word for it.
std::string roleStatedAs(const PropertyValue& value);

/// Gives the map's level its grid, and a layer for each other tile layer.
void readTiledLayers(TiledMap& map);

} // namespace raywright
