#pragma once

#include "engine/generate/dice.h"
#include "engine/generate/pattern.h"
#include "engine/level/cell_set.h"
#include "engine/level/new_level.h"

#include <span>
#include <string_view>

namespace raywright {

constexpr int kLeastGeneratedSide = 5;
constexpr Size kUsualGeneratedSize{31, 21};
/// A seed that is chosen for the user is below this, so that it is easy to note down.
constexpr int kShortSeeds = 1'000'000;

struct Generator {
    std::string_view name;
    /// In English.
    const char* title = "";
    /// The built-in wall texture of a new level, unless its game has a wall of its own.
    const char* wall = "";
    /// Given at least 3 × 3 cells. Its floor need not be connected.
    void (*draw)(Pattern& pattern, Dice& dice) = nullptr;
};

std::span<const Generator> generators();
const Generator* findGenerator(std::string_view name);

struct Recipe {
    const Generator& generator;
    std::uint64_t seed = 0;
    /// Void for the level's first tile of that kind.
    TileIndex wall = kVoid;
    TileIndex floor = kVoid;
};

/// Closed and connected, with a player, and with doors if the game has them. `level` gives the game and the palette.
Level generatedLevel(const Generator& generator, Size size, std::uint64_t seed, Level level = newLevel());

/// Fills any set of cells, closed, and joined to the floor around it. Other cells change only where the player could
/// not get in otherwise: the shortest passage is then dug. The player and sprites step out of new walls.
Level withGenerated(Level level, const CellSet& cells, const Recipe& recipe);

} // namespace raywright
