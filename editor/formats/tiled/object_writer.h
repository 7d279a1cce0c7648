#pragma once

#include "editor/formats/tiled/palette_writer.h"

namespace raywright {

/// Moves, adds and removes the objects that are sprites or the player. What else an object says stays.
void writeTiledObjects(MarkupEditor& editor, const TiledMap& original, const Level& level, const TiledPalette& palette);

} // namespace raywright
