#pragma once

#include "engine/level/level.h"

namespace raywright {

// Edits to the level as a whole. Its layers, sprites, zones, player and bookmarks go with their cells.

enum class Axis : std::uint8_t { X, Y };
enum class Turn : std::uint8_t { Clockwise, Anticlockwise };

/// The level seen through a frame, which may reach past its edges: this crops, grows and shifts. New cells take
/// `fill`; sprites and a player that fall out of the frame go.
Level reframed(const Level& level, Area frame, TileIndex fill = kVoid);

/// Axis::X swaps east and west.
Level mirrored(const Level& level, Axis axis);
Level turned(const Level& level, Turn turn);

/// Whether they have been flipped and turned alike.
bool lieAlike(const Level& level, const Level& other);
/// Equal, and not only by symmetry: a flip also moves what the file holds and the level does not.
bool isSameVersion(const Level& level, const Level& other);
/// Where the cells of one version of a level lie among those of another, by the frames of both.
Area areaWithin(const Level& level, const Level& other);
/// The level flipped, turned and shifted as the other has been, and seen through an area of the other's cells.
Level laidOver(Level level, const Level& other, Area area);

/// The smallest area that holds every cell that is not void, every sprite and the player.
Area contentArea(const Level& level);

/// Puts the wall wherever a walkable cell meets void, corners included, and on walkable cells at the edge.
Level withClosedBorder(const Level& level, TileIndex wall);

} // namespace raywright
