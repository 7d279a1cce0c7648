#pragma once

#include "engine/world/relief.h"

#include <span>

namespace raywright {

/// A part of a cell that is solid from one height up to another.
struct Slab {
    enum class Kind : std::uint8_t { Floor, Wall, Storey, Ceiling };

    float bottom = 0;
    float top = 0;
    Kind kind = Kind::Floor;
    /// Of a wall or a storey.
    TileIndex tile = kVoid;

    bool operator==(const Slab&) const = default;
};

/// All that stands in one cell, from the ground up.
class Stack {
public:
    Stack() = default;
    Stack(const Relief& relief, Cell cell);
    /// Only a floor and a ceiling.
    explicit Stack(Room room);

    /// The first has no bottom. Gap n lies above solid n, and the last gap has no top.
    std::span<const Slab> solids() const { return {m_solids.data(), m_solidCount}; }
    /// Blocks that can be seen through.
    std::span<const Slab> screens() const { return {m_screens.data(), m_screenCount}; }
    const Panels& panels() const { return m_panels; }
    /// From the floor to the panels' top.
    const Slab& panelSlab() const { return m_panelSlab; }

    /// The light map is that of the lowest room. Above a roof there is only the ambient light.
    bool isLit(int gap) const { return gap == m_litGap; }
    /// That room; shut where there is none.
    Room litRoom() const;
    /// Whether a ray that passes from the other into this one meets nothing.
    bool continues(const Stack& other) const;

private:
    void add(Slab slab);

    std::uint8_t m_solidCount = 0;
    std::uint8_t m_screenCount = 0;
    int m_litGap = 0;
    Slab m_panelSlab;
    std::array<Slab, 2 * kMaxStoreys + 2> m_solids;
    std::array<Slab, kMaxStoreys + 1> m_screens;
    Panels m_panels;
};

} // namespace raywright
