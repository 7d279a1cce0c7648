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

EditState grownToHold(EditState state, Area area)
{
    const Area frame = state.level.grid.area().united(area);
    return isWithinLimits(frame.width(), frame.height()) ? reframed(std::move(state), frame) : state;
}

} // namespace raywright
