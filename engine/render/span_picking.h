#pragma once

// What picking.h does in a sight with spans.

#include "engine/render/picking.h"
#include "engine/render/sight.h"

namespace raywright {

std::optional<Pick> pickAmongSpans(const Sight& sight, Cell pixel);
std::vector<ColumnSpan> coverAmongSpans(const Sight& sight, const Target& target);
/// For so many columns, spread evenly over the sight's own.
std::vector<Vec2> rayEndsAmongSpans(const Sight& sight, int columns);

} // namespace raywright
