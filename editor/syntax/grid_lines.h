#pragma once

#include "editor/syntax/grid_tokens.h"

#include <span>

// What single lines of a text show, before its grids are known.
namespace raywright::grid_lines {

using Lines = std::span<const std::string_view>;

/// How much of a file is enough to see how it is spelled.
constexpr std::size_t kSampledLines = 200;
constexpr std::size_t kSampledBytes = 2000;
/// Fewer rows between blank lines or titles are not a grid of their own.
constexpr std::size_t kLeastRows = 3;

/// A line of words, as opposed to a row that is drawn with a letter or two.
bool isProse(std::string_view line);
/// `enemies: 3.5, 2; 4, 1.5`, however many numbers follow the name.
bool isNamedValue(std::string_view line);
bool hasGapBetween(std::string_view above, std::string_view below);
bool isRule(std::string_view line);
/// `1 1 1` of `1 1 1 // north`.
std::string_view withoutRemark(std::string_view line);
std::vector<std::string_view> filledLinesOf(std::string_view text);
/// The starts of some lines that are surely rows: neither words, nor as short as a setting.
std::vector<std::string_view> sampleOf(Lines lines);
char separatorOf(Lines sample);
bool mayBeFloor(const GridToken& cell);

} // namespace raywright::grid_lines
