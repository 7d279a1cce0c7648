#pragma once

#include "engine/render/span_look.h"
#include "engine/render/view_reach.h"

#include <vector>

namespace raywright {

/// The upright spans of one sector, joined into runs for the wall painter. A column may show many, so the runs are
/// spread over as many sheets as it takes for none to share a column with another on its sheet.
class Sheets {
public:
    struct Sheet {
        WallColumns columns;
        std::array<float, kSectorWidth> depths{};
        std::vector<WallRun> runs;
        /// For each run, a number that grows with the depth in every column.
        std::vector<int> orders;
    };

    /// What neighbouring columns must share to be one run.
    struct Key {
        const Texture* texture = nullptr;
        Cell cell;
        Face face = Face::North;
        int order = 0;

        bool operator==(const Key&) const = default;
    };

    /// One column of a run.
    struct Slice {
        Extent rows;
        TextureLine line;
        Tint tint;
        double depth = 0;
        /// Otherwise the texture's first and last rows go on for ever.
        bool repeats = true;
    };

    void begin(int firstColumn);
    /// Columns come from left to right, counted from the sector's first.
    void add(int x, const Key& key, const Slice& slice);

    std::span<const Sheet> sheets() const { return std::span(m_sheets).first(m_used.size()); }

private:
    /// A sheet's last run.
    struct Use {
        Key key;
        int end = 0;
    };

    std::size_t sheetFor(int x, const Key& key);

    int m_firstColumn = 0;
    std::vector<Sheet> m_sheets;
    std::vector<Use> m_used;
};

} // namespace raywright
