#pragma once

// Layers of storeys name their walls by symbol or number, so they must follow what happens to the palette.

#include "engine/level/layer_edits.h"

namespace raywright {

/// From the lowest up.
std::vector<const Layer*> storeysOf(const Level& level);
/// A free name for the next one, such as "storey-2".
std::string nextStoreyName(const Level& level);
/// Counted from 1. The level gains that layer, and those below it, where it lacks them.
LayerName ensureStorey(Level& level, int storey);

/// The wall or door that a value of a storey stands for: text is its symbol, and a number its digit or else its id.
TileIndex tileOfStoreyValue(const Level& level, const PropertyValue& value);
/// What a storey has for a wall or a door: its own value if it has one. `layer` may be null.
LayerValue storeyValueOf(const Level& level, const Layer* layer, TileIndex tile);
/// Several tiles are mixed at random; none clears the cells.
Level withStoreyPainted(Level level, int storey, const CellSet& cells, std::span<const TileIndex> tiles,
                        std::uint32_t seed = 0);
/// For each tile, how many blocks of it the storeys hold.
std::vector<std::int64_t> storeyCounts(const Level& level);

/// A storey of the level `from`, in the terms of `to`. `partner` gives the new place of each tile, or kVoid for none.
Layer translatedStorey(Layer layer, const Level& from, const Level& to,
                       const std::function<TileIndex(TileIndex)>& partner);
/// After an edit of the palette, the storeys hold the same walls as before, less those that have gone.
Level withStoreysFollowing(Level level, const Level& before);

} // namespace raywright
