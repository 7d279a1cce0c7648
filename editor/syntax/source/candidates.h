#pragma once

#include "editor/syntax/source/map_array.h"

namespace raywright::source {

/// An array that may be a map.
struct Candidate {
    std::string name;
    std::size_t offset = 0;
    /// An error's `column` is its offset in the file.
    Result<MapArray> array;
    /// By its name and its shape, it is safe to take for a map without being told. Higher scores are likelier.
    bool isLikely = false;
    int score = 0;
};

/// In the order of the file. Two may have one name.
std::vector<Candidate> candidatesOf(const Outline& outline);

} // namespace raywright::source
