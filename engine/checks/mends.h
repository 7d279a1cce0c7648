#pragma once

#include "engine/checks/problem.h"
#include "engine/level/regions.h"

#include <span>

namespace raywright {

// Small edits that the checks offer, and that the generators use too.

/// Searches in growing squares, from the nearest cell of the grid.
std::optional<Cell> nearestFloor(const Level& level, Cell cell, const std::function<bool(Cell)>& suits = {});

/// A start in the middle of the cell, facing the longest straight walk that the game can start with.
Pose startAt(const Level& level, Cell cell);

/// As ensureTileOfKind(), but never a low, thin or passable wall, nor a solid floor.
TileIndex ensureOrdinaryTile(Level& level, TileKind kind);

/// Each cell becomes a wall or floor like its neighbours. Whoever stood where a wall now is steps aside.
Level withCellsMade(Level level, std::span<const Cell> cells, TileKind kind);
Mend mendByMaking(Phrase title, std::vector<Cell> cells, TileKind kind);

/// The cells become floor, unless they are open already, and the void round them wall.
Level withPassageDug(Level level, std::span<const Cell> cells, TileIndex floor, TileIndex wall);

/// Every cell whose tile is in the mask takes the other tile.
Level withTilesReplaced(Level level, const TileMask& mask, TileIndex tile);

/// Moves the player and the sprites that are not on open ground, and whose cell matches, to the nearest floor.
Level withStrandedMoved(Level level, const std::function<bool(Cell)>& matches);

} // namespace raywright
