#pragma once

#include "editor/project/snapshot.h"
#include "editor/project/updating.h"

namespace raywright {

/// Gives the newer one the older's `authoredText`, but for the lines in which their files differ.
void keepAuthoredText(Snapshot& newer, const Snapshot& older);

/// As if the file held what the user has typed.
Snapshot asTyped(const Snapshot& disk, const Level& level);

/// Lays what the user has typed over the newer text. The level's own merge has settled the rows; any other line that
/// both have changed is a conflict.
void mergeTyping(Update& update, const Snapshot& known);

} // namespace raywright
