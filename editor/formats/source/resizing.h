#pragma once

#include "editor/formats/source/rewrite.h"
#include "editor/syntax/source/size_constants.h"

namespace raywright::source {

/// What a new size asks of the file, for the walls, their layers and the other levels that share their constants.
struct Resizing : SizeChange {
    /// Each with the size that the constants will give it.
    std::vector<std::pair<const OtherArray*, Size>> alternatives;
};

Resizing resizingOf(const GameSource& source, Size size);

/// The level's size, or a larger one where the code could not take that.
Size safeSizeFor(Rewrite& rewrite);

/// Warns of what is left for the user to change. `edits` are all that are made to the map's file.
void noteResizing(Rewrite& rewrite, const Resizing& resizing, Size size, const Edits& edits);

} // namespace raywright::source
