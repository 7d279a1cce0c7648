#pragma once

#include "engine/level/level.h"

#include <vector>

namespace raywright {

/// What a generator draws. It starts as solid wall, and its outermost cells stay so.
class Pattern {
public:
    explicit Pattern(Size size) : m_size(size), m_kinds(std::size_t(size.width) * size.height, TileKind::Wall) {}

    Size size() const { return m_size; }
    Area inner() const { return Area::of({}, m_size).grown(-1); }
    TileKind at(Cell cell) const { return m_kinds[std::size_t(cell.y) * m_size.width + cell.x]; }
    bool isWall(Cell cell) const { return at(cell) == TileKind::Wall; }
    void set(Cell cell, TileKind kind) { m_kinds[std::size_t(cell.y) * m_size.width + cell.x] = kind; }
    void dig(Area area)
    {
        forEachCell(area, [this](Cell cell) { set(cell, TileKind::Floor); });
    }
    void digRoom(Area room)
    {
        dig(room);
        m_rooms.push_back(room);
    }
    const std::vector<Area>& rooms() const { return m_rooms; }

private:
    Size m_size;
    std::vector<TileKind> m_kinds;
    std::vector<Area> m_rooms;
};

} // namespace raywright
