#pragma once

#include "editor/document/edit_state.h"
#include "engine/render/picking.h"
#include "engine/world/relief.h"

#include <cstdint>
#include <functional>

namespace raywright {

/// More would hold up the window at each notch of the wheel.
constexpr std::int64_t kMostRaisedCells = 65'536;

/// Of a floor or a ceiling, of the top of a wall or of a stack of storeys, or of a sprite above its floor.
double heightOfTarget(const Relief& relief, const Target& target);
/// The layer that must be free for the target to be raised; nothing for a sprite.
std::optional<LayerName> layerRaisedBy(const Level& level, const Target& target);

/// The target's cell, or all of its kind in the selection if it is in that. None for a sprite.
CellSet cellsRaisedWith(const EditState& state, const Target& target);

/// The target rises, and the rest of its selection. Storeys come and go as whole blocks. A wall that is at the ceiling
/// takes its room's ceiling up, and a door its own too.
EditState withTargetRaised(EditState state, const Game& game, const Target& target, double by);

/// Gives floors the heights that the function names; solid walls and void are left out. Fences and doors ride on their
/// floor, and a ceiling gives way so that the player still fits.
EditState withFloorsAt(EditState state, const Game& game, const CellSet& cells,
                       const std::function<double(Cell)>& heightAt);

} // namespace raywright
