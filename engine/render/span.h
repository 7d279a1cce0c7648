#pragma once

#include "engine/render/projection.h"
#include "engine/render/texture.h"
#include "engine/world/stack.h"

namespace raywright {

/// A column shows the nearest so many see-through walls, and leaves out any behind them.
constexpr int kMaxScreens = 8;

/// Rows of one column that show one thing.
struct Span {
    /// A Top is seen from above, and an Underside from below.
    enum class Form : std::uint8_t { Side, Top, Underside, Sky };
    /// How a side stands in its cell.
    enum class Stand : std::uint8_t { OnEdge, Straight, Diagonal };

    Extent rows;
    Form form = Form::Sky;
    Slab::Kind of = Slab::Kind::Floor;
    TileIndex tile = kVoid;
    /// By the light map, and not by the ambient light alone.
    bool isLit = false;
    Stand stand = Stand::OnEdge;
    Face face = Face::North;
    /// Of a top or an underside; of the upper edge of a side's texture.
    float height = 0;

    // The rest are a side's.
    /// How high its texture is, before it repeats.
    float period = 1;
    Cell cell;
    double depth = 0;
    /// From 0 to 1, eastwards or southwards.
    double along = 0;

    bool isFlat() const { return form == Form::Top || form == Form::Underside; }
    /// The rows in which something at a depth would be in front of it.
    Extent rowsBehind(double other, const Projection& projection) const
    {
        if (!isFlat())
            return form == Form::Sky || depth > other ? rows : Extent{};
        const int edge = std::clamp(projection.rowUnder(height, projection.cellHeightAt(other)), rows.first, rows.end);
        return form == Form::Top ? Extent{rows.first, edge} : Extent{edge, rows.end};
    }
};

} // namespace raywright
