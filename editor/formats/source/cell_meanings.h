#pragma once

#include "editor/formats/source/inquiry.h"
#include "editor/syntax/source/array_use.h"

namespace raywright::source {

/// Gives the array the floor that the code's own tests show.
void settleFloor(MapArray& array, const ArrayUse& use, const Inquiry& inquiry, bool isGenerated);

/// The characters of a text map that stand on floor.
struct Markers {
    /// One, or NSEW where the letter gives the direction.
    std::string start;
    std::string sprites;

    bool contains(int value) const
    {
        return value > 0 && value < 0x80
               && (start.find(char(value)) != std::string::npos || sprites.find(char(value)) != std::string::npos);
    }
};

Markers settleMarkers(const MapArray& array, const ArrayUse& use, const Inquiry& inquiry);

/// The id of the wall that each of a map's values stands for. Floor, void and markers have none.
std::map<int, int> wallIdsOf(const MapArray& array, const Markers& markers);

} // namespace raywright::source
