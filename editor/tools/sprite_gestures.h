#pragma once

#include "editor/tools/tool.h"

namespace raywright {

/// The sprite that the pointer is on: in the preview its target, and on the map the nearest within reach.
std::optional<int> spriteUnder(const Level& level, const Pointer& pointer);

/// Drags the selected sprites if the grabbed one is among them, and otherwise selects and drags that one.
Gesture dragSprites(const ToolContext& context, const Pointer& press, int grabbed);
/// Drags the sprite under the pointer, or else places a new one and drags that.
Gesture placeOrDragSprite(const ToolContext& context, const Pointer& press);
/// The sprite with its mirror images, itself first.
std::vector<Sprite> withMirroredSprites(const ToolContext& context, const Sprite& sprite);
/// Deletes each sprite that the pointer passes over, and its mirror images.
Gesture deleteSprites(const ToolContext& context);

/// Where cells are smaller on the screen, sprites are dots and have no handles.
constexpr int kLeastCellPixelsForHandles = 8;
/// Where a selected sprite is turned by: on the edge of its cell, clear of the middle of the next.
Vec2 handleOf(const Sprite& sprite, double pixel);
/// The selected sprite whose handle the pointer is on.
std::optional<int> handleUnder(const EditState& state, const Pointer& pointer);
/// Turns the grabbed sprite towards the pointer, and the other selected ones the same way.
Gesture turnSprites(const EditState& start, const Pointer& press, int grabbed);

} // namespace raywright
