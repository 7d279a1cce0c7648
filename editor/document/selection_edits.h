#pragma once

#include "editor/document/edit_state.h"

namespace raywright {

// Edits to the selected cells, sprites and zones together. The player and bookmarks go along with their cells, and the
// level grows to hold whatever is put down past its edge. With a layer other than the walls in hand, selected cells are
// that layer's alone.

/// The cells, and the sprites that stand on them.
Selection selectionOf(const EditState& state, const CellSet& cells);

Clip copyOfSelection(const EditState& state);
/// A cut takes the cells of every layer with it; to delete leaves all layers but the walls.
EditState withSelectionCut(EditState state);
EditState withSelectionDeleted(EditState state);
EditState withSelectionMoved(const EditState& state, Cell by);
EditState withSelectionMirrored(const EditState& state, Axis axis);
EditState withSelectionTurned(const EditState& state, Turn turn);
/// Moves the selected sprites alone, by any distance.
EditState withSpritesMoved(EditState state, Vec2 by);

/// Whether it has anything for the layer in hand. With the walls in hand, all of it is put down.
bool suitsLayerInHand(const EditState& state, const Clip& clip);
/// The part of a clip that would be put down, with the layer that is in hand.
Clip clipInHand(const EditState& state, const Clip& clip);
/// The clip, from any level, becomes the selection. Sprites past the limit are left out.
EditState withClipPasted(EditState state, const Clip& clip, Cell corner);

} // namespace raywright
