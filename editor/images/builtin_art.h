#pragma once

#include "editor/images/texture_library.h"
#include "engine/level/features.h"

#include <QStringList>

#include <string>

namespace raywright {

/// With the frames or views that the texture has and the game draws. A strip is never given whole.
Surface builtinSurface(const std::string& name, Features draws);
/// Those that can stand in for any picture: no strip, and no wall with holes.
QStringList plainBuiltins(BuiltinGroup group);

/// A wall whose texture is a built-in fence or the like becomes thin and see-through, as far as the game draws that.
void suitToTexture(Tile& tile, Features draws);
/// A built-in flame gives light, where the game draws it.
void suitToTexture(SpriteType& type, Features draws);
/// builtinSpriteType(), with its frames, views and light.
SpriteType readySpriteType(const std::string& name, Features draws);

} // namespace raywright
