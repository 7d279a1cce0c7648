#pragma once

#include "engine/games/game.h"
#include "engine/level/palette.h"
#include "engine/world/relief.h"

#include <cstdint>

namespace raywright {

/// What one cell is to a walker.
struct Footing {
    /// Not open where the cell is solid.
    Room room;
    /// The thin and diagonal walls there, and the height of their top.
    Panels panels;
    double panelTop = 0;
    /// Otherwise they can be stepped over.
    bool panelsBlock = false;
    /// While it is shut, a door keeps walkers out of its whole cell.
    bool hasDoor = false;
};

/// Why one cannot pass from a room into the next.
struct Hindrance {
    enum class Kind : std::uint8_t { None, Solid, Ledge, LowCeiling };

    Kind kind = Kind::None;
    /// How high the ledge is, or the gap under the ceiling.
    double size = 0;
};

/// Where a game's player can stand, and pass. Play and the checks both go by it. The level must outlive it.
class Footings {
public:
    Footings(const Level& level, const Game& game);

    const Relief& relief() const { return m_relief; }
    const Movement& movement() const { return m_movement; }
    /// Without them no wall can be climbed, and no ceiling is too low.
    bool hasHeights() const { return m_hasHeights; }

    Footing at(Cell cell) const;
    Room roomAt(Cell cell) const;

    Hindrance hindrance(Room from, Room to) const;
    bool passes(Room from, Room to) const { return hindrance(from, to).kind == Hindrance::Kind::None; }
    bool fitsIn(Room room) const { return passes(room, room); }

    /// Whether a sprite in that cell is in the way of someone who stands at that height.
    bool isInTheWay(const SpriteBody& body, Cell cell, double floor) const;

private:
    Relief m_relief;
    Movement m_movement;
    bool m_hasHeights;
};

/// Half the side of the largest box round a point that a panel does not cut, and the way out of the side that touches.
struct Clearance {
    double distance = 0;
    Vec2 away;

    bool isOnPanel() const { return distance < 1e-9; }
};

Clearance clearanceOf(Vec2 point, const Panel& panel);

} // namespace raywright
