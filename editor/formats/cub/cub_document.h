#pragma once

#include "editor/formats/cub/cub_rows.h"
#include "editor/formats/format.h"
#include "editor/syntax/text.h"

#include <array>

namespace raywright {

/// sysprog21's .ray is a .cub with other keys, in which a space is wall and blank lines never count.
enum class CubFamily : std::uint8_t { Cub, Ray };

/// Stands in for the texture that is compiled into sysprog21's game.
constexpr const char* kRayWallTexture = "stone";

/// By Face: NO is what one sees when looking north, a wall's south face.
std::array<std::string_view, 4> faceKeysOf(CubFamily family);

/// A line that is neither blank nor a row.
struct CubElement {
    /// From 0.
    int line = 0;
    std::string_view key;
    std::string_view value;
};

struct SymbolGrid {
    /// Each cell is an index into `symbols`, whose first is the space.
    Grid grid;
    std::u32string symbols = U" ";

    bool holds(char32_t symbol) const { return symbols.find(symbol) != std::u32string::npos; }
};

/// A file's lines, sorted into elements and rows. Any text has such a reading. Views point into `text`.
struct CubDocument : SymbolGrid {
    CubFamily family = CubFamily::Cub;
    DecodedText text;
    std::vector<TextLine> lines;
    std::vector<CubElement> elements;
    /// The line of each row of the grid.
    std::vector<int> rowLines;
    RowSpacing spacing;
    /// The elements that say what a symbol is.
    std::map<char32_t, std::size_t> declared;

    /// The first with that key.
    const CubElement* find(std::string_view key) const;
    std::string_view row(int y) const { return lines[rowLines[y]].text; }
    TextPlace placeOf(Cell cell) const;
    TextPlace placeOf(const CubElement& element, std::string_view part) const;
    /// The game that the file itself names.
    std::string game() const;
};

/// Fails only for what is not text, or is past the limits.
Result<CubDocument> readCubDocument(const QByteArray& bytes, CubFamily family);

/// `R,G,B`, with any spaces and leading zeros.
std::optional<Colour> parseCubColour(std::string_view value);
/// Also as bonus games have it: `#rrggbb`, `0xrrggbb` or `0xrr,0xgg,0xbb`.
std::optional<Colour> parseBonusColour(std::string_view value);
/// In the spelling of the colour that it replaces.
std::string cubColourText(Colour colour, std::string_view former = {});
/// `width height`
std::optional<Size> parseCubResolution(std::string_view value);
bool looksLikePath(std::string_view value);

} // namespace raywright
