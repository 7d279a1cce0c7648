#include "editor/tools/snapping.h"
#include "editor/tools/sprite_gestures.h"

namespace raywright {

Tool spriteTool()
{
    return {.id = "sprite",
            .title = Tool::tr("Place Sprite"),
            .shortcut = "T",
            .hint = Tool::tr(
                "Click to place a sprite, drag one to move it, right-click to delete it. Ctrl toggles snapping."),
            .uses = Tool::Uses::SpriteType,
            .options = Tool::Snapping | Tool::Mirroring,
            .begin =
                [](const ToolContext& context, const Pointer& press) {
                    return press.erases() ? deleteSprites(context) : placeOrDragSprite(context, press);
                },
            .ghost =
                [](const ToolContext& context, const Pointer& pointer) {
                    const Level& level = context.state.level;
                    if (spriteUnder(level, pointer) || !level.grid.contains(pointer.cell()))
                        return Ghost{};
                    const Sprite sprite{.type = context.ink.spriteType,
                                        .position = snapped(pointer.at, context.options.snap, pointer)};
                    return Ghost{.sprites = withMirroredSprites(context, sprite)};
                }};
}

} // namespace raywright
