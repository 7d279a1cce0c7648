#pragma once

#include "editor/tools/tool.h"

namespace raywright {

// The player and the camera stand on the map as a disc with a handle, and can be dragged whatever the tool.

enum class MarkerPart : std::uint8_t { Body, Handle };

/// In cells, for a view in which one pixel covers `pixel` of them. They never get too small to grab.
struct MarkerShape {
    double bodyRadius = 0;
    Vec2 handle;
    double handleRadius = 0;
};

MarkerShape markerShape(Pose pose, double pixel);
std::optional<MarkerPart> markerPartAt(Pose pose, const Pointer& pointer);

/// The pose after dragging a part from `press` to the pointer. Shift turns in steps of 15°.
Pose draggedMarker(Pose pose, MarkerPart part, const Pointer& press, const Pointer& pointer, Snap snap);

} // namespace raywright
