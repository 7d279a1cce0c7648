#pragma once

#include "engine/level/geometry.h"

namespace raywright {

/// Any mix of flips, quarter turns and shifts by whole cells.
struct Isometry {
    /// Where a step east and a step south lead, and where the origin goes.
    Cell east{1, 0};
    Cell south{0, 1};
    Cell shift;

    Vec2 operator()(Vec2 point) const;
    Pose operator()(Pose pose) const;
    Area operator()(Area area) const;
    double turned(double angle) const;

    Isometry then(const Isometry& next) const;
    Isometry inverse() const;

    bool operator==(const Isometry&) const = default;
};

} // namespace raywright
