#pragma once

#include "editor/syntax/tree/node.h"
#include "engine/level/level.h"

namespace raywright {

/// Whether its number alone says what the tile is.
bool isImpliedByNumber(const Tile& tile);
/// Whether a bare list of rows can hold the level.
bool isOnlyRows(const Level& level);

/// The level without what only an editor would miss, such as built-in textures, where a game's own file has no key for
/// it. `inFile` is what that file holds.
Level neededIn(const Node& root, const Level& inFile, Level level);

} // namespace raywright
