#pragma once

#include "editor/formats/cub/cub_document.h"
#include "engine/level/cell_set.h"

#include <functional>

namespace raywright {

CellSet cellsOf(const SymbolGrid& cells, char32_t symbol);

/// Records what the game's parser takes, where the binding does not say. Only a bonus game is guessed to differ from
/// the subject.
void settleParserRules(const CubDocument& document, const QString& mapPath, Binding& binding,
                       const std::function<bool()>& isBonus);

bool hasSpacesAsCells(const Binding& binding);
/// What they stand for, where it has.
char32_t symbolOfInnerSpaces(const Binding& binding);
/// The spaces that walls enclose become what the binding says of them. Gives those that it has filled.
CellSet fillInnerSpaces(CubDocument& document, const Binding& binding);

} // namespace raywright
