#include "editor/tools/tool.h"

#include <vector>

namespace raywright {

Tool brushTool();
Tool eraserTool();
Tool fillTool();
Tool lineTool();
Tool rectangleTool();
Tool ellipseTool();
Tool roomTool();
Tool replaceTool();
Tool stampTool();
Tool pickTool();
Tool selectTool();
Tool wandTool();
Tool sameTileTool();
Tool spriteTool();
Tool selectSpritesTool();
Tool lookTool();
Tool paintFaceTool();
Tool buildWallTool();
Tool removeWallTool();
Tool floorSpriteTool();

std::span<const Tool> mapTools()
{
    static const std::vector<Tool> tools{
        brushTool(),   eraserTool(), fillTool(),     lineTool(),   rectangleTool(),
        ellipseTool(), roomTool(),   replaceTool(),  stampTool(),  pickTool(),
        selectTool(),  wandTool(),   sameTileTool(), spriteTool(), selectSpritesTool(),
    };
    return tools;
}

std::span<const Tool> previewTools()
{
    static const std::vector<Tool> tools{lookTool(), paintFaceTool(), buildWallTool(), removeWallTool(),
                                         floorSpriteTool()};
    return tools;
}

const Tool* findTool(const QString& id)
{
    for (const auto tools : {mapTools(), previewTools()}) {
        if (const auto found = std::ranges::find(tools, id, &Tool::id); found != tools.end())
            return &*found;
    }
    return nullptr;
}

} // namespace raywright
