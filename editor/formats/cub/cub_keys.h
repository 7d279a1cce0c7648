#pragma once

#include "editor/formats/cub/cub_document.h"

namespace raywright {

// What the lines above a grid say about images and about a game's own symbols.

/// The paths in a line's value: most have one, and an animation has several. A path may hold spaces.
std::vector<std::string_view> pathsOf(const CubElement& element);
/// Empty where there is none.
std::string_view firstPathOf(const CubElement& element);

struct CubFrame {
    const CubElement* line = nullptr;
    std::string_view path;
};

/// The paths of a line, and of each later line that starts in the same way, up to the limit of frames. A line with no
/// path gives its value.
std::vector<CubFrame> framesOfLine(const CubDocument& document, const CubElement& first);

/// By SymbolMeaning. A line such as `SPRITE 3 ./lamp.xpm` says what a symbol is; its image or colour is optional.
constexpr std::array<std::string_view, 4> kMeaningKeys{"WALL", "DOOR", "FLOOR", "SPRITE"};

struct CubDeclaration {
    char32_t symbol = 0;
    SymbolMeaning meaning = SymbolMeaning::Wall;
    /// What follows the symbol.
    std::string_view look;
};

std::optional<CubDeclaration> declarationIn(const CubElement& element);

/// The letter that a game's own line is plainly for, as in `B_X ./enemy.xpm` and `SP X ./enemy.xpm`; otherwise 0.
char32_t letterNamedBy(const CubElement& element);

/// The facts that say what a symbol is, and which keys give the images of a symbol, the floor and the ceiling.
QString keyOfSymbol(char32_t symbol);
QString keyOfImage(char32_t symbol);
QString keyOfPlane(Plane plane);
constexpr const char* kSkyFact = "sky-key";
/// In place of a meaning, for a symbol that the game is not known to have.
constexpr const char* kSlip = "slip";

/// The line that declares a symbol or else names its image, if there is one.
const CubElement* lineOfSymbol(const CubDocument& document, char32_t symbol, const Binding& binding);
/// F or C, unless a key of the game's own takes its place.
const CubElement* lineOfPlane(const CubDocument& document, Plane plane, const Binding& binding);
/// Null where the map has no sky.
const CubElement* lineOfSky(const CubDocument& document, const Binding& binding);
/// The sky shows in place of the colour that C gives. A ceiling with an image hides it.
bool showsSky(const CubDocument& document, const Binding& binding);

} // namespace raywright
