#include "editor/document/selection_edits.h"
#include "editor/tools/inking.h"
#include "editor/tools/tool.h"
#include "engine/level/regions.h"

namespace raywright {
namespace {

/// Shift at the press adds to the selection, and Ctrl subtracts.
EditState withCellsSelected(EditState state, const CellSet& cells, const Pointer& press)
{
    const CellSet& before = state.selection.cells;
    if (press.holds(Qt::ShiftModifier))
        state.selection = selectionOf(state, before.united(cells));
    else if (press.holds(Qt::ControlModifier))
        state.selection = selectionOf(state, before.without(cells));
    else
        state.selection = selectionOf(state, cells);
    return state;
}

Gesture moveSelection(const EditState& start, Cell from)
{
    return {.name = Tool::tr("Move Selection"),
            .follow = [start, from, base = EditState(start), baseCell = from](const Pointer& pointer) mutable {
                if (pointer.cell() == from)
                    return start;
                EditState moved = withSelectionMoved(base, pointer.cell() - baseCell);
                // Later steps start from this one, so that the selection is lifted only once.
                if (!moved.selection.isEmpty()) {
                    base = moved;
                    baseCell = pointer.cell();
                }
                return moved;
            }};
}

/// What every selecting tool does before its own job: a drag from inside moves.
std::optional<Gesture> commonSelecting(const ToolContext& context, const Pointer& press)
{
    if (!press.holds(Qt::ShiftModifier) && !press.holds(Qt::ControlModifier)
        && context.state.selection.cells.contains(press.cell()))
        return moveSelection(context.state, press.cell());
    return std::nullopt;
}

Gesture beginBoxSelection(const ToolContext& context, const Pointer& press)
{
    return commonSelecting(context, press)
        .value_or(Gesture{.follow =
                              [start = context.state, press](const Pointer& pointer) {
                                  return withCellsSelected(start, CellSet(Area::between(press.cell(), pointer.cell())),
                                                           press);
                              },
                          .spansBox = true});
}

template <Reach reach>
Gesture beginRegionSelection(const ToolContext& context, const Pointer& press)
{
    if (auto common = commonSelecting(context, press))
        return *common;
    const CellSet region = cellsLike(context.state, press.cell(), reach, context.state.level.grid.area());
    return {.follow = [draft = withCellsSelected(context.state, region, press)](const Pointer&) { return draft; }};
}

} // namespace

Tool selectTool()
{
    return {.id = "select",
            .title = Tool::tr("Select"),
            .shortcut = "R",
            .hint = Tool::tr(
                "Drag to select; Shift adds, Ctrl subtracts. Drag the selection to move it, X and Y flip, Z turns."),
            .uses = Tool::Uses::Selection,
            .begin = beginBoxSelection,
            .erasesWithRightButton = false};
}

Tool wandTool()
{
    return {.id = "wand",
            .title = Tool::tr("Wand"),
            .shortcut = "W",
            .hint = Tool::tr("Click to select the joined cells of one tile. Shift adds, Ctrl subtracts."),
            .uses = Tool::Uses::Selection,
            .begin = beginRegionSelection<Reach::Joined>,
            .erasesWithRightButton = false};
}

Tool sameTileTool()
{
    return {.id = "select-same",
            .title = Tool::tr("Select Same Tile"),
            .shortcut = "Shift+W",
            .hint = Tool::tr("Click to select every cell of one tile. Shift adds, Ctrl subtracts."),
            .uses = Tool::Uses::Selection,
            .begin = beginRegionSelection<Reach::Everywhere>,
            .erasesWithRightButton = false};
}

} // namespace raywright
