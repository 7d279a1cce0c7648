#pragma once

#include "engine/level/level.h"

namespace raywright {

/// A tile or sprite type for a built-in texture, named after it.
Tile builtinTile(const std::string& name, TileKind kind);
SpriteType builtinSpriteType(const std::string& name);

constexpr Size kNewLevelSize{16, 12};

/// What a new level begins with: no more than its game's own map can hold.
struct Starter {

    Size size = kNewLevelSize;
    /// How many of the built-in ones its palette has. Fewer than the game can number leaves room for the user's own.
    int walls = 6;
    int sprites = 6;
    /// For a game that has one of its own, in place of the first.
    std::string wall;
    /// The last wall shows another texture on each side.
    bool hasFaces = false;
    bool hasDoor = true;
    /// No solid sprites and no textured floors.
    bool isBare = false;
    double facing = 0;
    /// How thick the south and east walls are.
    int farBorder = 1;

    bool operator==(const Starter&) const = default;
};

/// A closed, textured room with a player, and a palette to go on with.
Level newLevel(Size size = kNewLevelSize, const Starter& starter = {});

} // namespace raywright
