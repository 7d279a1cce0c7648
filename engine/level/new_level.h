#pragma once

#include "engine/level/level.h"

namespace raywright {

/// A tile or sprite type for a built-in texture, named after it.
Tile builtinTile(const std::string& name, TileKind kind);
SpriteType builtinSpriteType(const std::string& name);

/// A closed, textured room with a player, and a palette to go on with.
Level newLevel(Size size = {16, 12});

} // namespace raywright
