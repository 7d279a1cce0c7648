#pragma once

// What a view must draw again, found by comparing a level with the copy that it last drew.

#include "engine/level/level.h"

#include <optional>
#include <vector>

namespace raywright {

/// Like changedAreas(), but where few chunks changed, each is cut down to the box round its cells that differ.
std::vector<Area> changedBoxes(const Grid& before, const Grid& after);

/// Whether the levels are alike but for what their walls and layers hold in each cell, as after a stroke of a brush.
bool differsOnlyInCells(const Level& before, const Level& after);

/// The boxes of the walls and of every layer. Nothing where more than cells changed, or too much for a list to help.
std::optional<std::vector<Area>> changedCells(const Level& before, const Level& after);

} // namespace raywright
