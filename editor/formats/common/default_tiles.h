#pragma once

#include "engine/level/level.h"

#include <optional>

namespace raywright {

/// What a symbol is in a file that has no [tiles].
std::optional<Tile> defaultTile(char32_t symbol);
/// What stands for a symbol that nothing defines.
Tile guessedTile(char32_t symbol);

/// A flipped copy of a wall is the same wall to the game.
bool mayShareNumber(const Tile& tile);
/// Gives a number to each wall and door that has none: its digit where that is free, and otherwise the lowest.
void numberTiles(std::vector<Tile>& tiles);

} // namespace raywright
