#pragma once

#include "editor/formats/cub/cub_symbols.h"

namespace raywright {

/// What a level changes in the lines above a file's grid.
struct CubHeaderEdits {
    /// By line: its new text, or nothing where it goes.
    std::map<int, std::optional<std::string>> changed;
    std::vector<std::string> added;
};

/// Adds the images that the lines need, and what is lost, to `written`. For a new file, `original` has no lines.
CubHeaderEdits cubHeaderEdits(const WriteRequest& request, const CubDocument& original, CubDialect dialect,
                              const CubGrid& grid, Written& written);

/// Whether the file is a 2020 one that is to lose its R and S lines and its sprites.
bool leaves2020(const WriteRequest& request, const CubDocument& original, CubDialect dialect);

} // namespace raywright
