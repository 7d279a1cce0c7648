#pragma once

#include "editor/formats/binding.h"
#include "editor/formats/json/json_grid.h"
#include "editor/formats/json/json_units.h"

#include <set>

namespace raywright {

/// A number in a file that repeats something about its level.
struct KeptNumber {
    enum class Measure : std::uint8_t { Width, Height, Side, Cells, Sprites };

    const Node* node = nullptr;
    Measure measure = Measure::Width;

    std::int64_t valueFor(Size size, std::size_t spriteCount) const;
};

constexpr QLatin1StringView kJsonAngleFact("angles");
constexpr QLatin1StringView kJsonSideFact("cell-side");
constexpr QLatin1StringView kJsonWholeFact("whole-places");
constexpr QLatin1StringView kJsonWidthFact("width");
constexpr const char* kJsonCellsKey = "cell_properties";

/// Which parts of a JSON file are which parts of a level.
struct JsonLayout {
    const Node& root;
    /// It says "format": "raywright".
    bool isOurs = false;
    JsonGrid walls;
    Size size;
    /// The other grids of that size, apart from those under our own keys.
    std::vector<JsonGrid> layers;
    std::vector<KeptNumber> numbers;
    std::string_view playerKey = "player";
    /// Of the player and the sprites.
    JsonUnits units;
    /// All of those lie far outside the map.
    bool hasUnknownUnit = false;
    /// In pixels, where a key such as "tileSize" gives it.
    double statedCellSide = 1;
    /// The file's width is its number of rows, so its x is likely to count them.
    bool isTransposed = false;

    /// Whether the file uses one of our keys for something else, such as "tiles" for a grid.
    bool isTaken(std::string_view key) const;
    /// The same, for a value of another kind than ours.
    bool hasOtherUse(std::string_view key) const;
    bool isGrid(const Node& node) const;
    /// Null where the key is absent, null or taken.
    const Node* member(std::string_view key) const { return isTaken(key) ? nullptr : root.find(key); }
    /// The objects of the player and the sprites.
    std::set<const Node*> poses() const;
};

/// Rows of numbers, or a long list of them.
bool mayBeJsonWalls(const Node& member);

/// map_width and mapWidth are both "width".
QString stemOfKey(const Node& member);

/// Records its guesses in the binding. They have places where the whole text is given. Throws a Fault.
JsonLayout layoutOfJson(const Node& root, Binding& binding, std::string_view text = {});

} // namespace raywright
