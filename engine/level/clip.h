#pragma once

#include "engine/level/cell_set.h"
#include "engine/level/layer_edits.h"
#include "engine/level/level.h"
#include "engine/level/reshape.h"

#include <span>

namespace raywright {

/// A piece of a level, itself a small level, so that it flips, turns and is saved like any other.
/// Its void cells are clear: they change nothing where it is put down.
struct Clip {
    Level level;
    /// What shows as selected, in the clip's own cells.
    CellSet outline;
};

/// Those that are not void, in a grid of so many kinds of cell.
CellSet filledCellsOf(const Grid& grid, std::size_t kinds);
/// Whether all its points do.
bool liesOn(const Zone& zone, const CellSet& cells);
/// The smallest area that holds the cells and the sprites.
Area boundsOf(const Level& level, const CellSet& cells, std::span<const int> sprites);
/// With the level's whole palette, its layers and the zones that lie on the cells, and without its player.
Clip clipOf(const Level& level, const CellSet& cells, std::span<const int> sprites);
/// All of a level that is not void or, where all is, what its layers hold.
Clip clipOf(Level level);

/// Only what suits that layer, under its name. Nothing where the clip has no such layer.
std::optional<Clip> clipOfLayer(const Clip& clip, const LayerName& layer);

Clip mirrored(const Clip& clip, Axis axis);
Clip turned(const Clip& clip, Turn turn);

/// The clip's sprite types in use that the level has under the same name, and otherwise.
std::vector<SpriteType> clashingTypes(const Level& level, const Clip& clip);
/// The clip with the level's types in the place of those.
Clip withTypesOf(const Level& level, Clip clip);

/// Gives the level an empty layer for each that has something in the clip.
void addLayersOf(Level& level, const Clip& clip);
/// Gives the level the tiles and sprite types that the clip uses and it lacks, and returns the clip in those terms.
/// Layers that the level lacks are left out.
Clip adoptPalette(Level& level, Clip clip);

/// Writes the cells of a clip that shares the level's palette.
void stampCells(Level& level, const Clip& clip, Cell corner);

/// What to leave where cells are taken away: the floor or void that surrounds them most.
TileIndex backgroundAround(Level& level, const CellSet& cells);
/// In each layer, the cells take what surrounds them most.
Level withLayersTakenAway(Level level, const CellSet& cells);

} // namespace raywright
