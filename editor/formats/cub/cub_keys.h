#pragma once

#include "editor/formats/cub/cub_document.h"

namespace raywright {

// What the lines above a grid say about images and about a game's own symbols.

/// The paths in a line's value: most have one, and an animation has several. A path may hold spaces.
std::vector<std::string_view> pathsOf(const CubElement& element);
/// Empty where there is none.
std::string_view firstPathOf(const CubElement& element);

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
/// In place of a meaning, for a symbol that the game is not known to have.
constexpr const char* kSlip = "slip";

/// The line that declares a symbol or else names its image, if there is one.
const CubElement* lineOfSymbol(const CubDocument& document, char32_t symbol, const Binding& binding);
/// F or C, unless a key of the game's own takes its place.
const CubElement* lineOfPlane(const CubDocument& document, Plane plane, const Binding& binding);

} // namespace raywright
