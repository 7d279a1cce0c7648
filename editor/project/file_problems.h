#pragma once

#include "editor/formats/format.h"

namespace raywright {

// What a game's own parser would hold against a map's text, each with a code, and with its line, column and cells
// where it has them. Formats without such rules give nothing. Textures are not looked at. For any thread.

/// By the rules of `request.options.game`, or of the file's own game. The file need not open.
Diagnostics fileProblems(const ReadRequest& request);
/// Those of the file that saving the level in its origin's format would give.
Diagnostics fileProblems(const Level& level);

/// Where a level's cells stand in the file that it was read from. Never empty; a place that is unknown has line 0.
CellLocator locatorOf(const Level& level);

} // namespace raywright
