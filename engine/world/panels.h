#pragma once

#include "engine/level/level.h"

#include <array>
#include <optional>

namespace raywright {

/// An upright sheet with no thickness, within one cell. It runs eastwards or, failing that, southwards.
struct Panel {
    Vec2 from;
    Vec2 to;

    /// The t at which origin + direction * t crosses it, if that line does.
    std::optional<double> crossing(Vec2 origin, Vec2 direction) const;
    /// A unit vector, to the south or else to the west.
    Vec2 normal() const { return Vec2{from.y - to.y, to.x - from.x} * (1 / length(to - from)); }
    bool operator==(const Panel&) const = default;
};

struct Panels {
    std::array<Panel, 2> list;
    int count = 0;

    const Panel* begin() const { return list.data(); }
    const Panel* end() const { return list.data() + count; }
};

/// A shut door's leaf, or what a thin or diagonal wall is made of. None for any other tile.
/// A thin wall stands where a door's leaf would, turns a corner between two walls, and joins another that runs
/// towards it. A diagonal one joins the ends of the walls beside it. Where nothing decides, a wall runs east or
/// south-east.
Panels panelsAt(const Level& level, Cell cell);

} // namespace raywright
