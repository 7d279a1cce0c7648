#pragma once

#include "editor/formats/format.h"

#include <unordered_map>

namespace raywright {

/// For each tile or sprite type, its place among those of the file.
template <typename Thing>
std::vector<Tie> tiesBetween(const std::vector<Thing>& things, const std::vector<Thing>& inFile)
{
    std::unordered_map<Identity, int> places;
    for (int place = 0; const Thing& thing : inFile)
        places.emplace(*thing.identity, place++);
    std::vector<Tie> ties;
    for (const Thing& thing : things) {
        const auto found = places.extract(*thing.identity);
        ties.push_back({found ? std::optional(found.mapped()) : std::nullopt});
    }
    return ties;
}

/// A bookmark is known by its name; a renamed one, by its view.
inline std::vector<Tie> tiesBetween(const std::vector<Bookmark>& bookmarks, const std::vector<Bookmark>& inFile)
{
    std::vector<Tie> ties(bookmarks.size());
    std::vector<bool> isTaken(inFile.size());
    const auto pairBy = [&](const auto part) {
        for (std::size_t i = 0; i < ties.size(); ++i) {
            for (std::size_t step = 0; step < inFile.size() && !ties[i].place; ++step) {
                const std::size_t place = (i + step) % inFile.size();
                if (!isTaken[place] && inFile[place].*part == bookmarks[i].*part) {
                    isTaken[place] = true;
                    ties[i].place = int(place);
                }
            }
        }
    };
    pairBy(&Bookmark::name);
    pairBy(&Bookmark::viewpoint);
    return ties;
}

} // namespace raywright
