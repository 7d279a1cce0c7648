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
    static constexpr int kSteps = 4;
    /// Of the lamps that reach a square of kBlockSide cells, only so many of the nearest count.
    static constexpr int kMostLamps = 48;
    static constexpr int kBlockSide = 8;

    void update(const Level& level, const Game& game, const DoorOpenings& doors = {});

    /// Whether all points have the ambient light.
    bool isEven() const { return m_isEven; }
    Brightness ambient() const { return m_ambient; }
    Brightness at(Vec2 point) const;

    /// How many squares have been worked out so far, for tests and benchmarks.
    std::size_t workDone() const { return m_workDone; }

private:
    /// Each cell has its own points along its edges, so that no light passes through a wall.
    using Patch = std::array<std::array<Colour, kSteps + 1>, kSteps + 1>;
    using Block = std::array<Patch, std::size_t{kBlockSide} * kBlockSide>;

    struct Slot {
        std::atomic<bool> isKnown = false;
        /// Null where there is only the ambient light.
        std::unique_ptr<Block> block;
    };

    bool hasSameRules(const Level& level, const Game& game) const;
    void forget(Area area);
    void forgetAround(Area changed);
    void workOut(Slot& slot, Cell corner) const;
    std::vector<Lamp> lampsReaching(Area area) const;

    Level m_level;
    Game m_game;
    DoorOpenings m_doors;
    std::optional<Relief> m_relief;
    std::vector<Lamp> m_lamps;
    Brightness m_ambient;
    bool m_isEven = true;

    int m_across = 0;
    mutable std::vector<Slot> m_slots;
    mutable std::mutex m_mutex;
    mutable std::size_t m_stored = 0;
    mutable std::size_t m_workDone = 0;
};

inline Brightness LightMap::at(Vec2 point) const
{
    if (m_isEven
        || !(point.x >= 0 && point.y >= 0 && point.x < m_level.grid.width() && point.y < m_level.grid.height()))
        return m_ambient;
    // In fixed point, all three channels share one multiplication.
    constexpr unsigned fine = 64;
    constexpr unsigned perCell = kSteps * fine;
    const auto x = unsigned(point.x * perCell);
    const auto y = unsigned(point.y * perCell);
    const unsigned cellX = x / perCell;
    const unsigned cellY = y / perCell;
    Slot& slot = m_slots[cellY / kBlockSide * m_across + cellX / kBlockSide];
    if (!slot.isKnown.load(std::memory_order_acquire)) [[unlikely]]
        workOut(slot, {int(cellX) & -kBlockSide, int(cellY) & -kBlockSide});
    if (!slot.block)
        return m_ambient;

    const Patch& patch = (*slot.block)[cellY % kBlockSide * kBlockSide + cellX % kBlockSide];
    const auto spread = [](std::uint64_t colour) {
        return (colour & 0xff) | (colour & 0xff00) << 12 | (colour & 0xff0000) << 24;
    };
    const auto along = [&](const auto& row) {
        const unsigned i = x / fine % kSteps;
        return spread(row[i]) * (fine - x % fine) + spread(row[i + 1]) * (x % fine);
    };
    const unsigned j = y / fine % kSteps;
    const std::uint64_t sum = along(patch[j]) * (fine - y % fine) + along(patch[j + 1]) * (y % fine);
    const auto channel = [&](int shift) { return float(int(sum >> shift & 0xfffff)) * (1.0F / (fine * fine)); };
    return {channel(40), channel(20), channel(0)};
}

} // namespace raywright
