#include "editor/tools/sprite_gestures.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

/// One change at the press: a drag would go on through whatever the change uncovers.
Gesture oneClick(const QString& name, const EditState& start, Level level)
{
    return {.name = name,
            .follow = [draft = EditState{.level = std::move(level), .drift = start.drift}](const Pointer&) {
                return draft;
            }};
}

/// The chosen tiles that suit a wall, or else those that suit a floor.
std::vector<TileIndex> tilesFor(const ToolContext& context, Target::Kind kind)
{
    std::vector<TileIndex> tiles = context.ink.tiles;
    std::erase_if(tiles, [&](TileIndex index) {
        const Tile& tile = context.state.level.tile(index);
        return kind == Target::Kind::Wall ? !tile.isWallOrDoor() : tile.kind != TileKind::Floor;
    });
    return tiles;
}

Gesture beginFacePainting(const ToolContext& context, const Pointer& /*press*/)
{
    return {.name = Tool::tr("Paint"), .follow = [context, draft = context.state](const Pointer& pointer) mutable {
                if (pointer.target && pointer.target->kind != Target::Kind::Sprite) {
                    draft.level = painted(draft.level, CellSet(pointer.target->cell),
                                          tilesFor(context, pointer.target->kind), context.seed);
                    draft.selection.floating.reset();
                }
                return draft;
            }};
}

Gesture beginBuilding(const ToolContext& context, const Pointer& press)
{
    if (!press.target || press.target->kind == Target::Kind::Sprite)
        return {};
    const Target& target = *press.target;
    const Cell cell =
        target.kind == Target::Kind::Wall && target.face ? neighbourOf(target.cell, *target.face) : target.cell;
    Level level = context.state.level;
    std::vector<TileIndex> tiles = tilesFor(context, Target::Kind::Wall);
    if (tiles.empty())
        tiles = {context.ink.wall != kVoid ? context.ink.wall : ensureTileOfKind(level, TileKind::Wall)};
    return oneClick(Tool::tr("Build Wall"), context.state, painted(level, CellSet(cell), tiles, context.seed));
}

Gesture beginRemoving(const ToolContext& context, const Pointer& press)
{
    const Level& level = context.state.level;
    if (const auto sprite = spriteUnder(level, press))
        return oneClick(Tool::tr("Delete Sprites"), context.state, withoutSprites(level, std::array{*sprite}));
    if (!press.target || press.target->kind != Target::Kind::Wall)
        return {};
    return oneClick(Tool::tr("Remove Wall"), context.state, erased(level, CellSet(press.target->cell)));
}

} // namespace

Tool lookTool()
{
    return {.id = "look",
            .icon = "camera",
            .title = Tool::tr("Look"),
            .hint = Tool::tr(
                "Drag to look, WASD to walk, Q and E for eye height, Space opens a door, Home returns to the player.")};
}

Tool paintFaceTool()
{
    return {.id = "paint-wall",
            .icon = "brush",
            .title = Tool::tr("Paint in the Preview"),
            .hint = Tool::tr(
                "Click or drag to paint walls, or floors with a floor tile. Alt+click picks, right-drag looks."),
            .uses = Tool::Uses::Tiles,
            .begin = beginFacePainting};
}

Tool buildWallTool()
{
    return {.id = "build-wall",
            .title = Tool::tr("Build Wall in the Preview"),
            .hint = Tool::tr("Click a face or the floor to build a wall there. Alt+click picks, right-drag looks."),
            .uses = Tool::Uses::Tiles,
            .begin = beginBuilding};
}

Tool removeWallTool()
{
    return {.id = "remove-wall",
            .title = Tool::tr("Remove in the Preview"),
            .hint = Tool::tr("Click a wall or a sprite to remove it. Right-drag looks."),
            .begin = beginRemoving};
}

Tool floorSpriteTool()
{
    return {.id = "floor-sprite",
            .icon = "sprite",
            .title = Tool::tr("Place Sprite in the Preview"),
            .hint =
                Tool::tr("Click the floor to place a sprite, or drag one. Ctrl toggles snapping, right-drag looks."),
            .uses = Tool::Uses::SpriteType,
            .options = Tool::Snapping,
            .begin = [](const ToolContext& context, const Pointer& press) {
                const bool isOnFloor =
                    press.target
                    && (press.target->kind == Target::Kind::Floor || press.target->kind == Target::Kind::Sprite);
                return isOnFloor ? placeOrDragSprite(context, press) : Gesture{};
            }};
}

} // namespace raywright
