#include "editor/document/edit_state.h"

#include "engine/level/limits.h"
#include "engine/level/reshape.h"

namespace raywright {

EditState reframed(EditState state, Area frame, TileIndex fill)
{
    if (frame == state.level.grid.area())
        return state;
    return {.level = reframed(state.level, frame, fill), .drift = state.drift - frame.corner()};
}

EditState withLevel(const EditState& state, Level level)
{
    if (level == state.level)
        return {std::move(level), state.selection, state.drift, state.layers};
    const Cell shift = areaWithin(state.level, level).corner();
    const CellSet cells = state.selection.cells.moved(shift).clipped(level.grid.area());
    return {std::move(level), {.cells = cells}, state.drift + shift, state.layers};
}

EditState grownToHold(EditState state, Area area)
{
    const Area frame = state.level.grid.area().united(area);
    return isWithinLimits(frame.width(), frame.height()) ? reframed(std::move(state), frame) : state;
}

} // namespace raywright
