#include "editor/tools/inking.h"

namespace raywright {
namespace {

Gesture boxGesture(const QString& name, const ToolContext& context, const Pointer& press,
                   CellSet (*cellsIn)(Area, Fill))
{
    // Erasing an outline is seldom what is meant.
    const Fill fill = press.erases() ? Fill::Solid : context.options.fill;
    return shapeGesture(name, context, press, [=](Cell from, Cell to, const Pointer& pointer) {
        return cellsIn(draggedBox(from, to, pointer), fill);
    });
}

} // namespace

Tool rectangleTool()
{
    return {
        .id = "rectangle",
        .title = Tool::tr("Rectangle"),
        .shortcut = "P",
        .hint = Tool::tr("Drag a rectangle; Shift makes it square. Right-drag clears one."),
        .uses = Tool::Uses::Tiles,
        .options = Tool::BrushSize | Tool::Filling | Tool::Mirroring,
        .begin = [](const ToolContext& context,
                    const Pointer& press) { return boxGesture(Tool::tr("Draw Rectangle"), context, press, boxCells); },
        .ghost = brushGhost};
}

Tool ellipseTool()
{
    Tool tool = rectangleTool();
    tool.id = "ellipse";
    tool.title = Tool::tr("Ellipse");
    tool.shortcut = "C";
    tool.hint = Tool::tr("Drag an ellipse; Shift makes it round. Right-drag clears one.");
    tool.begin = [](const ToolContext& context, const Pointer& press) {
        return boxGesture(Tool::tr("Draw Ellipse"), context, press, ellipseCells);
    };
    return tool;
}

} // namespace raywright
