#pragma once

#include "engine/level/doors.h"
#include "engine/world/relief.h"

#include <vector>

namespace raywright {

/// A sprite that gives light.
struct Lamp {
    /// First, so that lamps sort by row.
    double y = 0;
    double x = 0;
    /// Of its middle, above its floor.
    double lift = 0;
    Light light;

    Vec2 position() const { return {x, y}; }
    Area reach() const;
    auto operator<=>(const Lamp&) const = default;
};

/// Sorted. Each radius is above 0, and at most kMaxLightRadius.
std::vector<Lamp> lampsOf(const Level& level);

/// What stands in the way of one lamp's light within an area. Light goes from the lamp's middle to half a cell above
/// each floor, so small steps cast no shadow. Nor do see-through walls.
class Shadows {
public:
    Shadows(const Relief& relief, const DoorOpenings& doors, const Lamp& lamp, Area area);

    bool isDark(Cell cell) const { return !openingAt(cell).room.isOpen(); }
    /// Whether nothing at all stands between the lamp and a cell.
    bool isClearTo(Cell cell) const;
    /// From 0 to 1: how much of the lamp a point sees. A lamp has a size, which softens the edges of shadows.
    double shareSeenFrom(Vec2 point) const;

private:
    /// What a cell lets through.
    struct Opening {
        Room room;
        double panelTop = -HUGE_VAL;

        double litHeight() const { return room.floor + std::min(0.5, (room.ceiling - room.floor) / 2); }
    };

    const Opening& openingAt(Cell cell) const;
    bool passes(Vec2 from, Vec2 to, double toHeight) const;

    const Relief& m_relief;
    Area m_area;
    Area m_source;
    double m_height = 0;
    std::vector<Opening> m_openings;
    std::array<Vec2, 4> m_sparks;
};

/// Whether a door has slid far enough to let light through.
constexpr bool letsLightThrough(double opening)
{
    return opening >= 0.5;
}

} // namespace raywright
