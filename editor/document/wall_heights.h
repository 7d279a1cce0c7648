#pragma once

#include "engine/games/game.h"
#include "engine/level/cell_set.h"
#include "engine/level/level.h"

#include <QString>

#include <functional>
#include <optional>
#include <span>

namespace raywright {

/// Such as "1.25", with no more digits than it needs.
QString heightText(double height);

/// Gives each wall or door the top that the function names, if it names one. Height belongs to a tile, so a cell gets a
/// variant of its tile, such as "Stone, 2.5 high". A variant whose last cell goes leaves the palette.
Level withWallTops(Level level, const Game& game, const CellSet& cells,
                   const std::function<std::optional<double>(Cell)>& topAt);

/// Nothing is the usual height. A variant's name follows.
void setWallHeight(Tile& tile, std::optional<double> height);
/// Without the variants whose last cell or block an edit took away, but for those to keep.
Level withoutSpentVariants(Level level, const Level& before, std::span<const Tile> kept);

} // namespace raywright
