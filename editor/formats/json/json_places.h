#pragma once

#include "editor/files/diagnostic.h"
#include "editor/formats/json/json_layout.h"
#include "engine/level/isometry.h"

#include <functional>

namespace raywright {

/// How the level differs from the one that the file holds.
struct Reshaping {
    Isometry move;
    Size size;
    /// No sprite is written from a copy of its text, which a change to the file's would miss.
    bool keepsSpritesInPlace = true;
    /// Whether a cell of the file, which could be walked on, is one no longer.
    std::function<bool(Cell)> isWalledUp;
    /// The members that the start's own writer moves.
    std::vector<const Node*> ofStart;
};

/// Moves the places under a game's own keys that are plainly in the map, and names them. Warns of the other places,
/// directions and grids that the change leaves behind, and of places that it puts in a wall.
Diagnostics moveJsonPlaces(TreeEditor& editor, const JsonLayout& layout, const Reshaping& reshaping);

} // namespace raywright
