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
/// The line that declares a symbol or else names its image, if there is one.
const CubElement* lineOfSymbol(const CubDocument& document, char32_t symbol);

} // namespace raywright
