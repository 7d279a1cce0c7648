#include "editor/document/raising.h"
#include "editor/document/wall_heights.h"
#include "editor/tools/raise_tool.h"
#include "engine/level/number_layers.h"

#include <algorithm>
#include <utility>

namespace raywright {
namespace {

/// Even steps between two cells, which keep their heights.
struct Flight {
    Cell from;
    double start = 0;
    double rise = 0;
    bool runsAlongX = true;
    /// In cells, towards the east or the south.
    int length = 0;
    CellSet cells;

    double heightAt(Cell cell) const
    {
        const int along = runsAlongX ? cell.x - from.x : cell.y - from.y;
        return std::round((start + rise * along / length) * 1e4) / 1e4;
    }
};

Flight flightBetween(const Relief& relief, const CellSet& selected, Cell from, Cell to)
{
    const Area all = relief.level().grid.area();
    to = {std::clamp(to.x, 0, all.right - 1), std::clamp(to.y, 0, all.bottom - 1)};
    Flight flight{.from = from, .start = relief.groundAt(from), .rise = relief.groundAt(to) - relief.groundAt(from)};
    // Stairs may be wider than long: the box's other corners tell which side is the high one.
    const double lean = flight.rise * (relief.groundAt({to.x, from.y}) - relief.groundAt({from.x, to.y}));
    flight.runsAlongX = lean != 0 ? lean > 0 : std::abs(to.x - from.x) >= std::abs(to.y - from.y);
    flight.length = flight.runsAlongX ? to.x - from.x : to.y - from.y;
    const Area box = Area::between(from, to);
    const Area between = flight.runsAlongX ? Area{box.left + 1, 0, box.right - 1, all.bottom}
                                           : Area{0, box.top + 1, all.right, box.bottom - 1};
    flight.cells = CellSet(box).clipped(between);
    if (!flight.cells.isEmpty() && flight.cells.without(selected).isEmpty())
        flight.cells = selected.clipped(between);
    return flight;
}

QString flightReport(const Flight& flight, const Movement& movement)
{
    if (QString why = whyTooManyToRaise(flight.cells); !why.isEmpty())
        return why;
    const int steps = std::abs(flight.length);
    if (steps < 2)
        return Tool::tr("Drag to a higher or lower floor, two or more cells away.");
    if (flight.rise == 0)
        return Tool::tr("Both ends are at %1. For stairs, raise one first.").arg(heightText(flight.start));
    const double step = std::abs(flight.rise) / steps;
    QString text = Tool::tr("%1 steps of %2").arg(steps).arg(heightText(std::round(step * 1000) / 1000));
    if (step <= movement.stepHeight + 1e-9)
        return text;
    const QString warning = Tool::tr("Too high: the player climbs only %1.").arg(heightText(movement.stepHeight));
    if (movement.stepHeight <= 0)
        return text + '\n' + warning;
    const double needed = std::ceil(std::abs(flight.rise) / movement.stepHeight - 1e-9);
    return text + '\n' + warning + ' ' + Tool::tr("It needs %1 steps.").arg(needed);
}

EditState withFlight(const EditState& state, const Game& game, const Flight& flight)
{
    if (flight.cells.isEmpty() || flight.cells.count() > kMostRaisedCells)
        return state;
    return withFloorsAt(state, game, flight.cells, [&](Cell cell) { return flight.heightAt(cell); });
}

Cell rampEnd(const Pointer& pointer)
{
    return pointer.target ? pointer.target->cell : pointer.cell();
}

Gesture beginRamp(const ToolContext& context, const Pointer& press)
{
    const EditState& start = context.state;
    if (const QString why = whyNoHeights(start, layerOfHeights(start.level, Plane::Floor)); !why.isEmpty())
        return {.refusal = why};
    if (!start.level.grid.contains(rampEnd(press)))
        return {};
    const Game game = gameOf(start.level);
    const auto flightTo = [start, game, from = rampEnd(press)](const Pointer& pointer) {
        return flightBetween({start.level, game}, start.selection.cells, from, rampEnd(pointer));
    };
    return {.name = Tool::tr("Make Stairs"),
            .follow =
                [start, game, flightTo, end = rampEnd(press), draft = start](const Pointer& pointer) mutable {
                    if (std::exchange(end, rampEnd(pointer)) != rampEnd(pointer))
                        draft = withFlight(start, game, flightTo(pointer));
                    return draft;
                },
            .spansBox = true,
            .report =
                [before = start.level, movement = game.movement, flightTo](const Level& level, const Pointer& pointer) {
                    return flightReport(flightTo(pointer), movement) + noteOnCeilings(before, level);
                }};
}

} // namespace

Tool rampTool()
{
    return {.id = "ramp",
            .title = Tool::tr("Ramp"),
            .shortcut = "Shift+H",
            .hint = Tool::tr("Drag from one floor to a higher or lower one. The cells between become stairs."),
            .uses = Tool::Uses::Slope,
            .begin = beginRamp,
            .erasesWithRightButton = false};
}

Tool rampFloorTool()
{
    Tool tool = rampTool();
    tool.id = "ramp-floor";
    tool.icon = "ramp";
    tool.title = Tool::tr("Ramp in the Preview");
    tool.shortcut.clear();
    return tool;
}

} // namespace raywright
