#pragma once

#include "editor/formats/format.h"

#include <algorithm>
#include <unordered_map>

namespace raywright {

/// For each tile, sprite type or bookmark, its place among those of the file.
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

/// The same, with the entries of those that have left the file.
template <typename Thing>
std::vector<Tie> tiesBetween(const std::vector<Thing>& things, const std::vector<Thing>& inFile, const Reading& file)
{
    std::vector<Tie> ties = tiesBetween(things, inFile);
    for (std::size_t i = 0; i < ties.size(); ++i)
        ties[i].formerText = ties[i].place ? "" : file.formerEntryOf(*things[i].identity);
    return ties;
}

/// Whether those that both lists have are in another order.
template <typename Thing>
bool isReordered(const std::vector<Thing>& things, const std::vector<Thing>& earlier)
{
    std::vector<Tie> ties = tiesBetween(things, earlier);
    std::erase_if(ties, [](const Tie& tie) { return !tie.place; });
    return !std::ranges::is_sorted(ties, {}, &Tie::place);
}

/// Our files have one list for the zones that are outlines, and another for the cells' own properties.
enum class ZoneList : std::uint8_t { Outlines, Cells };

inline ZoneList listOfZone(const Zone& zone)
{
    return zone.kind == Zone::Kind::Cell ? ZoneList::Cells : ZoneList::Outlines;
}

inline std::vector<Zone> zonesIn(ZoneList list, const Level& level)
{
    std::vector<Zone> zones = *level.zones;
    std::erase_if(zones, [&](const Zone& zone) { return listOfZone(zone) != list; });
    return zones;
}

/// By the level's zones in that list, with places in the file's.
inline std::vector<Tie> tiesIn(ZoneList list, const Level& level, const Basis& basis)
{
    std::vector<std::optional<int>> places;
    for (int count = 0; const Zone& zone : *basis.reading.level.zones)
        places.push_back(listOfZone(zone) == list ? std::optional(count++) : std::nullopt);
    std::vector<Tie> ties;
    for (std::size_t i = 0; i < basis.zones.size(); ++i) {
        const Tie& tie = basis.zones[i];
        if (listOfZone((*level.zones)[i]) == list)
            ties.push_back({tie.place ? places[*tie.place] : std::nullopt, tie.formerText});
    }
    return ties;
}

} // namespace raywright
