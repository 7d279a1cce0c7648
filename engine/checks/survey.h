#pragma once

#include "engine/checks/field.h"
#include "engine/checks/ways.h"
#include "engine/games/game.h"
#include "engine/play/footing.h"

#include <optional>
#include <unordered_map>

namespace raywright {

/// What each cell of a level is, and whether the player gets there: one byte a cell, shared by all the checks.
/// In a game whose outside is solid, void and the rim are wall. Doors count as open, and solid floor as wall.
/// A spot is a cell, or one side of a thin wall (see Ways). A cell is joined, reachable or trapped if any spot in it
/// is.
class Survey : public Field {
public:
    Survey(const Level& level, const Game& game, const std::stop_token& stop = {});
    explicit Survey(const Footings& footings, const std::stop_token& stop = {});

    /// Whether the kinds of the cells alone say where one can walk.
    bool isFlat() const { return !m_ways; }
    int spotCount() const { return int(m_cells.size()); }
    int indexOfSpot(int spot) const { return m_ways ? spot % count() : spot; }
    /// Visits each spot of the level that one can step to, and the way there.
    template <typename Visit>
    void forEachStep(int spot, const Visit& visit) const
    {
        if (m_ways) {
            return m_ways->forEachBeside(spot, [&](int next, int way) {
                if (m_ways->leads(indexOfSpot(spot), way) && !isVoid(indexOfSpot(next)))
                    visit(next, way);
            });
        }
        for (int way = 0; way < 4; ++way) {
            if (const int next = spot + sides()[way]; isOpen(next))
                visit(next, way);
        }
    }
    /// Only where the level is not flat.
    const Ways& ways() const { return *m_ways; }
    /// For an open cell.
    bool hasHeadroom(int index) const { return !m_ways || m_ways->hasHeadroom(index); }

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

    /// The player's spot, if one can stand there. Without it nothing is joined.
    std::optional<int> start() const { return m_start; }
    /// No wall, ledge or low ceiling keeps the player from it.
    bool isJoined(int index) const { return (m_cells[index] & kJoined) != 0; }
    /// Nor does a solid sprite in a passage.
    bool isReachable(int index) const { return (m_cells[index] & m_reachable) != 0; }
    /// Joined, but with no way back to the start.
    bool isTrapped(int index) const { return (m_cells[index] & kTrapped) != 0; }
    /// A solid sprite leaves no room to pass.
    bool isPlugged(int index) const { return (m_cells[index] & kPlugged) != 0; }
    /// Whether any cell is joined but not reachable.
    bool hasPlugs() const { return m_reachable != kJoined; }

    /// The joined cells that are exposed, or are walls that lead out, nearest to the player first.
    std::span<const int> leaks() const { return m_leaks; }
    /// The corners of a shortest walk from the player to a leak, with both ends, or its last kMaxPathCorners.
    std::vector<Cell> pathOutAt(int index) const;

private:
    static constexpr std::uint8_t kKind = 3;
    static constexpr std::uint8_t kOpen = 1;
    static constexpr std::uint8_t kJoined = 4;
    static constexpr std::uint8_t kPlugged = 8;
    static constexpr std::uint8_t kWalked = 16;
    static constexpr std::uint8_t kTrapped = 32;
    /// The top two bits say by which step the flood came in.
    static constexpr int kWayShift = 6;

    void readKinds(const Level& level, TileKind outside);
    std::optional<int> spotOfStart(const Footings& footings, Vec2 position) const;
    template <typename Enters>
    void walk(const Enters& enters, const std::stop_token& stop) const;
    bool leadsOut(int spot) const;
    /// For a flat level, where it is a quarter quicker.
    void floodCells(const std::stop_token& stop);
    void floodSpots(const std::stop_token& stop);
    void findTraps(const std::stop_token& stop);
    bool isShutAt(int index, Face side) const;
    bool fillsPassage(const Footings& footings, Vec2 position, double width) const;
    void walkRoundSprites(const Footings& footings, const std::stop_token& stop);

    /// By spot.
    std::vector<std::uint8_t> m_cells;
    std::optional<Ways> m_ways;
    std::optional<int> m_start;
    /// The spot before each on the way from the start, where that is not a whole cell.
    std::unordered_map<int, int> m_cameFrom;
    /// For each leak that is not a whole cell, its spot that leads out.
    std::unordered_map<int, int> m_leakSpots;
    std::vector<int> m_leaks;
    std::uint8_t m_reachable = kJoined;
};

/// By the heights and storeys that the level's cells have, whatever else its palette holds.
Footings footingsInUse(const Level& level, Game game);

/// The cell that something stands in. On the very edge of a wall, that is the cell outside it.
Cell standingCell(const Level& level, Vec2 position);

} // namespace raywright
