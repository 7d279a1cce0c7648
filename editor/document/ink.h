#pragma once

#include "engine/level/level.h"

#include <string>
#include <vector>

namespace raywright {

/// What is chosen in the palette.
struct Ink {
    /// Several are mixed at random.
    std::vector<TileIndex> tiles;
    /// The last wall and floor chosen, for tools that need one of each. Void where the level has none.
    TileIndex wall = kVoid;
    TileIndex floor = kVoid;
    std::string spriteType;

    bool operator==(const Ink&) const = default;
};

/// The nearest choice that the level can offer.
Ink fittedInk(Ink ink, const Level& level);

} // namespace raywright
