#pragma once

#include "editor/syntax/tree/node.h"
#include "editor/syntax/tree/spelling.h"
#include "engine/level/level.h"

#include <functional>
#include <unordered_map>

namespace raywright {

// For formats in which a number is a cell. What is wrong with a file is thrown as a Fault.

constexpr int kVoidNumber = -1;

/// What a number that nothing defines stands for: void, floor, or a wall with a built-in texture.
Tile tileOfNumber(int number);
/// Each tile's number. A wall or door whose number is missing or repeated gets a free one.
std::vector<int> numbersOfTiles(const Level& level);

/// Puts a free symbol in the place of each that is 0, blank or repeated: its number's digit if it can, or . for 0.
void settleSymbols(std::span<char32_t> symbols, std::span<const std::int64_t> numbers);
/// Gives a free symbol, and a free number, to each tile that lacks one or repeats an earlier tile's.
void settleTiles(std::vector<Tile>& tiles);
/// Adds a plain floor and a plain wall where there is none to paint with, and settles the tiles.
void completePalette(std::vector<Tile>& tiles);
TileIndex appendTile(std::vector<Tile>& tiles, Tile tile);

void requireSize(std::int64_t width, std::int64_t height, std::string_view place);
void requireRoomForSprite(const Level& level, std::string_view place);

/// Asks once for each number which tile it is.
class TileLookup {
public:
    explicit TileLookup(std::function<TileIndex(std::int64_t)> tileOf) : m_tileOf(std::move(tileOf))
    {
        m_small.fill(-1);
    }

    TileIndex operator()(std::int64_t number)
    {
        const auto place = std::uint64_t(number + kSmall / 2);
        if (place >= kSmall)
            return ofLarge(number);
        if (m_small[place] < 0)
            m_small[place] = m_tileOf(number);
        return TileIndex(m_small[place]);
    }

private:
    static constexpr int kSmall = 2048;

    TileIndex ofLarge(std::int64_t number);

    std::function<TileIndex(std::int64_t)> m_tileOf;
    std::array<int, kSmall> m_small{};
    std::unordered_map<std::int64_t, TileIndex> m_large;
};

/// Reads rows of numbers into the level, which has the tiles that the file defines. `places`, if there is one, holds
/// each cell's place among those tiles, and tells apart the ones that share a number.
void readNumberedGrid(Level& level, const Node& rows, const Node* places);

/// Each row's numbers with commas between them; `numbers` has one for each tile.
Pieces numberRows(const Grid& grid, const std::vector<int>& numbers);
/// Rows of places in Level::tiles, or none where the numbers say which tile each cell is.
Pieces placeRows(const Level& level);

} // namespace raywright
