#pragma once

#include "editor/document/layer_choice.h"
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
    /// By the names of the other layers. A layer gains a value when it is first painted with it.
    std::map<std::string, std::vector<LayerValue>> values;

    bool operator==(const Ink&) const = default;
};

/// The same choice in another version of the level. A tile or a value that has gone is let go.
Ink followedInk(Ink ink, const Level& earlier, const Level& level);
/// The nearest choice that the level can offer.
Ink fittedInk(Ink ink, const Level& level);

/// What a layer is painted with. The one in hand has its palette's first value until another is chosen.
std::vector<LayerValue> valuesInHand(const Ink& ink, const Level& level, const LayerChoice& choice,
                                     const LayerName& layer);

} // namespace raywright
