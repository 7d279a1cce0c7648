#pragma once

#include "engine/level/cell_set.h"
#include "engine/level/level.h"

#include <span>

namespace raywright {

/// One list of a level's palette: its tiles, its sprite types, or one layer's values. An item is a place in that list.
struct Shelf {
    enum class Kind : std::uint8_t { Tiles, SpriteTypes, Values };

    Kind kind = Kind::Tiles;
    std::string layer;

    /// Void and the empty cell come first, and stay.
    int firstFreeItem() const { return int(kind != Kind::SpriteTypes); }
};

/// For each item, how many cells or sprites use it.
std::vector<std::int64_t> useCounts(const Level& level, const Shelf& shelf);
CellSet cellsUsing(const Level& level, const Shelf& shelf, std::span<const int> items);
/// As places in Level::sprites.
std::vector<int> spritesUsing(const Level& level, std::span<const int> types);

/// What used the items uses the other one. The palette stays.
Level withUsesReplaced(Level level, const Shelf& shelf, std::span<const int> items, int replacement);
/// Cells that still use them become void or empty, and sprites go.
Level withoutItems(Level level, const Shelf& shelf, std::span<const int> items);
Level withItemMoved(Level level, const Shelf& shelf, int item, int to);
/// The copy follows the tile or the type, with a symbol, a number or a name of its own.
Level withItemDuplicated(Level level, const Shelf& shelf, int item);

} // namespace raywright
