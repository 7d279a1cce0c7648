#pragma once

#include "editor/formats/cub/cub_symbols.h"

namespace raywright {

/// What a level changes in the lines above a file's grid.
struct CubHeaderEdits {
    /// By line: its new text, or nothing where it goes.
    std::map<int, std::optional<std::string>> changed;
    std::vector<std::string> added;
};

/// Adds the images that the lines need, and what a reader must be told, to `written`.
CubHeaderEdits cubHeaderEdits(const WriteRequest& request, const CubTarget& target, const CubGrid& grid,
                              Written& written);

} // namespace raywright
