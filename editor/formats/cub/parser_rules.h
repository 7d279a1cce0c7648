#pragma once

#include "editor/formats/cub/cub_document.h"

#include <functional>

namespace raywright {

/// Records what the game's parser takes, where the binding does not say. Only a bonus game is guessed to differ from
/// the subject.
void settleParserRules(const CubDocument& document, const QString& mapPath, Binding& binding,
                       const std::function<bool()>& isBonus);

bool hasSpacesAsCells(const Binding& binding);
/// The spaces that walls enclose become what the binding says of them.
void fillInnerSpaces(CubDocument& document, const Binding& binding);

} // namespace raywright
