#include "editor/tools/sprite_gestures.h"

#include "editor/document/selection_edits.h"
#include "editor/tools/snapping.h"
#include "engine/level/limits.h"
#include "engine/level/new_level.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"

namespace raywright {

std::optional<int> spriteUnder(const Level& level, const Pointer& pointer)
{
    if (const auto& target = pointer.target) {
        const bool isSprite = target->kind == Target::Kind::Sprite && target->sprite < std::ssize(*level.sprites);
        return isSprite ? std::optional(target->sprite) : std::nullopt;
    }
    std::optional<int> nearest;
    double reach = std::max(0.4, 4 * pointer.pixel);
    for (int index = 0; index < std::ssize(*level.sprites); ++index) {
        const Vec2 away = (*level.sprites)[index].position - pointer.at;
        if (const double distance = std::max(std::abs(away.x), std::abs(away.y)); distance <= reach) {
            nearest = index;
            reach = distance;
        }
    }
    return nearest;
}

Gesture dragSprites(const ToolContext& context, const Pointer& press, int grabbed)
{
    EditState start = context.state;
    if (!std::ranges::binary_search(start.selection.sprites, grabbed))
        start.selection.sprites = {grabbed};
    start.selection = {.sprites = start.selection.sprites};
    const Vec2 home = (*start.level.sprites)[grabbed].position;
    return {
        .name = Tool::tr("Move Sprites"),
        .follow = [start, press, home, snap = context.options.snap, hasMoved = false](const Pointer& pointer) mutable {
            // A click that only selects must not snap the sprite somewhere else.
            hasMoved = hasMoved || length(pointer.at - press.at) > 3 * pointer.pixel;
            const Vec2 to = snapped(home + pointer.at - press.at, snap, pointer);
            return hasMoved ? withSpritesMoved(start, to - home) : start;
        }};
}

Gesture placeOrDragSprite(const ToolContext& context, const Pointer& press)
{
    const Level& level = context.state.level;
    if (const auto grabbed = spriteUnder(level, press))
        return dragSprites(context, press, *grabbed);
    if (!level.grid.contains(press.cell()) || std::ssize(*level.sprites) >= kMaxSprites)
        return {};

    EditState start = context.state;
    std::string type = context.ink.spriteType;
    if (type.empty())
        type = addSpriteType(start.level, builtinSpriteType("barrel"));
    start.selection = {.sprites = {int(level.sprites->size())}};
    start.level.sprites.edit().push_back({.type = type});
    return {.name = Tool::tr("Place Sprite"), .follow = [start, snap = context.options.snap](const Pointer& pointer) {
                return withSpritesMoved(start, snapped(pointer.at, snap, pointer));
            }};
}

Gesture deleteSprites(const ToolContext& context)
{
    return {.name = Tool::tr("Delete Sprites"), .follow = [draft = context.state](const Pointer& pointer) mutable {
                if (const auto sprite = spriteUnder(draft.level, pointer)) {
                    draft.level = withoutSprites(draft.level, std::array{*sprite});
                    draft.selection = {};
                }
                return draft;
            }};
}

} // namespace raywright
