#pragma once

#include "editor/formats/format.h"
#include "editor/project/cell_pairs.h"

#include <unordered_map>

namespace raywright {

template <typename Thing>
std::unordered_map<Identity, const Thing*> byIdentity(const std::vector<Thing>& things)
{
    std::unordered_map<Identity, const Thing*> found;
    for (const Thing& thing : things)
        found.emplace(*thing.identity, &thing);
    return found;
}

/// What is known beyond the two levels.
struct Clues {
    /// Where the likeness too was read from the file: that reading, with its things in the same order.
    const Reading* earlier = nullptr;
    /// Where the file was just written from the likeness: the likeness's tiles, and those in their cells.
    std::span<const CellPair> cells;
    /// A thing that has changed is another thing.
    bool isExact = false;
    /// Things that have an identity from this level keep it.
    const Level* settled = nullptr;
    /// A tile of the likeness that has an image is known by that alone.
    bool goesByPictures = false;
};

/// Gives the tiles, types, sprites, zones, bookmarks and layers of a reading the identities of those that they are in
/// another version of the level. The two are laid over each other by their frames.
void recognise(Reading& reading, const Level& likeness, const Clues& clues = {});

} // namespace raywright
