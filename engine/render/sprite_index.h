#pragma once

#include "engine/level/level.h"
#include "engine/level/palette.h"

#include <vector>

namespace raywright {

/// A level's sprites sorted into squares of the map, so that a frame looks only at those near its rays.
class SpriteIndex {
public:
    struct Entry {
        Vec2 position;
        double angle = 0;
        SpriteBody body;
        /// Its place in Level::sprites.
        int sprite = 0;
        /// Its type's place in Level::spriteTypes, or the place after the last where the level has no such type.
        int type = 0;
    };

    /// Does nothing while the sprites, their types and the level's size stay the same.
    void update(const Level& level);

    std::size_t size() const { return m_entries.size(); }
    double widest() const { return m_widest; }
    /// The highest that a sprite's top is above the floor.
    double tallest() const { return m_tallest; }

    /// Visits every sprite in an area, and some beside it.
    template <typename Visit>
    void forEachNear(Area area, const Visit& visit) const
    {
        const Cell first = squareOf(area.corner());
        const Cell last = squareOf({area.right, area.bottom});
        for (int y = first.y; y <= last.y; ++y) {
            for (int i = m_starts[placeOf({first.x, y})]; i < m_starts[placeOf({last.x, y}) + 1]; ++i)
                visit(m_entries[i]);
        }
    }

private:
    /// The squares at the edge also hold what lies beyond it.
    Cell squareOf(Cell cell) const
    {
        return {std::clamp(cell.x >> m_squareBits, 0, m_squares.width - 1),
                std::clamp(cell.y >> m_squareBits, 0, m_squares.height - 1)};
    }
    int placeOf(Cell square) const { return square.y * m_squares.width + square.x; }

    Shared<std::vector<Sprite>> m_sprites;
    Shared<std::vector<SpriteType>> m_types;
    Size m_levelSize;

    int m_squareBits = 0;
    Size m_squares{1, 1};
    /// Where each square's entries begin, and then where the last one's end.
    std::vector<int> m_starts{0, 0};
    std::vector<Entry> m_entries;
    double m_widest = 0;
    double m_tallest = 0;
};

} // namespace raywright
