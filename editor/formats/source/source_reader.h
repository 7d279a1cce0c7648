#pragma once

#include "editor/formats/format.h"
#include "editor/formats/source/game_source.h"

namespace raywright::source {

Reading levelOfSource(const GameSource& source);
/// The level without its grid, which is most of the work.
Level sceneOfSource(const GameSource& source);

/// The id of the wall that each of a map's values stands for. Floor and void have none.
std::map<int, int> wallIdsOf(const MapArray& array);

CellLocator locatorOfSource(SourceFile file);

} // namespace raywright::source
