#pragma once

#include "engine/render/paint/painters.h"

#include <vector>

namespace raywright {

/// Columns are cast in sectors, each of which can go to another thread.
constexpr int kSectorWidth = 64;

/// Where a frame's rays point and how far they see: what the floor and the sprites need to know of the walls.
class ViewReach {
public:
    struct Sector {
        /// The cells that its rays pass lie within this.
        Area reach;
        bool metVoid = false;
    };

    /// Of a strip's walls that have sky over them: the lowest top, and the least depth.
    struct Skyline {
        int row = 0;
        float depth = HUGE_VALF;
    };

    void resize(int width);
    /// Once those columns are filled in.
    void summarise(Extent of);

    RayColumns columns;
    std::vector<Sector> sectors;
    /// For each strip of kMaxLanes columns.
    std::vector<float> furthestDepths;
    std::vector<Skyline> skylines;
};

} // namespace raywright
