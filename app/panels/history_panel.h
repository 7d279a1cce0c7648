#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace raywright {

/// The current document's undo steps. A click goes to one.
QWidget* makeHistoryPanel(Workspace& workspace);

} // namespace raywright
