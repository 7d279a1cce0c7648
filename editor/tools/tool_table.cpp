#include "editor/tools/tool.h"
#include "engine/table_entry.h"

#include <vector>

namespace raywright {

using MakeTool = Tool();

std::span<const Tool> mapTools()
{
    static const std::vector<Tool> tools{
        RAYWRIGHT_ENTRY(MakeTool, brushTool)(),         RAYWRIGHT_ENTRY(MakeTool, eraserTool)(),
        RAYWRIGHT_ENTRY(MakeTool, fillTool)(),          RAYWRIGHT_ENTRY(MakeTool, lineTool)(),
        RAYWRIGHT_ENTRY(MakeTool, rectangleTool)(),     RAYWRIGHT_ENTRY(MakeTool, ellipseTool)(),
        RAYWRIGHT_ENTRY(MakeTool, roomTool)(),          RAYWRIGHT_ENTRY(MakeTool, replaceTool)(),
        RAYWRIGHT_ENTRY(MakeTool, stampTool)(),         RAYWRIGHT_ENTRY(MakeTool, pickTool)(),
        RAYWRIGHT_ENTRY(MakeTool, selectTool)(),        RAYWRIGHT_ENTRY(MakeTool, wandTool)(),
        RAYWRIGHT_ENTRY(MakeTool, sameTileTool)(),      RAYWRIGHT_ENTRY(MakeTool, spriteTool)(),
        RAYWRIGHT_ENTRY(MakeTool, selectSpritesTool)(), RAYWRIGHT_ENTRY(MakeTool, raiseTool)(),
        RAYWRIGHT_ENTRY(MakeTool, rampTool)(),
    };
    return tools;
}

std::span<const Tool> previewTools()
{
    static const std::vector<Tool> tools{
        RAYWRIGHT_ENTRY(MakeTool, lookTool)(),        RAYWRIGHT_ENTRY(MakeTool, paintFaceTool)(),
        RAYWRIGHT_ENTRY(MakeTool, buildWallTool)(),   RAYWRIGHT_ENTRY(MakeTool, removeWallTool)(),
        RAYWRIGHT_ENTRY(MakeTool, floorSpriteTool)(), RAYWRIGHT_ENTRY(MakeTool, raiseFaceTool)(),
        RAYWRIGHT_ENTRY(MakeTool, rampFloorTool)(),
    };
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
