#pragma once

#include "editor/formats/cub/cub_document.h"
#include "engine/level/cell_set.h"

#include <optional>

namespace raywright {

enum class CubDialect : std::uint8_t { Mandatory, Of2020, Bonus, Ray };

using SymbolDefinitions = std::map<char32_t, SymbolDefinition>;

/// The file that a level is written into. A new one has no lines.
struct CubTarget {
    CubDocument document;
    /// The same before our saves changed it, where they have.
    std::optional<CubDocument> authored;
    /// The spaces that stand for cells, and are filled in `document`.
    CellSet filledSpaces;
    /// How it was read.
    Binding binding;
    CubDialect dialect = CubDialect::Mandatory;
    /// The symbols other than 0 and 1 that it has, and so can hold whatever its dialect.
    SymbolDefinitions symbols;
    /// The level was read from it.
    bool isOwn = false;
    /// It is a 2020 one that is to lose its R and S lines and its sprites.
    bool leaves2020 = false;
};

CubTarget cubTargetOf(const WriteRequest& request, CubDocument document);

/// A level's cells, player and sprites as a file's symbols.
struct CubGrid : SymbolGrid {
    /// The tile that `1` stands for; null in a level without walls.
    const Tile* wall = nullptr;
    /// The symbols other than 0 and 1 that are in use.
    SymbolDefinitions ownSymbols;
};

CubGrid cubGridOf(const WriteRequest& request, const CubTarget& target);

} // namespace raywright
