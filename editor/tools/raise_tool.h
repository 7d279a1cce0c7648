#pragma once

#include "editor/tools/tool.h"

namespace raywright {

/// What the pointer is on, for a map: the layer in hand chooses between floor, ceiling, wall and storey.
std::optional<Target> raisableAt(const EditState& state, const Pointer& pointer);
/// In cells: how far one notch of the wheel takes the target.
double heightStepFor(const Target& target, Qt::KeyboardModifiers modifiers);
Gesture beginRaising(const ToolContext& context, const Pointer& press);

/// Empty where heights can be edited in that layer.
QString whyNoHeights(const EditState& state, const std::optional<LayerName>& layer);
/// Empty where that many cells can change their height at once.
QString whyTooManyToRaise(const CellSet& cells);
/// A line to add to a report, where an edit has moved a ceiling out of its way.
QString noteOnCeilings(const Level& before, const Level& after);

} // namespace raywright
