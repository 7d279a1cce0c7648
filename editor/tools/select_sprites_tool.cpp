#include "editor/tools/sprite_gestures.h"
#include "engine/level/painting.h"

#include <iterator>

namespace raywright {
namespace {

EditState withSpritesSelected(EditState state, const std::vector<int>& sprites, const Pointer& press)
{
    std::vector<int> result;
    if (press.holds(Qt::ShiftModifier))
        std::ranges::set_union(state.selection.sprites, sprites, std::back_inserter(result));
    else if (press.holds(Qt::ControlModifier))
        std::ranges::set_difference(state.selection.sprites, sprites, std::back_inserter(result));
    else
        result = sprites;
    state.selection = {.sprites = result};
    return state;
}

Gesture beginSpriteSelection(const ToolContext& context, const Pointer& press)
{
    const EditState& start = context.state;
    if (const auto grabbed = spriteUnder(start.level, press)) {
        if (!press.holds(Qt::ShiftModifier) && !press.holds(Qt::ControlModifier))
            return dragSprites(context, press, *grabbed);
        return {.follow = [draft = withSpritesSelected(start, {*grabbed}, press)](const Pointer&) { return draft; }};
    }
    return {.follow =
                [start, press](const Pointer& pointer) {
                    const CellSet box(Area::between(press.cell(), pointer.cell()));
                    return withSpritesSelected(
                        start, pointer.at == press.at ? std::vector<int>() : spritesOn(start.level, box), press);
                },
            .spansBox = true};
}

} // namespace

Tool selectSpritesTool()
{
    return {
        .id = "select-sprites",
        .title = Tool::tr("Select Sprites"),
        .shortcut = "S",
        .hint = Tool::tr(
            "Click or drag to select sprites; Shift adds, Ctrl subtracts. Drag them, or nudge with the arrow keys."),
        .uses = Tool::Uses::Selection,
        .options = Tool::Snapping,
        .begin = beginSpriteSelection,
        .erasesWithRightButton = false};
}

} // namespace raywright
