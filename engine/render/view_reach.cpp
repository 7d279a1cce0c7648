#include "engine/render/view_reach.h"

namespace raywright {

void ViewReach::resize(int width)
{
    columns.resize(paddedToLanes(width));
    furthestDepths.resize(paddedToLanes(width) / kMaxLanes);
    skylines.resize(furthestDepths.size());
    sectors.resize((width + kSectorWidth - 1) / kSectorWidth);
}

void ViewReach::summarise(Extent of)
{
    for (int first = of.first; first < of.end; first += kMaxLanes) {
        float furthest = 0;
        Skyline skyline;
        for (int x = first; x < std::min(first + kMaxLanes, of.end); ++x) {
            furthest = std::max(furthest, columns.depth[x]);
            if (columns.skyline[x] > 0)
                skyline = {std::max(skyline.row, columns.skyline[x]), std::min(skyline.depth, columns.depth[x])};
        }
        skylines[first / kMaxLanes] = skyline;
        furthestDepths[first / kMaxLanes] = furthest;
    }
}

} // namespace raywright
