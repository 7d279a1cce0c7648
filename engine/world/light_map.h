#pragma once

#include "engine/world/lamps.h"

#include <atomic>
#include <memory>
#include <mutex>

namespace raywright {

/// The share of each channel that shows, from 0 to 255.
struct Brightness {
    float red = 255;
    float green = 255;
    float blue = 255;

    Colour colour() const { return Colour(std::lround(red) << 16 | std::lround(green) << 8 | std::lround(blue)); }
};

/// The light at each point of a level's plan. It is worked out a few cells at a time when first asked for, and kept
/// until something within reach of those cells changes. Any threads may ask at once, but not during update().
class LightMap {
public:
    /// Light is worked out at points this many to a cell's side, and blended between them.
    static constexpr int kSteps = 3;
    /// Of the lamps that reach a block of cells, only so many of the nearest count.
    static constexpr int kMostLamps = 48;
    static constexpr int kBlockSide = 8;

    /// Red, green and blue.
    using Point = std::array<std::uint8_t, 4>;
    /// Two points each, from west to east.
    struct Square {
        const Point* north = nullptr;
        const Point* south = nullptr;
    };

    void update(const Level& level, const Game& game, const DoorOpenings& doors = {});

    /// Whether all points have the ambient light.
    bool isEven() const { return m_isEven; }
    Brightness ambient() const { return m_ambient; }
    Brightness at(Vec2 point) const;
    /// Squares are counted as cells are, kSteps to a cell's side. One that a thin wall crosses has the light of the
    /// viewer's side. Not where the light is even.
    Square squareAt(Cell square, Vec2 viewer) const;

    /// How many blocks have been worked out so far, for tests and benchmarks.
    std::size_t workDone() const { return m_workDone; }

private:
    /// Each cell has its own points along its edges, so that no light passes through a wall.
    using Patch = std::array<std::array<Point, kSteps + 1>, kSteps + 1>;

    /// A cell with panels has a patch for each of their sides; bit n of its number is the side of panel n.
    struct Parts {
        Panels panels;
        std::array<Patch, 4> patches{};
    };

    struct Block {
        std::array<Patch, std::size_t{kBlockSide} * kBlockSide> patches{};
        /// For each cell: 0, or its place in `parts` counted from 1.
        std::array<std::uint8_t, std::size_t{kBlockSide} * kBlockSide> parted{};
        std::vector<Parts> parts;
    };

    struct Slot {
        std::atomic<bool> isKnown = false;
        /// Null where there is only the ambient light.
        std::unique_ptr<Block> block;
    };

    bool hasSameRules(const Level& level, const Game& game) const;
    void forgetChangedCells(const Level& level, const DoorOpenings& doors);
    void forget(Area area);
    void forgetAround(Area changed);
    static const Patch& patchOf(const Parts& parts, Cell square, Vec2 viewer);
    std::unique_ptr<Block> blockAt(Area area, const std::vector<Lamp>& lamps) const;
    void workOut(Slot& slot, Cell corner) const;
    std::vector<Lamp> lampsReaching(Area area) const;

    Level m_level;
    Game m_game;
    DoorOpenings m_doors;
    std::optional<Relief> m_relief;
    std::vector<Lamp> m_lamps;
    Brightness m_ambient;
    std::array<Point, 2> m_ambientPoints{};
    bool m_isEven = true;

    int m_across = 0;
    mutable std::vector<Slot> m_slots;
    /// Slots share these.
    mutable std::array<std::mutex, 17> m_mutexes;
    mutable std::atomic<std::size_t> m_stored = 0;
    mutable std::atomic<std::size_t> m_workDone = 0;
};

[[gnu::always_inline]] inline LightMap::Square LightMap::squareAt(Cell square, Vec2 viewer) const
{
    const Square ambient{m_ambientPoints.data(), m_ambientPoints.data()};
    // A square before the grid comes out as one far past it.
    const unsigned x = unsigned(square.x) / kSteps;
    const unsigned y = unsigned(square.y) / kSteps;
    if (!m_level.grid.contains({int(x), int(y)}))
        return ambient;
    Slot& slot = m_slots[y / kBlockSide * m_across + x / kBlockSide];
    if (!slot.isKnown.load(std::memory_order_acquire)) [[unlikely]]
        workOut(slot, {int(x) & -kBlockSide, int(y) & -kBlockSide});
    if (!slot.block)
        return ambient;
    const Block& block = *slot.block;
    const unsigned place = y % kBlockSide * kBlockSide + x % kBlockSide;
    const Patch& patch =
        block.parted[place] == 0 ? block.patches[place] : patchOf(block.parts[block.parted[place] - 1], square, viewer);
    const Cell within = square - Cell{int(x) * kSteps, int(y) * kSteps};
    return {&patch[within.y][within.x], &patch[within.y + 1][within.x]};
}

inline Brightness LightMap::at(Vec2 point) const
{
    if (m_isEven || !(point.x >= 0 && point.y >= 0 && point.x < kMaxSide && point.y < kMaxSide))
        return m_ambient;
    const Vec2 place = point * kSteps;
    const Cell corner{int(place.x), int(place.y)};
    const Square square = squareAt(corner, point);
    const auto blend = [](float a, float b, double share) { return a + (b - a) * float(share); };
    const auto channel = [&](int i) {
        return blend(blend(square.north[0][i], square.north[1][i], place.x - corner.x),
                     blend(square.south[0][i], square.south[1][i], place.x - corner.x), place.y - corner.y);
    };
    return {channel(0), channel(1), channel(2)};
}

} // namespace raywright
