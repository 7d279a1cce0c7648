#pragma once

#include "editor/formats/binding.h"
#include "editor/formats/json/json_grid.h"
#include "engine/level/isometry.h"

namespace raywright {

/// A number in a file that repeats something about its level.
struct KeptNumber {
    enum class Measure : std::uint8_t { Width, Height, Side, Cells, Sprites };

    const Node* node = nullptr;
    Measure measure = Measure::Width;

    std::int64_t valueFor(Size size, std::size_t spriteCount) const;
};

constexpr QLatin1StringView kJsonAngleFact("angle-unit");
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
    bool isInRadians = false;

    /// Whether the file uses one of our keys for something else, such as "tiles" for a grid.
    bool isTaken(std::string_view key) const;
    /// Null where the key is absent, null or taken.
    const Node* member(std::string_view key) const { return isTaken(key) ? nullptr : root.find(key); }
    /// An angle of the player or of a sprite, as the level has it.
    double degreesOf(double angle) const;
    /// The keys of the game's own that seem to hold grids, or places and directions that the move would change.
    QStringList unmovedKeys(const Isometry& move) const;
};

/// Records its guesses in the binding. Throws a Fault.
JsonLayout layoutOfJson(const Node& root, Binding& binding);

} // namespace raywright
