#pragma once

#include "editor/formats/tiled/tiled_map.h"

#include <set>

namespace raywright {

/// Marks the tiles that we added for floors and ceilings.
inline const std::string kSurfaceMark = kOurPrefix + "surface";

bool isSurfaceTile(const TiledMap& map, Gid gid);
/// Those of a tile of ours that stands for the surface, and has `file` as its picture.
Properties propertiesOfSurfaceTile(const Surface& surface, const Surface& file, const QString& folder);
/// What a gid looks like as a floor or a ceiling, with its flips. Not set for a tile with no picture.
Surface surfaceOfGid(const TiledMap& map, Gid gid);

/// The tiles that a palette of floors or ceilings offers beside those in use, of which it has the tilesets first.
std::set<Gid> sparePlaneGidsOf(const TiledMap& map, const std::set<Gid>& used);

} // namespace raywright
