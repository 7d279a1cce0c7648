#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// The format that a game reads its maps in.
const Format& formatOfGame(const std::string& game);
/// The game whose rules a file of that format is judged by.
std::string gameOfFormat(const Format& format);

/// A new level that loses nothing in that format.
Level newLevelFor(const std::string& game);

} // namespace raywright
