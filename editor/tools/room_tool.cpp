#include "editor/tools/inking.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"

namespace raywright {
namespace {

/// The chosen tiles of one kind, or else the last that was chosen.
std::vector<TileIndex> roomTiles(Level& level, const Ink& ink, TileKind kind)
{
    std::vector<TileIndex> tiles = ink.tiles;
    std::erase_if(tiles, [&](TileIndex tile) { return level.tile(tile).kind != kind; });
    const TileIndex last = kind == TileKind::Wall ? ink.wall : ink.floor;
    if (tiles.empty())
        tiles = {last != kVoid ? last : ensureTileOfKind(level, kind)};
    return tiles;
}

std::vector<Area> withMirroredAreas(const ToolContext& context, Area area)
{
    std::vector<Area> areas{area};
    const auto addMirrors = [&](Axis axis) {
        for (const Area& one : std::vector(areas))
            areas.push_back(mirroredCells(CellSet(one), context.state.level.grid.size(), axis).bounds());
    };
    if (context.options.mirrorX)
        addMirrors(Axis::X);
    if (context.options.mirrorY)
        addMirrors(Axis::Y);
    return areas;
}

EditState withRooms(const ToolContext& context, Area dragged)
{
    EditState state = context.state;
    if (dragged.width() < 3 || dragged.height() < 3)
        return state;
    state.selection = {};
    for (Area area : withMirroredAreas(context, dragged)) {
        const auto drifted = [&] { return Area::of(area.corner() + state.drift - context.state.drift, area.size()); };
        const Area wanted = drifted();
        state = grownToHold(state, wanted);
        Level& level = state.level;
        const RoomCells room = roomCells(level, drifted().intersected(level.grid.area()));
        const auto floors = roomTiles(level, context.ink, TileKind::Floor);
        const auto walls = roomTiles(level, context.ink, TileKind::Wall);
        level = painted(painted(level, room.floor, floors, context.seed), room.walls, walls, context.seed);

        for (const LayerName& layer : context.state.layers.listed) {
            const auto values = layer.plane() ? context.valuesFor(layer) : std::vector<LayerValue>();
            if (!values.empty())
                level = withLayerPainted(level, layer, room.floor, values, context.seed);
        }
    }
    return state;
}

/// With another layer in hand, walls are built only where there was little to paint on.
bool buildsWalls(const ToolContext& context, Area area)
{
    const Level& level = context.state.level;
    const auto isThere = [](const Tile& tile) { return tile.kind != TileKind::Void; };
    return context.layer().isWalls()
           || (context.layer().plane()
               && 2 * cellsMatching(level.grid, maskOfTiles(level, isThere), area).count() < area.cellCount());
}

Gesture beginRoom(const ToolContext& context, const Pointer& press)
{
    return {.name = press.erases() ? Tool::tr("Erase") : Tool::tr("Draw Room"),
            .follow =
                [context, from = press.cell()](const Pointer& pointer) {
                    const Area area = draggedBox(from, pointer.cell(), pointer);
                    return pointer.erases() || !buildsWalls(context, area)
                               ? inked(context.state, context, CellSet(area), inkingOf(pointer))
                               : withRooms(context, area);
                },
            .spansBox = true};
}

} // namespace

Tool roomTool()
{
    return {
        .id = "room",
        .title = Tool::tr("Room"),
        .shortcut = "O",
        .hint = Tool::tr(
            "Drag a room, past the level's edge if you like. Overlapping rooms merge; right-click opens a doorway."),
        .uses = Tool::Uses::Tiles,
        .options = Tool::Mirroring | Tool::RoomSurfaces,
        .begin = beginRoom,
        .ghost = [](const ToolContext& context, const Pointer& pointer) {
            if (!context.layer().isWalls())
                return inkGhost(context, CellSet(pointer.cell()), Inking::Paint);
            return Ghost{.cells = withMirrors(context, CellSet(pointer.cell())), .tile = context.ink.wall};
        }};
}

} // namespace raywright
