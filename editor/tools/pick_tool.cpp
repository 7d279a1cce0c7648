#include "editor/tools/tool.h"

namespace raywright {

/// Picking changes no level, so ToolDriver does it, as it does for Alt+click with any tool.
Tool pickTool()
{
    return {.id = "pick",
            .title = Tool::tr("Pick"),
            .shortcut = "I",
            .hint = Tool::tr("Click a tile or a sprite to choose it. Alt+click does this with any tool."),
            .uses = Tool::Uses::Picking,
            .erasesWithRightButton = false};
}

} // namespace raywright
