#include "editor/tools/inking.h"

#include "engine/level/painting.h"

namespace raywright {

CellSet withMirrors(const ToolContext& context, const CellSet& shape)
{
    const Size size = context.state.level.grid.size();
    CellSet cells = shape;
    if (context.options.mirrorX)
        cells = cells.united(mirroredCells(cells, size, Axis::X));
    if (context.options.mirrorY)
        cells = cells.united(mirroredCells(cells, size, Axis::Y));
    return cells;
}

EditState inked(EditState state, const ToolContext& context, const CellSet& shape, Inking inking)
{
    const CellSet cells = withMirrors(context, shape).clipped(state.level.grid.area());
    if (cells.isEmpty())
        return state;
    const std::size_t sprites = state.level.sprites->size();
    state.level = inking == Inking::Erase ? erased(std::move(state.level), cells)
                                          : painted(std::move(state.level), cells, context.ink.tiles, context.seed);
    state.selection.floating.reset();
    if (state.level.sprites->size() != sprites)
        state.selection.sprites = spritesOn(state.level, state.selection.cells);
    return state;
}

Ghost inkGhost(const ToolContext& context, const CellSet& shape, Inking inking)
{
    Ghost ghost{.cells = withMirrors(context, shape).clipped(context.state.level.grid.area())};
    if (inking == Inking::Paint)
        ghost.tile = context.ink.tiles.front();
    return ghost;
}

Ghost brushGhost(const ToolContext& context, const Pointer& pointer)
{
    return inkGhost(context, CellSet(pointer.cell()).thickened(context.options.brushSize), Inking::Paint);
}

Gesture shapeGesture(const QString& name, const ToolContext& context, const Pointer& press,
                     std::function<CellSet(Cell, Cell, const Pointer&)> shape)
{
    return {.name = press.erases() ? Tool::tr("Erase") : name,
            .follow =
                [context, from = press.cell(), shape = std::move(shape)](const Pointer& pointer) {
                    const CellSet cells = shape(from, pointer.cell(), pointer).thickened(context.options.brushSize);
                    return inked(context.state, context, cells, inkingOf(pointer));
                },
            .spansBox = true};
}

Area draggedBox(Cell from, Cell to, const Pointer& pointer)
{
    if (pointer.holds(Qt::ShiftModifier)) {
        const int side = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
        to = from + Cell{to.x < from.x ? -side : side, to.y < from.y ? -side : side};
    }
    return Area::between(from, to);
}

CellSet withinSelection(const ToolContext& context, const CellSet& region, Cell clicked)
{
    const CellSet& selected = context.state.selection.cells;
    return selected.contains(clicked) ? region.without(region.without(selected)) : region;
}

} // namespace raywright
