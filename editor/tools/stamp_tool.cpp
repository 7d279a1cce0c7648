#include "editor/document/selection_edits.h"
#include "editor/tools/tool.h"

namespace raywright {
namespace {

Cell stampCorner(const Clip& stamp, const Pointer& pointer)
{
    return pointer.cell() - Cell{stamp.level.grid.width() / 2, stamp.level.grid.height() / 2};
}

Ghost stampGhost(const ToolContext& context, const Pointer& pointer)
{
    if (!context.stamp || !suitsLayerInHand(context.state, *context.stamp))
        return {};
    const Cell corner = stampCorner(*context.stamp, pointer);
    return {.cells = context.stamp->outline.moved(corner),
            .stamp = {{clipInHand(context.state, *context.stamp), corner}}};
}

Gesture beginStamping(const ToolContext& context, const Pointer& /*press*/)
{
    if (!context.stamp)
        return {};
    if (!suitsLayerInHand(context.state, *context.stamp))
        return {.refusal = Tool::tr(
                    "This stamp has nothing for the layer in hand. Click Walls under the map to put all of it down.")};
    return {.name = Tool::tr("Stamp"),
            .follow = [start = context.state, stamp = *context.stamp](const Pointer& pointer) {
                EditState draft = withClipPasted(start, stamp, stampCorner(stamp, pointer));
                draft.selection = {};
                return draft;
            }};
}

} // namespace

Tool stampTool()
{
    return {.id = "stamp",
            .title = Tool::tr("Stamp"),
            .shortcut = "M",
            .hint = Tool::tr("Click to put down the stamp chosen in the palette. X and Y flip it, Z turns it."),
            .uses = Tool::Uses::Stamp,
            .begin = beginStamping,
            .ghost = stampGhost,
            .erasesWithRightButton = false};
}

} // namespace raywright
