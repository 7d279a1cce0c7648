#pragma once

namespace raywright {

/// A packed map cannot hold a wall in the first cell of each byte.
constexpr int kCellsInByte = 8;

/// What a game can load, beyond how it draws and moves. A limit of 0 is no limit.
struct GameRules {
    /// Its parser wants all floor closed in, even where the player cannot go.
    bool closesEveryRoom = false;
    /// Its maps use symbols that only the game knows.
    bool hasOwnSymbols = false;
    bool hasDoors = false;
    /// Every wall is drawn alike.
    bool hasOneWall = false;
    /// Wall n shows texture n of this many.
    int shippedTextures = 0;
    /// The highest wall number that its map can spell.
    int highestWall = 0;
    int leastSide = 0;
    int mostSide = 0;
    /// The side of its map of one bit a cell, in which every eighth column is always floor.
    int packedSide = 0;
    /// It keeps the player out of the last row and column inside the border.
    bool clampsPlayer = false;
    bool breaksFacingEastOrWest = false;
    /// A bare grid or a source file need not hold the start, which the game may set elsewhere.
    bool mayLackPlayer = false;
    /// A bare grid has no list of its symbols, so only one that is rare may be a slip.
    bool takesAnySymbol = false;
    /// It stops at an image that it cannot load.
    bool needsImages = false;
    /// The map is compiled into the game, along with the names of its images.
    bool isInSource = false;

    bool operator==(const GameRules&) const = default;
};

} // namespace raywright
