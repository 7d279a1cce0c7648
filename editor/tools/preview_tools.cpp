#include "editor/document/wall_heights.h"
#include "editor/tools/inking.h"
#include "editor/tools/sprite_gestures.h"
#include "engine/level/limits.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"
#include "engine/world/relief.h"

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
    if (context.layer().role == kStoreyRole) {
        tiles.clear();
        for (const LayerValue& value : context.valuesFor(context.layer()))
            tiles.push_back(tileOfStoreyValue(context.state.level, value.value));
    }
    std::erase_if(tiles, [&](TileIndex index) {
        const Tile& tile = context.state.level.tile(index);
        return kind == Target::Kind::Wall ? !tile.isWallOrDoor() : tile.kind != TileKind::Floor;
    });
    return tiles;
}

std::optional<Plane> planeOf(Target::Kind kind)
{
    return kind == Target::Kind::Floor     ? std::optional(Plane::Floor)
           : kind == Target::Kind::Ceiling ? std::optional(Plane::Ceiling)
                                           : std::nullopt;
}

/// The pictures of what is chosen in the palette, whichever layer that is for.
std::vector<Surface> surfacesInHand(const ToolContext& context, Target::Kind kind)
{
    std::vector<Surface> surfaces;
    for (const LayerValue& value : context.valuesFor(context.layer()))
        surfaces.push_back(value.surface);
    for (const TileIndex index : context.layer().isWalls() ? context.ink.tiles : std::vector<TileIndex>()) {
        const Tile& tile = context.state.level.tile(index);
        surfaces.push_back(tile.isWallOrDoor()             ? tile.surfaceOf(Face::South)
                           : kind == Target::Kind::Ceiling ? tile.ceiling.orElse(tile.floor)
                                                           : tile.floor);
    }
    return surfaces;
}

/// The layer's own values with those pictures, or new ones where it may take them.
std::vector<LayerValue> valuesShowing(const ToolContext& context, const LayerName& layer,
                                      const std::vector<Surface>& surfaces)
{
    const std::vector<LayerValue> offered = offeredValues(context.state.level, layer, false);
    std::vector<LayerValue> values;
    for (const Surface& surface : surfaces) {
        const auto own = std::ranges::find(offered, surface, &LayerValue::surface);
        if (surface.isSet() && own != offered.end())
            values.push_back(*own);
        else if (!surface.isSet() || context.state.layers.mayAdd)
            values.push_back({.surface = surface});
    }
    return values;
}

/// A tall wall stays tall when it is painted, unless the new tile has a height of its own.
Level withTopKept(Level level, const Level& before, Cell cell, const LayerChoice& layers)
{
    const std::optional<double> top = before.tileAt(cell).height;
    if (!top || level.tileAt(cell).height || !layers.offers.heights || layers.locked.contains({}))
        return level;
    return withWallTops(std::move(level), gameOf(before), CellSet(cell), [&](Cell) { return top; });
}

/// Nothing where what is chosen cannot go there.
std::optional<Level> withTargetPainted(Level level, const ToolContext& context, const Target& target)
{
    const CellSet cell(target.cell);
    const LayerName& active = context.layer();
    const auto plane = planeOf(target.kind);
    if (target.storey > 0 && (active.isWalls() || active.role == kStoreyRole)) {
        const std::vector<TileIndex> walls = tilesFor(context, target.kind);
        return walls.empty()
                   ? std::nullopt
                   : std::optional(withStoreyPainted(std::move(level), target.storey, cell, walls, context.seed));
    }
    if (!active.isWalls() && (!active.plane() || active.plane() == plane))
        return withLayerPainted(std::move(level), active, cell, context.valuesFor(active), context.seed);

    const auto layer = plane ? context.state.layers.listedPlane(*plane) : std::nullopt;
    if (const auto tiles = tilesFor(context, target.kind);
        active.isWalls() && !tiles.empty() && !(layer && plane == Plane::Ceiling)) {
        // The layer would cover the tile's floor.
        level = layer ? withLayerPainted(std::move(level), *layer, cell, {}) : level;
        return withTopKept(painted(level, cell, tiles, context.seed), level, target.cell, context.state.layers);
    }
    const auto values =
        layer ? valuesShowing(context, *layer, surfacesInHand(context, target.kind)) : std::vector<LayerValue>();
    if (values.empty())
        return std::nullopt;
    return withLayerPainted(std::move(level), *layer, cell, values, context.seed);
}

QString whyNotPainted(const ToolContext& context, const Target& target)
{
    const auto plane = planeOf(target.kind);
    if (!plane)
        return context.layer().isWalls() ? Tool::tr("Choose a wall in the palette to paint a wall.")
                                         : Tool::tr("Click Walls under the map to paint a wall.");
    if (context.state.layers.listedPlane(*plane))
        return Tool::tr(
            "Your game has no such picture there. Click that layer under the map, and choose from its palette.");
    return Tool::tr("This map has no layer for that. The Level tab sets one floor and one ceiling for all of it.");
}

