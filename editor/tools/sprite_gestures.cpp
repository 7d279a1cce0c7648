#include "editor/tools/sprite_gestures.h"

#include "editor/document/selection_edits.h"
#include "editor/tools/markers.h"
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
    return {.name = Tool::tr("Place Sprite"), .follow = [start, context, type](const Pointer& pointer) {
                EditState draft = start;
                const Sprite sprite{.type = type, .position = snapped(pointer.at, context.options.snap, pointer)};
                for (const Sprite& placed : withMirroredSprites(context, sprite)) {
                    if (std::ssize(*draft.level.sprites) < kMaxSprites)
                        draft.level.sprites.edit().push_back(placed);
                }
                return draft;
            }};
}

std::vector<Sprite> withMirroredSprites(const ToolContext& context, const Sprite& sprite)
{
    std::vector<Sprite> sprites{sprite};
    const auto addMirrors = [&](const Isometry& mirror) {
        for (Sprite image : std::vector(sprites)) {
            if (const Vec2 place = mirror(image.position); std::exchange(image.position, place) == place)
                continue;
            image.angle = mirror.turned(image.angle);
            image.unaimedAngle = {mirror.turned(*image.unaimedAngle)};
            image.identity = newIdentity();
            sprites.push_back(image);
        }
    };
    const Size size = context.state.level.grid.size();
    if (context.options.mirrorX)
        addMirrors({.east = {-1, 0}, .shift = {size.width, 0}});
    if (context.options.mirrorY)
        addMirrors({.south = {0, -1}, .shift = {0, size.height}});
    return sprites;
}

Gesture deleteSprites(const ToolContext& context)
{
    return {.name = Tool::tr("Delete Sprites"),
            .follow = [context, draft = context.state](const Pointer& pointer) mutable {
                const auto sprite = spriteUnder(draft.level, pointer);
                if (!sprite)
                    return draft;
                const std::vector<Sprite> images = withMirroredSprites(context, (*draft.level.sprites)[*sprite]);
                draft.level = withoutSprites(draft.level, std::array{*sprite});
                for (const Sprite& image : std::span(images).subspan(1)) {
                    std::erase_if(draft.level.sprites.edit(), [&](const Sprite& other) {
                        return other.type == image.type && other.position == image.position;
                    });
                }
                draft.selection = {};
                return draft;
            }};
}

Vec2 handleOf(const Sprite& sprite, double pixel)
{
    return sprite.position + directionOf(sprite.angle) * std::max(0.5 + 4 * pixel, 14 * pixel);
}

std::optional<int> handleUnder(const EditState& state, const Pointer& pointer)
{
    if (!state.selection.cells.isEmpty() || pointer.pixel * kLeastCellPixelsForHandles > 1)
        return std::nullopt;
    // No handle reaches further, and most of a large selection is spared the sines.
    const Area near = Area::between(pointer.cell(), pointer.cell()).grown(3);
    const auto found = std::ranges::find_if(state.selection.sprites, [&](int index) {
        const Sprite& sprite = (*state.level.sprites)[index];
        return near.contains(cellAt(sprite.position))
               && length(pointer.at - handleOf(sprite, pointer.pixel)) <= 6 * pointer.pixel;
    });
    return found == state.selection.sprites.end() ? std::nullopt : std::optional(*found);
}

Gesture turnSprites(const EditState& start, const Pointer& press, int grabbed)
{
    return {.name = Tool::tr("Turn Sprites"), .follow = [=](const Pointer& pointer) {
                const Sprite& sprite = (*start.level.sprites)[grabbed];
                const Pose pose =
                    draggedMarker({sprite.position, sprite.angle}, MarkerPart::Handle, press, pointer, Snap::Off);
                EditState draft = start;
                draft.selection.floating.reset();
                for (const int index : pointer.at == press.at ? std::vector<int>() : start.selection.sprites)
                    draft.level.sprites.edit()[index].angle = pose.angle;
                return draft;
            }};
}

} // namespace raywright
