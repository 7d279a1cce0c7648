#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace raywright {

/// Shows the wall, the floor and the ceiling that the next room gets, each with a menu of the others.
QWidget* makeRoomSwatches(Workspace& workspace);

} // namespace raywright
