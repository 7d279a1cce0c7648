#pragma once

#include "editor/formats/format.h"
#include "editor/formats/source/game_source.h"

namespace raywright::source {

Reading levelOfSource(const GameSource& source);
/// The level without its grid, which is most of the work.
Level sceneOfSource(const GameSource& source);

CellLocator locatorOfSource(GameSource source);

} // namespace raywright::source
