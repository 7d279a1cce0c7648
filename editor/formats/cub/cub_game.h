#pragma once

#include "editor/formats/cub/symbol_census.h"

namespace raywright {

// What a map does not say of its game: whether it is a bonus one, what its symbols are, and what its parser takes.

/// "mandatory" or "bonus".
constexpr const char* kPartFact = "part";

struct CubGame {
    std::string name;
    /// Of the document with its spaces filled.
    std::vector<SymbolUse> census;
};

/// Records each decision that the binding lacks, and fills the spaces that the game takes for cells.
/// A bonus game's other symbols, which this map does not use, get their facts too unless `isForCheck`.
CubGame settleCubGame(CubDocument& document, const ReadRequest& request, Binding& binding, bool isForCheck = false);

/// The symbols that have a meaning in the binding, by evidence or by the user's word.
std::u32string symbolsOfGame(const Binding& binding);

} // namespace raywright
