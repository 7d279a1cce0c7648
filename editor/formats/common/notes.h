#pragma once

#include "editor/formats/format.h"

#include <functional>

namespace raywright {

/// What a format can hold. The defaults are those of a bare grid of walls and floor.
struct Capacity {
    enum class Placing : std::uint8_t {
        None,
        /// As a symbol in the middle of a floor cell; a player faces one of four ways.
        Cell,
        /// Anywhere; a sprite has only its type.
        Position,
        /// With a sprite's own angle, size and solidity.
        Whole,
    };

    Placing player = Placing::None;
    Placing sprites = Placing::None;
    /// Otherwise void becomes wall, doors floor, and all walls one.
    bool hasVoid = false;
    bool hasDoors = false;
    bool hasWallTypes = false;
    /// A floor and ceiling for each tile.
    bool hasTileFloors = false;
    bool hasFog = false;
    bool hasProperties = false;
    bool hasName = false;
    bool hasBookmarks = false;
    bool hasGameSettings = false;
    /// The exceptions to the above: tiles that the file keeps apart under their own symbols, and settings that it
    /// holds.
    std::function<bool(const Tile&)> keepsTile;
    std::vector<std::string_view> keptSettings;
};

/// A warning for each thing in the level that does not fit. In an export, what only the editor uses is a mere note.
Diagnostics lossesOf(const Level& level, const Capacity& capacity, WritePurpose purpose);

/// The same, for a caller that has tileCounts() at hand.
Diagnostics lossesOf(const Level& level, const Capacity& capacity, WritePurpose purpose,
                     const std::vector<std::int64_t>& counts);

/// A warning with a code and, at most, the first kMaxNotedCells of the cells.
Diagnostic loss(const QString& code, const QString& message, std::vector<Cell> cells = {});
constexpr std::size_t kMaxNotedCells = 1000;

/// The first kMaxNotedCells cells whose tile matches.
std::vector<Cell> cellsWhere(const Level& level, const std::function<bool(const Tile&)>& matches);

/// "1 sprite" or "3 sprites".
QString counted(std::int64_t count, const QString& one, const QString& many);

/// E, S, W or N: whichever is nearest. And back.
char compassLetterOf(double angle);
std::optional<double> angleOfCompassLetter(char32_t letter);

} // namespace raywright
