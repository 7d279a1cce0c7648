#pragma once

#include "editor/document/layer_choice.h"
#include "engine/level/cell_set.h"
#include "engine/level/clip.h"
#include "engine/level/level.h"

#include <memory>

namespace raywright {

/// A selection that was pasted or moved. What it covers comes back when it moves on.
struct Floating {
    /// The level without the clip's cells and zones.
    Level beneath;
    Clip clip;
    Cell corner;
    /// Where in `beneath` the clip's sprites are, so that they keep their order in the file.
    std::vector<int> sprites;
    /// EditState::drift for `beneath`.
    Cell drift;
};

struct Selection {
    CellSet cells;
    /// Places in Level::sprites, in ascending order.
    std::vector<int> sprites;
    std::shared_ptr<const Floating> floating;

    bool isEmpty() const { return cells.isEmpty() && sprites.empty(); }
    bool operator==(const Selection&) const = default;
};

/// What an undo step restores.
struct EditState {
    Level level;
    Selection selection;
    /// How far the content has moved as the level grew or shrank to the west and north. The views and the camera
    /// move by as much, so that nothing jumps.
    Cell drift;
    /// The document's, whatever an edit or a step has put here.
    LayerChoice layers;
};

/// As for a level; the selection goes, and the drift follows.
EditState reframed(EditState state, Area frame, TileIndex fill = kVoid);
/// The state with a version of its level that a merge has made. What the selection points at may have changed.
EditState withLevel(const EditState& state, Level level);
/// Grows the level to hold the area too, if the limits allow.
EditState grownToHold(EditState state, Area area);

} // namespace raywright
