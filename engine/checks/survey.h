#pragma once

#include "engine/checks/field.h"
#include "engine/games/game.h"

namespace raywright {

/// What each cell of a level is, and whether the player gets there: one byte a cell, shared by all the checks.
/// In a game whose outside is solid, void and the rim are wall. Doors count as open.
class Survey : public Field {
public:
    Survey(const Level& level, const Movement& movement, const std::stop_token& stop = {});

    TileKind kindAt(int index) const { return TileKind(m_cells[index] & kKind); }
    bool isVoid(int index) const { return kindAt(index) == TileKind::Void; }
    bool isWall(int index) const { return kindAt(index) == TileKind::Wall; }
    bool isOpen(int index) const { return (m_cells[index] & kOpen) != 0; }
    /// Open, with void at one of its sides.
    bool isExposed(int index) const
    {
        const auto step = sides();
        return isOpen(index)
               && (isVoid(index + step[0]) || isVoid(index + step[1]) || isVoid(index + 1) || isVoid(index - 1));
    }

    /// The player's cell, if it is open. Without it nothing is joined.
    std::optional<int> start() const { return m_start; }
    /// No wall parts it from the player.
    bool isJoined(int index) const { return (m_cells[index] & kJoined) != 0; }
    /// Nor does a solid sprite in a passage.
    bool isReachable(int index) const { return (m_cells[index] & m_reachable) != 0; }
    /// A solid sprite leaves no room to pass.
    bool isPlugged(int index) const { return (m_cells[index] & kPlugged) != 0; }
    /// Whether any cell is joined but not reachable.
    bool hasPlugs() const { return m_reachable != kJoined; }

    /// The joined cells that are exposed, nearest to the player first.
    std::span<const int> leaks() const { return m_leaks; }
    /// The corners of a shortest walk from the player to a joined cell, with both ends, or its last kMaxPathCorners.
    std::vector<Cell> pathTo(int index) const;

private:
    static constexpr std::uint8_t kKind = 3;
    static constexpr std::uint8_t kOpen = 1;
    static constexpr std::uint8_t kJoined = 4;
    static constexpr std::uint8_t kPlugged = 8;
    static constexpr std::uint8_t kWalked = 16;
    /// The top two bits say by which step the flood came in.
    static constexpr int kWayShift = 6;

    void readKinds(const Level& level, TileKind outside);
    void flood(const std::stop_token& stop);
    void walkRoundSprites(const Level& level, const Movement& movement, const std::stop_token& stop);

    std::vector<std::uint8_t> m_cells;
    std::optional<int> m_start;
    std::vector<int> m_leaks;
    std::uint8_t m_reachable = kJoined;
};

/// The cell that something stands in. On the very edge of a wall, that is the cell outside it.
Cell standingCell(const Level& level, Vec2 position);

} // namespace raywright
