#pragma once

#include "editor/document/workspace.h"
#include "engine/level/shelf.h"

class QMenu;

namespace raywright {

/// What can be done with the chosen items of a shelf. `order` has those that can be moved, as the palette shows them.
void fillPaletteMenu(QMenu& menu, Workspace& workspace, const Shelf& shelf, const std::vector<int>& items,
                     const std::vector<int>& order);

} // namespace raywright
