#pragma once

#include "editor/tools/tool.h"

namespace raywright {

/// The sprite that the pointer is on: in the preview its target, and on the map the nearest within reach.
std::optional<int> spriteUnder(const Level& level, const Pointer& pointer);

/// Drags the selected sprites if the grabbed one is among them, and otherwise selects and drags that one.
Gesture dragSprites(const ToolContext& context, const Pointer& press, int grabbed);
/// Drags the sprite under the pointer, or else places a new one and drags that.
Gesture placeOrDragSprite(const ToolContext& context, const Pointer& press);
/// Deletes each sprite that the pointer passes over.
Gesture deleteSprites(const ToolContext& context);

} // namespace raywright
