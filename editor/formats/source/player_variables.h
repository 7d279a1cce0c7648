#pragma once

#include "editor/formats/source/inquiry.h"
#include "editor/formats/source/literals.h"
#include "editor/syntax/source/array_use.h"
#include "editor/syntax/source/variables.h"

namespace raywright::source {

// Which variables are the player's. A name is not enough: `posX` may be a drawing function's, or an item's.

/// `posX` and `posY`, or `pos = {x, y}`.
struct PointVariable {
    /// That of x, or the list.
    Variable variable;
    NumberPair numbers;
    std::string label;
};

/// `map` has the tokens at which the code reads the map; `mapToken` is where that is defined, if in this file.
std::optional<PointVariable> settlePosition(const Inquiry& inquiry, const ArrayUse& map, int mapToken);
/// The direction or the camera plane that goes with a position.
std::optional<PointVariable> settleVector(const Inquiry& inquiry, const char* fact, std::string_view stems,
                                          const Variable& position);
std::optional<Variable> settleAngle(const Inquiry& inquiry, const Variable& position);

} // namespace raywright::source
