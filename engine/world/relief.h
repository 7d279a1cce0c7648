#pragma once

#include "engine/games/game.h"
#include "engine/level/limits.h"
#include "engine/world/panels.h"

#include <array>

namespace raywright {

/// The lowest open space in a cell: where the player and sprites stand.
struct Room {
    /// A solid block's top, where there is one.
    double floor = 0;
    /// Infinite under the sky.
    double ceiling = 1;

    bool isOpen() const { return floor < ceiling; }
};

/// A level's shape in three dimensions, as its game draws it: what the game cannot draw is as if it were not there.
/// It refers to the level, and costs next to nothing to make.
class Relief {
public:
    static constexpr std::size_t kShapingLayers = kMaxStoreys + 3;

    Relief(const Level& level, const Game& game);

    const Level& level() const { return m_level; }
    /// Those that the level uses and the game draws.
    Features features() const { return m_features; }
    /// No wall, floor or roof is higher.
    double highest() const;

    /// A wall that fills its cell from side to side, as void does where the outside is solid.
    bool isBlock(Cell cell) const;
    bool isSeeThrough(const Tile& tile) const { return m_features.seeThrough && tile.isTransparent; }
    Panels panelsAt(Cell cell) const;

    double floorAt(Cell cell) const { return givenHeight(Plane::Floor, cell).value_or(0); }
    /// Whether or not the cell is open to the sky. A wall with none of its own has the highest beside it.
    double ceilingAt(Cell cell) const;
    /// A ceiling is thick enough to meet any higher one beside it.
    double roofAt(Cell cell) const;
    bool isOpenToSky(Cell cell) const;
    /// Of the wall or door there, whatever its shape. A door ends at its own ceiling.
    double wallTopAt(Cell cell) const;

    bool hasCeilingHeights() const { return m_heights[std::size_t(Plane::Ceiling)] != nullptr; }
    /// The layers whose cells decide the shape; null for each that there is not.
    std::array<const Layer*, kShapingLayers> shapingLayers() const;

    int storeyCount() const { return m_storeyCount; }
    /// The block from height `storey` up to one more, counted from 1; kVoid where there is none.
    TileIndex storeyAt(int storey, Cell cell) const;

    Room roomAt(Cell cell) const;
    /// What a sprite or the camera stands on: the room's floor, or the cell's own where a wall fills it.
    double groundAt(Cell cell) const;
    /// The same at a point. One on the very edge of a wall or a step is at its foot.
    double groundUnder(Vec2 point) const;

private:
    std::optional<double> givenHeight(Plane plane, Cell cell) const;
    double highestCeilingBeside(Cell cell) const;

    const Level& m_level;
    Features m_features;
    bool m_isOutsideSolid;
    bool m_drawsCeilings;
    const Layer* m_ceilings;
    /// By Plane.
    std::array<const Layer*, 2> m_heights{};
    std::array<const Layer*, kMaxStoreys> m_storeys{};
    int m_storeyCount = 0;
};

/// The wall or door that a value of a storey stands for: text is its symbol, and a number its digit or else its id.
TileIndex tileOfStoreyValue(const Level& level, const PropertyValue& value);

} // namespace raywright
