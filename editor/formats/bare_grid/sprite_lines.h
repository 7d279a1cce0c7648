#pragma once

#include "editor/formats/format.h"
#include "editor/syntax/text_patch.h"

#include <set>

namespace raywright {

/// A line beside a grid that places a thing, such as "enemy 3.5 1.5", or "12 11 2" under "[sprites]".
struct SpriteLine {
    std::string_view line;
    /// Empty where the line names no type.
    std::string_view type;
    std::string_view x;
    std::string_view y;
    /// Whole numbers that name a cell, and not its corner.
    bool namesCell = false;
};

struct SpriteLines {
    /// In the order of the text.
    std::vector<SpriteLine> lines;
    /// A number just above them that says how many there are.
    std::string_view count;

    bool has(std::string_view line) const;
    bool isRowFirst() const;
    /// Where each number with a known meaning begins.
    std::set<const char*> knownNumbers() const;
};

SpriteLines spriteLinesAmong(std::string_view text, std::span<const std::string_view> lines, const Level& level,
                             Binding& binding);
/// They follow any sprites that stand in the grid.
void readSpriteLines(const SpriteLines& table, Reading& reading);
std::vector<TextPatch> spriteLinePatches(const SpriteLines& table, std::string_view text, const Level& level,
                                         const Basis& basis, Written& written);

// For the start's numbers too.

bool hasFraction(std::string_view number);
/// With at least as many decimals as the number that it replaces.
std::string decimalLike(std::string_view former, double value);
/// "x y", "y x" and "none".
std::vector<Choice> choicesOfAxes(const QString& none);

} // namespace raywright
