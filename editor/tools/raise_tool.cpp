#include "editor/tools/raise_tool.h"

#include "editor/document/raising.h"
#include "editor/document/wall_heights.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"

#include <algorithm>

namespace raywright {
namespace {

/// How far the pointer goes up the map for one cell of height.
constexpr double kPixelsPerHeight = 80;

/// The target lands on a whole number of steps, and the rest of the selection moves as far.
double snappedRise(double height, double rise, double step)
{
    return std::abs(rise) < step / 2 ? 0 : std::round((height + rise) / step) * step - height;
}

QString noteOnRaisedRoom(const Level& level, const Target& target, bool offersSky)
{
    if (level.tileAt(target.cell).kind == TileKind::Door)
        return Tool::tr("The ceiling rose with it.");
    QString note = Tool::tr("The room’s ceiling rose with it.");
    if (!offersSky)
        return note;
    return note + ' '
           + (level.sky.isSet() ? Tool::tr("For a tower, first paint Sky on the ceilings beside it.")
                                : Tool::tr("For a tower, first give the level a sky."));
}

QString raisingReport(const EditState& before, const Relief& relief, const Target& target)
{
    const QString height = heightText(heightOfTarget(relief, target));
    const QString ceilings = noteOnCeilings(before.level, relief.level());
    switch (target.kind) {
    case Target::Kind::Floor:
        return Tool::tr("Floor: %1").arg(height) + ceilings;
    case Target::Kind::Ceiling:
        return Tool::tr("Ceiling: %1").arg(height);
    case Target::Kind::Sprite:
        return Tool::tr("Above the floor: %1").arg(height);
    case Target::Kind::Wall:
        break;
    }
    const QString wall = Tool::tr("Wall: %1").arg(height);
    if (!ceilings.isEmpty())
        return wall + '\n' + noteOnRaisedRoom(before.level, target, before.layers.offers.sky);
    const bool isCovered = target.storey == 0 && relief.storeyCount() > 0 && relief.storeyAt(1, target.cell) != kVoid;
    return isCovered ? wall + '\n' + Tool::tr("A storey stands on it. Point at that to build higher.") : wall;
}

} // namespace

QString whyNoHeights(const EditState& state, const std::optional<LayerName>& layer)
{
    if (!state.layers.offers.heights)
        return state.layers.mayAdd ? Tool::tr("This game draws no heights.") : Tool::tr("This file holds no heights.");
    if (!layer || !state.layers.locked.contains(layer->name))
        return {};
    return layer->isWalls() ? Tool::tr("The walls are locked.")
                            : Tool::tr("The layer “%1” is locked.").arg(QString::fromStdString(layer->name));
}

QString whyTooManyToRaise(const CellSet& cells)
{
    if (cells.count() <= kMostRaisedCells)
        return {};
    return Tool::tr("That is %L1 cells. At most %L2 can change their height at once.")
        .arg(cells.count())
        .arg(kMostRaisedCells);
}

QString noteOnCeilings(const Level& before, const Level& after)
{
    const Layer* old = layerOfRole(before, kHeightRoles[std::size_t(Plane::Ceiling)]);
    const Layer* now = layerOfRole(after, kHeightRoles[std::size_t(Plane::Ceiling)]);
    const bool isSame = old && now ? *old == *now : old == now;
    return isSame ? QString() : '\n' + Tool::tr("The ceiling rose too, so that the player fits.");
}

std::optional<Target> raisableAt(const EditState& state, const Pointer& pointer)
{
    if (pointer.target)
        return pointer.target;
    const Level& level = state.level;
    const Tile& tile = level.tileAt(pointer.cell());
    if (tile.kind == TileKind::Void)
        return std::nullopt;
    const LayerName& layer = state.layers.active;
    Target target{.kind = tile.isWallOrDoor() ? Target::Kind::Wall : Target::Kind::Floor, .cell = pointer.cell()};
    const auto plane = layer.plane() ? layer.plane() : planeOfHeights(layer.role);
    if (plane == Plane::Ceiling)
        target.kind = Target::Kind::Ceiling;
    else if (plane && (tile.kind == TileKind::Door || tile.shape != WallShape::Block))
        target.kind = Target::Kind::Floor;
    const std::vector<const Layer*> storeys = storeysOf(level);
    const auto storey = std::ranges::find(storeys, layer.name, &Layer::name);
    if (storey != storeys.end() && (*storey)->cells.at(target.cell) != kVoid)
        return Target{.kind = Target::Kind::Wall, .cell = target.cell, .storey = int(storey - storeys.begin()) + 1};
    return target;
}

double heightStepFor(const Target& target, Qt::KeyboardModifiers modifiers)
{
    if (target.storey > 0)
        return 1;
    return modifiers.testFlag(Qt::ShiftModifier) ? 1.0 / 32 : 1.0 / 8;
}

Gesture beginRaising(const ToolContext& context, const Pointer& press)
{
    const EditState& start = context.state;
    const auto target = raisableAt(start, press);
    if (!target)
        return {};
    if (const QString why = whyNoHeights(start, layerRaisedBy(start.level, *target)); !why.isEmpty())
        return {.refusal = why};
    if (const QString why = whyTooManyToRaise(cellsRaisedWith(start, *target)); !why.isEmpty())
        return {.refusal = why};
    const Game game = gameOf(start.level);
    const Relief relief(start.level, game);
    if (target->kind == Target::Kind::Ceiling && relief.isOpenToSky(target->cell))
        return {.refusal = Tool::tr("This cell is open to the sky, so it has no ceiling to raise.")};
    return {.name = Tool::tr("Change Height"),
            .follow =
                [start, game, press, target = *target, height = heightOfTarget(relief, *target), last = 0.0,
                 draft = start](const Pointer& pointer) mutable {
                    const double rise =
                        pointer.rise.value_or((press.at.y - pointer.at.y) / press.pixel / kPixelsPerHeight);
                    const double by = snappedRise(height, rise, heightStepFor(target, pointer.modifiers));
                    if (std::exchange(last, by) != by)
                        draft = withTargetRaised(start, game, target, by);
                    return draft;
                },
            .report =
                [before = start, game, target = *target](const Level& level, const Pointer&) {
                    return raisingReport(before, {level, game}, target);
                },
            .held = target};
}

Tool raiseTool()
{
    return {
        .id = "raise",
        .title = Tool::tr("Raise"),
        .shortcut = "H",
        .hint = Tool::tr(
            "Drag a floor, a wall or the selection up or down, or turn the wheel. Shift is finer, Ctrl+wheel zooms."),
        .uses = Tool::Uses::Height,
        .begin = beginRaising,
        .erasesWithRightButton = false};
}

Tool raiseFaceTool()
{
    return {.id = "raise-face",
            .icon = "raise",
            .title = Tool::tr("Raise in the Preview"),
            .hint = Tool::tr("Drag a floor, wall or ceiling up or down, or turn the wheel. Right-drag looks, and the "
                             "wheel then walks."),
            .uses = Tool::Uses::Height,
            .begin = beginRaising};
}

} // namespace raywright
