#pragma once

#include "engine/checks/check.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace raywright {

/// Something other than a plain wall that stops a step from one cell to the next.
struct Barrier {
    enum class Kind : std::uint8_t { Ledge, LowCeiling, LowWall, Fence };

    Kind kind = Kind::Ledge;
    /// How high it is, or the gap under the ceiling.
    double size = 0;
    Cell from;
    Cell to;

    bool isWall() const { return kind == Kind::LowWall || kind == Kind::Fence; }
};

/// The few barriers round a place that the player is nearest to passing.
class Barriers {
public:
    /// Those that keep the player out of a cell. The survey must not be flat.
    void addWaysInto(const Inspection& inspection, int index);
    /// Those that keep the player in a trapped cell.
    void addWaysOutOf(const Inspection& inspection, int index);

    bool isEmpty() const { return m_byExcess.empty(); }
    const Barrier& least() const { return m_byExcess.begin()->second; }
    /// A straight flight up one of the ledges, if there is room for one.
    std::optional<Mend> mendByStairs(const Inspection& inspection) const;

private:
    void add(const Footings& footings, const Barrier& barrier);
    void addStep(const Footings& footings, Cell from, Cell to);
    void addWall(const Inspection& inspection, int wall, int beyond);

    std::multimap<double, Barrier> m_byExcess;
};

struct CellHeight {
    Cell cell;
    double height = 0;
};

Level withCellHeights(Level level, Plane plane, const std::map<Cell, double>& heights);
Mend mendBySettingHeights(Phrase title, Plane plane, std::vector<CellHeight> heights);

/// For a message, with no needless digits.
std::string spelledHeight(double height);

} // namespace raywright