/// A drag keeps to walls, floors or ceilings: whichever it began on.
Gesture beginFacePainting(const ToolContext& context, const Pointer& press)
{
    if (!press.target || press.target->kind == Target::Kind::Sprite)
        return {};
    if (!withTargetPainted(context.state.level, context, *press.target))
        return {.refusal = whyNotPainted(context, *press.target)};
    return {.name = Tool::tr("Paint"),
            .follow = [context, kind = press.target->kind, draft = context.state](const Pointer& pointer) mutable {
                if (pointer.target && pointer.target->kind == kind) {
                    draft.level = withTargetPainted(draft.level, context, *pointer.target).value_or(draft.level);
                    draft.selection.floating.reset();
                }
                return draft;
            }};
}

/// Where a block goes that is built against the spot: 0 for the level's own grid.
int storeyBuiltAt(const Relief& relief, const Pointer& press, const Target& target, Cell cell)
{
    if (target.kind != Target::Kind::Wall)
        return 0;
    if (target.face)
        return target.storey > 0 || press.height >= relief.floorAt(cell) + 1 ? int(press.height) : 0;
    // On a top or under a storey.
    return int(press.height + 1e-6) - int(target.storey > 0 && press.height < target.storey + 0.5);
}

/// A wall on a raised floor is as tall as it would be on the ground, as far as the ceiling lets it.
Level withWallOnItsFloor(const Level& level, const Game& game, Cell cell)
{
    const Relief relief(level, game);
    if (relief.floorAt(cell) <= 0 || (!relief.isOpenToSky(cell) && !level.tileAt(cell).height))
        return level;
    return withWallTops(level, game, CellSet(cell),
                        [&](Cell) { return level.tileAt(cell).height.value_or(1) + relief.floorAt(cell); });
}

Gesture beginBuilding(const ToolContext& context, const Pointer& press)
{
    if (!press.target || press.target->kind == Target::Kind::Sprite)
        return {};
    const Target& target = *press.target;
    const Cell cell = target.face ? neighbourOf(target.cell, *target.face) : target.cell;
    Level level = context.state.level;
    std::vector<TileIndex> tiles = tilesFor(context, Target::Kind::Wall);
    if (tiles.empty())
        tiles = {context.ink.wall != kVoid ? context.ink.wall : ensureTileOfKind(level, TileKind::Wall)};
    const LayerChoice& layers = context.state.layers;
    const Game game = gameOf(level);
    const int storey = layers.offers.storeys ? storeyBuiltAt({level, game}, press, target, cell) : 0;
    if (storey > kMaxStoreys)
        return {.refusal = Tool::tr("A level has at most %1 storeys. Raise the wall instead.").arg(kMaxStoreys)};
    if (storey > 0)
        return oneClick(Tool::tr("Build Wall"), context.state,
                        withStoreyPainted(level, storey, CellSet(cell), tiles, context.seed));
    level = painted(level, CellSet(cell), tiles, context.seed);
    const bool mayRaise = layers.offers.heights && !layers.locked.contains({});
    return oneClick(Tool::tr("Build Wall"), context.state, mayRaise ? withWallOnItsFloor(level, game, cell) : level);
}

Gesture beginRemoving(const ToolContext& context, const Pointer& press)
{
    const Level& level = context.state.level;
    if (const auto sprite = spriteUnder(level, press))
        return oneClick(Tool::tr("Delete Sprites"), context.state, withoutSprites(level, std::array{*sprite}));
    if (!press.target)
        return {};
    if (const auto plane = planeOf(press.target->kind))
        return oneClick(Tool::tr("Erase"), context.state,
                        withLayerPainted(level, layerOfPlane(level, *plane), CellSet(press.target->cell), {}));
    if (press.target->kind != Target::Kind::Wall)
        return {};
    if (const int storey = press.target->storey; storey > 0)
        return oneClick(Tool::tr("Remove Wall"), context.state,
                        withStoreyPainted(level, storey, CellSet(press.target->cell), {}));
    return oneClick(
        Tool::tr("Remove Wall"), context.state,
        withDoorwaysCovered(erased(level, CellSet(press.target->cell)), level, CellSet(press.target->cell)));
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
            .hint = Tool::tr("Click or drag to paint walls, floors or ceilings. Alt+click picks, right-drag looks."),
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
            .hint = Tool::tr("Click a wall, a sprite, or a painted floor or ceiling to remove it. Right-drag looks."),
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
                const bool isOnTop = press.target && press.target->kind != Target::Kind::Ceiling && !press.target->face;
                return isOnTop ? placeOrDragSprite(context, press) : Gesture{};
            }};
}

} // namespace raywright
