#include "editor/tools/inking.h"

namespace raywright {
namespace {

Cell strokeStart(const ToolContext& context, const Pointer& pointer)
{
    return pointer.holds(Qt::ShiftModifier) ? context.lastCell.value_or(pointer.cell()) : pointer.cell();
}

Gesture stroke(const ToolContext& context, const Pointer& press, Inking inking)
{
    return {.name = inking == Inking::Erase ? Tool::tr("Erase") : Tool::tr("Paint"),
            .follow = [context, inking, draft = context.state,
                       last = strokeStart(context, press)](const Pointer& pointer) mutable {
                const CellSet line = lineCells(std::exchange(last, pointer.cell()), pointer.cell());
                draft = inked(draft, context, line.thickened(context.options.brushSize), inking);
                return draft;
            }};
}

Ghost strokeGhost(const ToolContext& context, const Pointer& pointer, Inking inking)
{
    const CellSet line = lineCells(strokeStart(context, pointer), pointer.cell());
    return inkGhost(context, line.thickened(context.options.brushSize), inking);
}

} // namespace

Tool brushTool()
{
    return {.id = "brush",
            .title = Tool::tr("Brush"),
            .shortcut = "B",
            .hint = Tool::tr("Drag to paint, right-drag to erase. Shift+click draws a line, Alt+click picks."),
            .uses = Tool::Uses::Tiles,
            .options = Tool::BrushSize | Tool::Mirroring,
            .begin = [](const ToolContext& context,
                        const Pointer& press) { return stroke(context, press, inkingOf(press)); },
            .ghost = [](const ToolContext& context,
                        const Pointer& pointer) { return strokeGhost(context, pointer, Inking::Paint); }};
}

Tool eraserTool()
{
    return {
        .id = "eraser",
        .title = Tool::tr("Eraser"),
        .shortcut = "E",
        .hint = Tool::tr("Drag to clear walls and sprites down to the floor. Shift+click erases a line."),
        .options = Tool::BrushSize | Tool::Mirroring,
        .begin = [](const ToolContext& context, const Pointer& press) { return stroke(context, press, Inking::Erase); },
        .ghost = [](const ToolContext& context,
                    const Pointer& pointer) { return strokeGhost(context, pointer, Inking::Erase); }};
}

} // namespace raywright
