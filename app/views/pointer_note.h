#pragma once

#include "editor/tools/tool_driver.h"

class QWidget;

namespace raywright {

/// While the pointer is over the view, what a tool reports shows there for a moment.
void addPointerNote(QWidget& view, ToolDriver& tools);

} // namespace raywright
