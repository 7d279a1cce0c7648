#pragma once

#include "editor/formats/cub/cub_document.h"

namespace raywright {

/// What the game's parser would hold against the file, once for each cause. The rules are those of the known game
/// where that is one of cub3D's, and otherwise as the file is read.
Diagnostics cubProblems(CubDocument document, const ReadRequest& request);
/// By a binding that names the game and has its facts already. Reads no file.
Diagnostics cubProblemsUnder(CubDocument document, const Binding& settled);

/// The images that MiniLibX or MLX42 would refuse, or show otherwise than we do.
Diagnostics cubImageProblems(const CubDocument& document, const ReadRequest& request);

/// Tabs and gaps in the grid, which we read as the author sees them and a strict parser does not.
Diagnostics gridSpellingProblems(const CubDocument& document);

} // namespace raywright
