#include "editor/tools/inking.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace raywright {
namespace {

CellSet draggedLine(Cell from, Cell to, const Pointer& pointer)
{
    if (pointer.holds(Qt::ShiftModifier))
        to = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Cell{to.x, from.y} : Cell{from.x, to.y};
    return lineCells(from, to);
}

/// Diagonal walls join only corner to corner, so the line keeps to 45 degrees, or else to a row or a column.
CellSet draggedDiagonal(Cell from, Cell to, const Pointer& pointer)
{
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    if (pointer.holds(Qt::ShiftModifier) || 2 * std::min(across, down) < std::max(across, down))
        return lineCells(from, across >= down ? Cell{to.x, from.y} : Cell{from.x, to.y});
    const Cell step{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    std::vector<CellSet::Run> runs;
    for (Cell cell = from; std::ssize(runs) <= std::max(across, down); cell = cell + step)
        runs.push_back({cell.y, cell.x, cell.x + 1});
    return CellSet(std::move(runs));
}

Gesture beginLine(const ToolContext& context, const Pointer& press)
{
    const bool isDiagonal = context.layer().isWalls() && std::ranges::all_of(context.ink.tiles, [&](TileIndex index) {
                                const Tile& tile = context.state.level.tile(index);
                                return tile.kind == TileKind::Wall && tile.shape == WallShape::Diagonal;
                            });
    return shapeGesture(Tool::tr("Draw Line"), context, press, isDiagonal ? draggedDiagonal : draggedLine);
}

} // namespace

Tool lineTool()
{
    return {.id = "line",
            .title = Tool::tr("Line"),
            .shortcut = "L",
            .hint = Tool::tr("Drag a line. Shift keeps it to a row or a column."),
            .uses = Tool::Uses::Tiles,
            .options = Tool::BrushSize | Tool::Mirroring,
            .begin = beginLine,
            .ghost = brushGhost};
}

} // namespace raywright
