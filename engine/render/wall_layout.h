#pragma once

#include "engine/render/materials.h"
#include "engine/render/paint/painters.h"
#include "engine/render/sight.h"

#include <array>
#include <vector>

namespace raywright {

/// Where a frame's walls fall, in the form that the painters read. Its storage is kept from frame to frame.
class WallLayout {
public:
    /// Columns are cast in sectors, each of which can go to another thread.
    static constexpr int kSectorWidth = 64;

    struct Sector {
        std::array<WallRun, kSectorWidth> runs;
        int runCount = 0;
        /// The cells that its rays pass lie within this.
        Area reach;
        bool metVoid = false;

        std::span<const WallRun> walls() const { return std::span(runs).first(runCount); }
    };

    /// kMaxLanes columns.
    struct Strip {
        /// The rows that are wall in all of them.
        Extent solidRows;
        float furthest = 0;
    };

    void resize(int width);
    void castSector(int sector, const Sight& sight, const Materials& materials);

    const ColumnArrays& columns() const { return m_columns; }
    std::span<const Sector> sectors() const { return m_sectors; }
    std::span<const Strip> strips() const { return m_strips; }

private:
    void storeWall(int x, const Column& column, const Shot& shot, const Image& image);
    void summarise(int firstColumn, int endColumn);

    ColumnArrays m_columns;
    std::vector<Sector> m_sectors;
    std::vector<Strip> m_strips;
};

} // namespace raywright
