#include "editor/tools/inking.h"

#include "engine/level/painting.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"

namespace raywright {

CellSet withMirrors(const ToolContext& context, const CellSet& shape)
{
    const Size size = context.state.level.grid.size();
    CellSet cells = shape;
    if (context.options.mirrorX)
        cells = cells.united(mirroredCells(cells, size, Axis::X));
    if (context.options.mirrorY)
        cells = cells.united(mirroredCells(cells, size, Axis::Y));
    return cells;
}

EditState inked(EditState state, const ToolContext& context, const CellSet& shape, Inking inking)
{
    const CellSet cells = withMirrors(context, shape).clipped(state.level.grid.area());
    if (cells.isEmpty())
        return state;
    const std::size_t sprites = state.level.sprites->size();
    if (!context.layer().isWalls()) {
        const auto values = inking == Inking::Erase ? std::vector<LayerValue>() : context.valuesFor(context.layer());
        state.level = withLayerPainted(std::move(state.level), context.layer(), cells, values, context.seed);
    } else {
        Level changed = inking == Inking::Erase ? erased(state.level, cells)
                                                : painted(state.level, cells, context.ink.tiles, context.seed);
        state.level = withoutStaleCells(withDoorwaysCovered(std::move(changed), state.level, cells), state.level);
    }
    state.selection.floating.reset();
    if (state.level.sprites->size() != sprites)
        state.selection.sprites = spritesOn(state.level, state.selection.cells);
    return state;
}

Ghost inkGhost(const ToolContext& context, const CellSet& shape, Inking inking)
{
    Ghost ghost{.cells = withMirrors(context, shape).clipped(context.state.level.grid.area())};
    if (inking == Inking::Paint && context.layer().isWalls())
        ghost.tile = context.ink.tiles.front();
    else if (inking == Inking::Paint)
        ghost.value = context.valuesFor(context.layer()).front();
    return ghost;
}

Ghost brushGhost(const ToolContext& context, const Pointer& pointer)
{
    return inkGhost(context, CellSet(pointer.cell()).thickened(context.options.brushSize), Inking::Paint);
}

Gesture shapeGesture(const QString& name, const ToolContext& context, const Pointer& press,
                     std::function<CellSet(Cell, Cell, const Pointer&)> shape)
{
    return {.name = press.erases() ? Tool::tr("Erase") : name,
            .follow =
                [context, from = press.cell(), shape = std::move(shape)](const Pointer& pointer) {
                    const CellSet cells = shape(from, pointer.cell(), pointer).thickened(context.options.brushSize);
                    return inked(context.state, context, cells, inkingOf(pointer));
                },
            .spansBox = true};
}

Area draggedBox(Cell from, Cell to, const Pointer& pointer)
{
    if (pointer.holds(Qt::ShiftModifier)) {
        const int side = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
        to = from + Cell{to.x < from.x ? -side : side, to.y < from.y ? -side : side};
    }
    return Area::between(from, to);
}

CellSet withinSelection(const ToolContext& context, const CellSet& region, Cell clicked)
{
    const CellSet& selected = context.state.selection.cells;
    return selected.contains(clicked) ? region.without(region.without(selected)) : region;
}

CellSet cellsLike(const EditState& state, Cell cell, Reach reach, Area area)
{
    const Level& level = state.level;
    if (!level.grid.contains(cell))
        return {};
    if (state.layers.active.isWalls()) {
        if (reach == Reach::Joined && area == level.grid.area())
            return floodCells(level, cell);
        const CellSet same = cellsMatching(level.grid, maskOfTile(level, level.grid.at(cell)), area);
        return reach == Reach::Joined ? connectedPart(same, cell) : same;
    }
    // Most rooms are small, so look near the cell before reading the whole of a large level.
    if (const Area near = Area::between(cell, cell).grown(Grid::kChunkSide);
        reach == Reach::Joined && near.intersected(area) != area) {
        if (CellSet part = cellsLike(state, cell, reach, near.intersected(area)); part.clipped(near.grown(-1)) == part)
            return part;
    }
    CellSet same = sameValueCells(level, state.layers.active, cell, area);
    if (reach == Reach::Everywhere)
        return same;
    // Where nothing is painted, the tiles' own floors show, and part the regions as they do to the eye.
    const Layer* layer = findLayer(level, state.layers.active.name);
    const auto plane = layer && layer->surfaceAt(cell).isSet() ? std::nullopt : state.layers.active.plane();
    const auto surface = plane == Plane::Floor ? &Tile::floor : &Tile::ceiling;
    const auto isUnlike = [&, &own = level.tileAt(cell)](const Tile& tile) {
        return tile.kind != own.kind || (plane && tile.*surface != own.*surface);
    };
    CellSet room = connectedPart(same.without(cellsMatching(level.grid, maskOfTiles(level, isUnlike), area)), cell);
    if (!state.layers.active.plane() || level.tileAt(cell).kind != TileKind::Floor)
        return room;
    const CellSet doors = cellsMatching(level.grid, maskOfKind(level, TileKind::Door), room.bounds().grown(1));
    std::vector<CellSet::Run> own;
    forEachCell(doors, [&](Cell door) {
        const auto leadsIn = [&](Face side) { return room.contains(neighbourOf(door, side)); };
        if (same.contains(door)
            && std::ranges::any_of(std::array{Face::North, Face::South, Face::East, Face::West}, leadsIn))
            own.push_back({door.y, door.x, door.x + 1});
    });
    return room.united(CellSet(std::move(own)));
}

} // namespace raywright
