#pragma once

#include "editor/formats/format.h"

namespace raywright {

// What the user has said about a bonus cub3D game, kept in their settings under the game's folder.

/// The options, with what is remembered for the nearest folder above the map.
ReadOptions withRememberedSymbols(ReadOptions options, const QString& mapPath);
/// The game's folder is the one that the level's image paths start from.
void rememberSymbols(const Level& level, const QString& mapPath, const std::map<char32_t, SymbolDefinition>& symbols);

} // namespace raywright
