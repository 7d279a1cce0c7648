#include "editor/document/raising.h"

#include "editor/document/wall_heights.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "engine/level/storeys.h"

#include <algorithm>

namespace raywright {
namespace {

constexpr std::array kSides{Face::North, Face::South, Face::East, Face::West};
/// A wall stays this far above its floor, and a ceiling too, so that each can be pointed at again.
constexpr double kThinnest = 1.0 / 32;
constexpr double kHair = 1e-6;

bool hasOwnFloor(const Relief& relief, Cell cell)
{
    return relief.level().tileAt(cell).kind != TileKind::Void && !relief.isBlock(cell);
}

bool mayMoveCeilings(const EditState& state)
{
    return !state.layers.locked.contains(layerOfHeights(state.level, Plane::Ceiling).name);
}

/// 0 where the cell has none.
int topStoreyAt(const Relief& relief, Cell cell)
{
    int storey = relief.storeyCount();
    while (storey > 0 && relief.storeyAt(storey, cell) == kVoid)
        --storey;
    return storey;
}

Level withHeadroom(const Level& level, const Relief& before, const Game& game, const CellSet& cells)
{
    const Relief relief(level, game);
    return withHeights(level, Plane::Ceiling, cells.thickened(3), [&](Cell cell) -> std::optional<double> {
        if (!hasOwnFloor(relief, cell) || relief.isOpenToSky(cell))
            return std::nullopt;
        // The player who takes a step is under the ceilings of both cells.
        double floor = relief.floorAt(cell);
        for (const Face side : kSides) {
            const Cell next = neighbourOf(cell, side);
            if ((cells.contains(cell) || cells.contains(next)) && level.tileAt(next).isWalkable()
                && relief.floorAt(next) <= relief.floorAt(cell) + game.movement.stepHeight + kHair)
                floor = std::max(floor, relief.floorAt(next));
        }
        // A place that was too low stays as low.
        const double needed = floor + std::min(game.movement.headroom, before.ceilingAt(cell) - before.floorAt(cell));
        if (needed <= relief.ceilingAt(cell) + kHair)
            return std::nullopt;
        return std::ceil(needed * 8 - kHair) / 8;
    });
}

/// The floor that is joined to the cell, under the same ceiling.
CellSet roomUnderCeiling(const Level& level, Cell cell)
{
    const Area all = level.grid.area();
    const auto isAlike = [&](const Tile& tile) {
        return tile.kind == TileKind::Floor && tile.ceiling.isSet() == level.tileAt(cell).ceiling.isSet();
    };
    CellSet cells = cellsMatching(level.grid, maskOfTiles(level, isAlike), all);
    for (const LayerName& layer : {layerOfPlane(level, Plane::Ceiling), layerOfHeights(level, Plane::Ceiling)})
        cells = cells.without(cells.without(sameValueCells(level, layer, cell, all)));
    return connectedPart(cells, cell);
}

/// Otherwise the wall would grow where nobody sees it.
Level withCeilingAboveWall(const Relief& relief, const Target& target, double by)
{
    Level level = relief.level();
    const double top = relief.wallTopAt(target.cell);
    for (const Face side : kSides) {
        const Cell next = neighbourOf(target.cell, side);
        const bool isSeenFromThere = target.face ? side == *target.face : !relief.isOpenToSky(target.cell);
        const double ceiling = relief.ceilingAt(next);
        const double past = top + by - std::max(top, ceiling);
        if (!isSeenFromThere || past <= 0 || level.tileAt(next).kind != TileKind::Floor || relief.isOpenToSky(next))
            continue;
        level = withHeights(std::move(level), Plane::Ceiling, roomUnderCeiling(relief.level(), next),
                            [&](Cell) { return ceiling + past; });
    }
    return level;
}

Level withWallsRaised(const EditState& state, const Game& game, const CellSet& cells, const Target& target, double by)
{
    const Relief relief(state.level, game);
    const Level level = mayMoveCeilings(state) ? withCeilingAboveWall(relief, target, by) : state.level;
    return withWallTops(level, game, cells, [&](Cell cell) {
        return std::max(relief.wallTopAt(cell) + by, relief.floorAt(cell) + kThinnest);
    });
}

Level withCeilingsRaised(const Relief& relief, const CellSet& cells, Cell pointed, double by)
{
    const Level& level = relief.level();
    return withHeights(level, Plane::Ceiling, cells, [&](Cell cell) -> std::optional<double> {
        // The ceiling over a wall follows those beside it.
        if (relief.isOpenToSky(cell) || (!level.tileAt(cell).isWalkable() && cell != pointed))
            return std::nullopt;
        return std::max(relief.ceilingAt(cell) + by, relief.floorAt(cell) + kThinnest);
    });
}

Level withStoreysRaised(const Relief& relief, const CellSet& cells, int by)
{
    Level level = relief.level();
    forEachCell(cells, [&](Cell cell) {
        const int top = topStoreyAt(relief, cell);
        if (top == 0)
            return;
        const std::array tile{relief.storeyAt(top, cell)};
        for (int storey = top + 1; storey <= std::min(top + by, kMaxStoreys); ++storey)
            level = withStoreyPainted(std::move(level), storey, CellSet(cell), tile);
        for (int storey = top; storey > std::max(top + by, 0); --storey)
            level = withStoreyPainted(std::move(level), storey, CellSet(cell), {});
    });
    return level;
}

Level withSpritesLifted(const EditState& state, int pointed, double by)
{
    Level level = state.level;
    const bool isSelected = std::ranges::binary_search(state.selection.sprites, pointed);
    for (const int index : isSelected ? state.selection.sprites : std::vector{pointed}) {
        Sprite& sprite = level.sprites.edit()[index];
        const SpriteType* type = findSpriteType(level, sprite.type);
        const double lift = tidied(std::clamp(bodyOf(sprite, type).lift + by, -kMaxHeight, kMaxHeight));
        sprite.lift = lift == bodyOf({}, type).lift ? std::nullopt : std::optional(lift);
    }
    return level;
}

EditState withTidyLevel(EditState state, Level level)
{
    for (const Plane plane : {Plane::Floor, Plane::Ceiling}) {
        const std::string layer = layerOfHeights(level, plane).name;
        level = withoutLeftovers(std::move(level), state.level, layer, state.layers.active.name);
    }
    state.level = std::move(level);
    state.selection.floating.reset();
    return state;
}

} // namespace

double heightOfTarget(const Relief& relief, const Target& target)
{
    if (target.kind == Target::Kind::Sprite) {
        const Sprite& sprite = (*relief.level().sprites)[target.sprite];
        return bodyOf(sprite, findSpriteType(relief.level(), sprite.type)).lift;
    }
    if (target.kind != Target::Kind::Wall)
        return target.kind == Target::Kind::Floor ? relief.floorAt(target.cell) : relief.ceilingAt(target.cell);
    return target.storey > 0 ? topStoreyAt(relief, target.cell) + 1 : relief.wallTopAt(target.cell);
}

std::optional<LayerName> layerRaisedBy(const Level& level, const Target& target)
{
    if (target.kind == Target::Kind::Sprite)
        return std::nullopt;
    if (target.kind != Target::Kind::Wall)
        return layerOfHeights(level, target.kind == Target::Kind::Floor ? Plane::Floor : Plane::Ceiling);
    const std::vector<const Layer*> storeys = storeysOf(level);
    const Layer* storey =
        target.storey > 0 && target.storey <= std::ssize(storeys) ? storeys[target.storey - 1] : nullptr;
    return storey ? LayerName{storey->name, storey->role} : LayerName();
}

EditState withTargetRaised(EditState state, const Game& game, const Target& target, double by)
{
    if (by == 0)
        return state;
    const Relief relief(state.level, game);
    const CellSet cells = state.selection.cells.contains(target.cell) ? state.selection.cells : CellSet(target.cell);
    switch (target.kind) {
    case Target::Kind::Floor:
        return withFloorsAt(state, game, cells, [&](Cell cell) { return relief.floorAt(cell) + by; });
    case Target::Kind::Ceiling:
        return withTidyLevel(state, withCeilingsRaised(relief, cells, target.cell, by));
    case Target::Kind::Sprite:
        return withTidyLevel(state, withSpritesLifted(state, target.sprite, by));
    case Target::Kind::Wall:
        break;
    }
    return withTidyLevel(state, target.storey > 0 ? withStoreysRaised(relief, cells, int(std::lround(by)))
                                                  : withWallsRaised(state, game, cells, target, by));
}

EditState withFloorsAt(EditState state, const Game& game, const CellSet& cells,
                       const std::function<double(Cell)>& heightAt)
{
    const Relief before(state.level, game);
    Level level = withHeights(state.level, Plane::Floor, cells, [&](Cell cell) {
        return hasOwnFloor(before, cell) ? std::optional(heightAt(cell)) : std::nullopt;
    });
    if (mayMoveCeilings(state))
        level = withHeadroom(level, before, game, cells);
    if (!state.layers.locked.contains({})) {
        level = withWallTops(std::move(level), game, cells, [&](Cell cell) -> std::optional<double> {
            // One that reaches up to a ceiling goes on doing so.
            if (before.isBlock(cell) || (!before.isOpenToSky(cell) && !state.level.tileAt(cell).height))
                return std::nullopt;
            return before.wallTopAt(cell) + heightAt(cell) - before.floorAt(cell);
        });
    }
    return withTidyLevel(state, std::move(level));
}

} // namespace raywright
