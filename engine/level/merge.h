#pragma once

#include "engine/level/level.h"

namespace raywright {

enum class Side : std::uint8_t { Mine, Theirs };

/// Something that both sides have changed, each in its own way.
struct Conflict {
    enum class Subject : std::uint8_t { Cells, Layer, Tile, SpriteType, Sprite, Zone, Bookmark, Player, Setting };

    Subject subject = Subject::Cells;
    /// Of the layer, thing or setting.
    std::string name;
    /// The first few.
    std::vector<Cell> cells;
};

struct Merged {
    Level level;
    std::vector<Conflict> conflicts;
};

/// A level with the changes that lead from `base` to `mine`, and those that lead from `base` to `theirs`. Things are
/// paired by identity, and layers failing that by name. Their changes follow my flips and turns or, where I made none,
/// mine follow theirs.
Merged merged(const Level& base, const Level& mine, const Level& theirs, Side winner);

} // namespace raywright
