#pragma once

#include "engine/checks/barriers.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace raywright {

/// Floor and doors that touch each other, and that the player cannot get to.
struct ShutRoom {
    /// A wall that alone parts the room from the player, and can go without opening the map.
    struct Partition {
        int index = 0;
        /// Towards the player.
        int step = 0;
    };

    /// The first kMaxProblemCells, as a room may have millions.
    std::vector<int> cells;
    std::int64_t sprites = 0;
    /// In it, or leading to it.
    bool hasDoor = false;
    std::vector<Partition> partitions;
    Barriers barriers;
    /// Whether the player would fit into any of it.
    bool hasHeadroom = false;
    /// From floor to ceiling, at the highest of its cells that are too low.
    double height = 0;

    bool isBehindWall() const { return barriers.isEmpty() || barriers.least().isWall(); }
    /// Such as a pedestal or a niche, which is not meant to be entered.
    bool isOrnament() const;
};

class RoomFinder {
public:
    explicit RoomFinder(const Inspection& inspection);

    /// Whether the cell is in a shut room that has not been explored.
    bool isNew(int index) const { return m_survey.isOpen(index) && !m_survey.isJoined(index) && !m_seen[index]; }
    ShutRoom explore(int first);

private:
    void addCell(ShutRoom& room, int index) const;
    bool isPartition(int index, int step) const;

    const Inspection& m_inspection;
    const Survey& m_survey;
    std::vector<bool> m_seen;
    std::vector<int> m_sprites;
};

/// Finds for each room an edit that takes its warning away.
class RoomMender {
public:
    explicit RoomMender(const Inspection& inspection) : m_inspection(inspection) {}

    /// Unless the level is flat, each edit is tried out first. So a large level gets one only for its first rooms.
    std::optional<Mend> mendOf(const ShutRoom& room);

private:
    const Inspection& m_inspection;
    std::int64_t m_cellsSurveyed = 0;
};

} // namespace raywright
