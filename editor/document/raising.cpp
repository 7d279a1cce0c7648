#include "editor/document/raising.h"

#include "editor/document/wall_heights.h"
#include "engine/level/limits.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "engine/level/storeys.h"

#include <algorithm>
#include <map>
#include <vector>

namespace raywright {
namespace {

constexpr std::array kSides{Face::North, Face::South, Face::East, Face::West};
/// A wall stays this far above its floor, and a ceiling too, so that each can be pointed at again.
constexpr double kThinnest = 1.0 / 32;
constexpr double kHair = 1e-6;
/// In cells: how far from a wall the ceiling rises with it.
constexpr int kRoomReach = 32;

CellSet commonCells(const CellSet& some, const CellSet& others)
{
    return some.without(some.without(others));
}

CellSet wallsAmong(const Level& level, const CellSet& cells)
{
    return commonCells(cells, cellsMatching(level.grid, maskOfTiles(level, &Tile::isWallOrDoor), cells.bounds()));
}

CellSet stacksAmong(const Level& level, const CellSet& cells)
{
    CellSet stacks;
    for (const Layer* storey : storeysOf(level)) {
        TileMask isFilled(storey->values->size(), 1);
        isFilled[kVoid] = 0;
        stacks = stacks.united(cellsMatching(storey->cells, isFilled, cells.bounds()));
    }
    return commonCells(cells, stacks);
}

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

/// Judged by the values of the layers, so it reads no cell.
bool fitsUnderEveryCeiling(const Level& level, double headroom)
{
    const auto heightsOf = [&](Plane plane, double usual) {
        std::vector heights{usual};
        if (const Layer* layer = findLayer(level, layerOfHeights(level, plane).name)) {
            for (const LayerValue& value : std::span(*layer->values).subspan(1))
                heights.push_back(value.number().value_or(usual));
        }
        return heights;
    };
    return std::ranges::max(heightsOf(Plane::Floor, 0)) + headroom <= std::ranges::min(heightsOf(Plane::Ceiling, 1));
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

/// The floor nearby that is joined to the cell, under the same ceiling.
CellSet roomUnderCeiling(const Level& level, Cell cell)
{
    const Area nearby = Area::between(cell, cell).grown(kRoomReach).intersected(level.grid.area());
    const auto isAlike = [&](const Tile& tile) {
        return tile.kind == TileKind::Floor && tile.ceiling.isSet() == level.tileAt(cell).ceiling.isSet();
    };
    CellSet cells = cellsMatching(level.grid, maskOfTiles(level, isAlike), nearby);
    for (const LayerName& layer : {layerOfPlane(level, Plane::Ceiling), layerOfHeights(level, Plane::Ceiling)})
        cells = commonCells(cells, sameValueCells(level, layer, cell, nearby));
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
    const auto topAt = [&](Cell cell) {
        return std::max(relief.wallTopAt(cell) + by, relief.floorAt(cell) + kThinnest);
    };
    const auto isCapped = [&](Cell cell) {
        return state.level.tileAt(cell).kind == TileKind::Door && !relief.isOpenToSky(cell)
               && topAt(cell) > relief.ceilingAt(cell);
    };
    if (!mayMoveCeilings(state)) {
        return withWallTops(state.level, game, cells,
                            [&](Cell cell) { return isCapped(cell) ? relief.ceilingAt(cell) : topAt(cell); });
    }
    Level level = withHeights(withCeilingAboveWall(relief, target, by), Plane::Ceiling, cells,
                              [&](Cell cell) { return isCapped(cell) ? std::optional(topAt(cell)) : std::nullopt; });
    return withWallTops(std::move(level), game, cells, topAt);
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
    // By the top block: its storey and its tile.
    std::map<std::pair<int, TileIndex>, std::vector<CellSet::Run>> stacks;
    forEachCell(cells, [&](Cell cell) {
        if (const int top = topStoreyAt(relief, cell); top > 0)
            stacks[{top, relief.storeyAt(top, cell)}].push_back({cell.y, cell.x, cell.x + 1});
    });
    Level level = relief.level();
    for (const auto& [block, runs] : stacks) {
        const auto [top, tile] = block;
        const CellSet alike(runs);
        for (int storey = top + 1; storey <= std::min(top + by, kMaxStoreys); ++storey)
            level = withStoreyPainted(std::move(level), storey, alike, std::array{tile});
        for (int storey = top; storey > std::max(top + by, 0); --storey)
            level = withStoreyPainted(std::move(level), storey, alike, {});
    }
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

CellSet cellsRaisedWith(const EditState& state, const Target& target)
{
    const CellSet& selected = state.selection.cells;
    if (target.kind == Target::Kind::Sprite)
        return {};
    if (!selected.contains(target.cell))
        return CellSet(target.cell);
    if (target.kind != Target::Kind::Wall)
        return selected;
    return target.storey > 0 ? stacksAmong(state.level, selected) : wallsAmong(state.level, selected);
}

EditState withTargetRaised(EditState state, const Game& game, const Target& target, double by)
{
    if (by == 0)
        return state;
    const Relief relief(state.level, game);
    const CellSet cells = cellsRaisedWith(state, target);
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
    if (mayMoveCeilings(state) && !fitsUnderEveryCeiling(level, game.movement.headroom))
        level = withHeadroom(level, before, game, cells);
    if (!state.layers.locked.contains({})) {
        level = withWallTops(
            std::move(level), game, wallsAmong(state.level, cells), [&](Cell cell) -> std::optional<double> {
                // One that reaches up to a ceiling goes on doing so.
                if (before.isBlock(cell) || (!before.isOpenToSky(cell) && !state.level.tileAt(cell).height))
                    return std::nullopt;
                return before.wallTopAt(cell) + heightAt(cell) - before.floorAt(cell);
            });
    }
    return withTidyLevel(state, std::move(level));
}

} // namespace raywright
