#pragma once

#include "editor/formats/tiled/layer_writer.h"
#include "editor/formats/tiled/palette_writer.h"

namespace raywright {

/// Changes, adds and removes the objects that are the player, the sprites and the zones.
void writeTiledObjects(MarkupEditor& editor, TiledMap& map, const WriteRequest& request, const TiledPalette& palette,
                       IdCounter& layerIds);

} // namespace raywright
