#include "editor/tools/inking.h"

namespace raywright {
namespace {

CellSet draggedLine(Cell from, Cell to, const Pointer& pointer)
{
    if (pointer.holds(Qt::ShiftModifier))
        to = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Cell{to.x, from.y} : Cell{from.x, to.y};
    return lineCells(from, to);
}

} // namespace

Tool lineTool()
{
    return {
        .id = "line",
        .title = Tool::tr("Line"),
        .shortcut = "L",
        .hint = Tool::tr("Drag a line. Shift keeps it to a row or a column."),
        .uses = Tool::Uses::Tiles,
        .options = Tool::BrushSize | Tool::Mirroring,
        .begin = [](const ToolContext& context,
                    const Pointer& press) { return shapeGesture(Tool::tr("Draw Line"), context, press, draggedLine); },
        .ghost = brushGhost};
}

} // namespace raywright
