#pragma once

#include "engine/generate/dice.h"
#include "engine/generate/pattern.h"
#include "engine/level/cell_set.h"
#include "engine/level/new_level.h"

#include <optional>
#include <span>
#include <string_view>

namespace raywright {

constexpr int kLeastGeneratedSide = 5;
constexpr Size kUsualGeneratedSize{31, 21};
/// A seed that is chosen for the user is below this, so that it is easy to note down.
constexpr int kShortSeeds = 1'000'000;

constexpr int kLeastRoomSide = 2;

struct RoomPlan {
    /// 0 for as many as fill the area.
    int count = 0;
    /// Cells of floor along a side.
    int leastSide = 3;
    int mostSide = 9;
};

struct Generator {
    std::string_view name;
    /// In English.
    const char* title = "";
    /// The built-in wall texture of a new level, unless its game has a wall of its own.
    const char* wall = "";
    /// Given at least 3 × 3 cells. Its floor need not be connected.
    void (*draw)(Pattern& pattern, Dice& dice, const RoomPlan& rooms) = nullptr;
    /// Only such a one follows the plan, and makes doors.
    bool makesRooms = false;
};

std::span<const Generator> generators();
const Generator* findGenerator(std::string_view name);

struct Recipe {
    const Generator& generator;
    std::uint64_t seed = 0;
    /// Void for the level's first tile of that kind.
    TileIndex wall = kVoid;
    TileIndex floor = kVoid;
    /// Nothing leaves doorways open, as a game without doors does.
    std::optional<TileIndex> door = kVoid;
    RoomPlan rooms;
    /// By Plane: what to paint in its layer.
    std::array<std::optional<LayerValue>, 2> planes;
};

struct Generated {
    Level level;
    /// Fewer than the plan's count where no more fit.
    int rooms = 0;
};

/// A game's first palette, with the generator's wall in place of its first.
Level starterPalette(const Generator& generator, Level starter);
/// A level's look, tiles, sprite types and layers, with nothing painted or placed. Its changes to a game's settings
/// stay only with that game.
Level paletteOf(const Level& level, const std::string& game);

/// Closed and connected, with a player. `palette` gives the game too.
Generated newGenerated(const Level& palette, Size size, const Recipe& recipe);

/// Fills any set of cells, closed, and joined to the floor around it. Other cells change only where the player could
/// not get in otherwise: the shortest passage is then dug. The player and sprites step out of new walls.
Generated withGenerated(Level level, const CellSet& cells, const Recipe& recipe);

} // namespace raywright
