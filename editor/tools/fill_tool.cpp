#include "editor/tools/inking.h"
#include "engine/level/regions.h"

namespace raywright {
namespace {

CellSet fillRegion(const ToolContext& context, const CellSet& sameTile, Cell clicked, Reach reach)
{
    const CellSet cells = withinSelection(context, sameTile, clicked);
    return reach == Reach::Joined ? connectedPart(cells, clicked) : cells;
}

template <Reach reach>
Gesture beginFill(const ToolContext& context, const Pointer& press)
{
    const Level& level = context.state.level;
    const Cell cell = press.cell();
    const CellSet region = cellsLike(context.state, cell, reach, level.grid.area());
    const CellSet cells = context.state.selection.cells.isEmpty() ? region : fillRegion(context, region, cell, reach);
    return {
        .name = reach == Reach::Joined ? Tool::tr("Fill") : Tool::tr("Replace Tile"),
        .follow = [draft = inked(context.state, context, cells, inkingOf(press))](const Pointer&) { return draft; }};
}

template <Reach reach>
Ghost fillGhost(const ToolContext& context, const Pointer& pointer)
{
    // Only near the pointer, so that hovering costs the same on any level.
    const Cell cell = pointer.cell();
    if (!context.state.level.grid.contains(cell))
        return {};
    const CellSet sameTile = cellsLike(context.state, cell, reach, Area::between(cell, cell).grown(Grid::kChunkSide));
    return inkGhost(context, fillRegion(context, sameTile, cell, reach), Inking::Paint);
}

} // namespace

Tool fillTool()
{
    return {
        .id = "fill",
        .title = Tool::tr("Fill"),
        .shortcut = "F",
        .hint = Tool::tr(
            "Click to fill the joined cells of one tile, or a room’s floor. In a selection, the fill stays inside it."),
        .uses = Tool::Uses::Tiles,
        .options = Tool::Mirroring,
        .begin = beginFill<Reach::Joined>,
        .ghost = fillGhost<Reach::Joined>};
}

Tool replaceTool()
{
    return {.id = "replace",
            .title = Tool::tr("Replace Tile"),
            .shortcut = "Shift+F",
            .hint = Tool::tr("Click a tile to replace it everywhere, or in the selection if you click inside that."),
            .uses = Tool::Uses::Tiles,
            .options = Tool::Mirroring,
            .begin = beginFill<Reach::Everywhere>,
            .ghost = fillGhost<Reach::Everywhere>};
}

} // namespace raywright
