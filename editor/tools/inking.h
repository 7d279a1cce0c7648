#pragma once

#include "editor/tools/tool.h"

namespace raywright {

// A drawing tool is a shape and an ink. This is the ink: it mirrors the shape, then paints or erases it.

enum class Inking : std::uint8_t { Paint, Erase };

inline Inking inkingOf(const Pointer& pointer)
{
    return pointer.erases() ? Inking::Erase : Inking::Paint;
}

/// The shape with its mirror images.
CellSet withMirrors(const ToolContext& context, const CellSet& shape);

EditState inked(EditState state, const ToolContext& context, const CellSet& shape, Inking inking);
Ghost inkGhost(const ToolContext& context, const CellSet& shape, Inking inking);

/// A ghost of the brush under the pointer.
Ghost brushGhost(const ToolContext& context, const Pointer& pointer);

/// A gesture that draws the shape between the press and the pointer afresh at each move.
Gesture shapeGesture(const QString& name, const ToolContext& context, const Pointer& press,
                     std::function<CellSet(Cell from, Cell to, const Pointer&)> shape);

/// The box between two corners; Shift makes it square.
Area draggedBox(Cell from, Cell to, const Pointer& pointer);

/// The part of a region to change: all of it or, where the click was in the selection, what is selected.
CellSet withinSelection(const ToolContext& context, const CellSet& region, Cell clicked);

/// The cells of an area that are as this one is, in the layer in hand. With `Reach::Joined`, only those that are joined
/// to it; on another layer than the walls, walls and doors part them. A room's floor takes in its doors.
enum class Reach : std::uint8_t { Joined, Everywhere };
CellSet cellsLike(const EditState& state, Cell cell, Reach reach, Area area);

} // namespace raywright
