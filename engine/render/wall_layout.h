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

    /// Of a strip's walls that have sky over them: the lowest top, and the least depth.
    struct Skyline {
        int row = 0;
        float depth = HUGE_VALF;
    };

    void resize(int width);
    void castSector(int sector, const Sight& sight, const Materials& materials);

    const ColumnArrays& columns() const { return m_columns; }
    std::span<const Sector> sectors() const { return m_sectors; }
    /// For each strip of kMaxLanes columns: the rows that are wall in all of them, the greatest depth, and the
    /// skyline.
    std::span<const Extent> solidRows() const { return m_solidRows; }
    std::span<const float> furthestDepths() const { return m_furthestDepths; }
    std::span<const Skyline> skylines() const { return m_skylines; }

private:
    void storeWall(int x, const Column& column, const Sight& sight, const Texture& texture);
    void summarise(int firstColumn, int endColumn);

    ColumnArrays m_columns;
    std::vector<Sector> m_sectors;
    std::vector<Extent> m_solidRows;
    std::vector<float> m_furthestDepths;
    std::vector<Skyline> m_skylines;
};

} // namespace raywright
