#pragma once

#include "editor/formats/cub/cub_document.h"

namespace raywright {

/// Where a symbol stands in a file's grid. Each list stops at kMaxNotedCells.
struct SymbolUse {
    std::int64_t count = 0;
    std::vector<Cell> cells;
    /// Those beside a space or the outside; in a .ray, where a space is wall, those on the border.
    std::vector<Cell> exposed;
};

/// One for each of the grid's symbols. Spaces and plain walls are not counted, and plain floor only where exposed.
std::vector<SymbolUse> censusOf(const SymbolGrid& cells, CubFamily family);

/// Which of the document's symbols is the player. Of several, the rarest: the others may be a game's enemies.
std::optional<std::size_t> playerSymbolOf(const CubDocument& document, const std::vector<SymbolUse>& census,
                                          const Binding& options);

SymbolMeaning guessedMeaningOf(char32_t symbol, const SymbolUse& use, std::string_view game);
/// By the file's own line, or else by the binding. None where the game is not known to have it.
std::optional<SymbolMeaning> knownMeaningOf(char32_t symbol, const CubDocument& document, const Binding& binding);

} // namespace raywright
