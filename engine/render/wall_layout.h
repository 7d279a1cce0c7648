#pragma once

#include "engine/render/materials.h"
#include "engine/render/sight.h"
#include "engine/render/view_reach.h"

#include <array>
#include <vector>

namespace raywright {

/// The short cut for one storey of blocks: a column has one wall, found by the game's own caster and rounded by its
/// lens, and all else is floor and ceiling. Its storage is kept from frame to frame.
class WallLayout {
public:
    void resize(int width);
    void castSector(int sector, const Sight& sight, const Materials& materials, ViewReach& view);
    void paint(FrameBuffer& frame, Extent rows, const Sight& sight, const std::array<PlaneSource, 2>& planes,
               const RayColumns& rays, const Painters& painters) const;

private:
    struct Sector {
        std::array<WallRun, kSectorWidth> runs;
        int runCount = 0;
    };

    void storeWall(int x, const Column& column, const Sight& sight, const Texture& texture);
    void findSolidRows(Extent columns);
    void paintPlanes(FrameBuffer& frame, Extent rows, const Sight& sight, const std::array<PlaneSource, 2>& planes,
                     const RayColumns& rays, const Painters& painters) const;

    WallColumns m_columns;
    std::vector<Sector> m_sectors;
    /// For each strip of kMaxLanes columns, the rows that are wall in all of them.
    std::vector<Extent> m_solidRows;
};

} // namespace raywright
