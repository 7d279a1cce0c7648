#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// The format that a game reads its maps in.
const Format& formatOfGame(const std::string& game);

/// A new level that loses nothing in that format.
Level newLevelFor(const std::string& game);

} // namespace raywright
