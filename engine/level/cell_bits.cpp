#include "engine/level/cell_bits.h"

#include <algorithm>
#include <deque>
#include <functional>

namespace raywright {
namespace {

/// The runs of `open` that hold a seed.
std::uint64_t spreadAlongWord(std::uint64_t seeds, std::uint64_t open)
{
    const std::uint64_t upwards = (open + seeds) ^ open;
    std::uint64_t through = open;
    for (int step = 1; step < 64; step *= 2) {
        seeds |= through & seeds >> step;
        through &= through >> step;
    }
    return seeds | (upwards & open);
}

} // namespace

CellBits::CellBits(Area area)
    : m_area(area), m_stride((area.width() + kWordBits - 1) / kWordBits + 1),
      m_words(std::size_t(m_stride) * (area.height() + 2))
{
}

CellBits::CellBits(const CellSet& cells, Area area) : CellBits(area)
{
    for (const auto& [y, left, right] : cells.runs()) {
        int word = wordOf({left, y});
        std::uint64_t bits = ~(bitOf({left, y}) - 1);
        for (const int last = wordOf({right - 1, y}); word < last; bits = ~std::uint64_t{0})
            m_words[word++] |= bits;
        m_words[word] |= bits & (2 * bitOf({right - 1, y}) - 1);
    }
}

CellBits CellBits::fringe() const
{
    CellBits fringe(m_area);
    const auto column = [&](int word) { return m_words[word - m_stride] | m_words[word] | m_words[word + m_stride]; };
    for (int y = m_area.top; y < m_area.bottom && !m_area.isEmpty(); ++y) {
        const int last = wordOf({m_area.right - 1, y});
        std::uint64_t before = 0;
        for (int word = wordOf({m_area.left, y}); word <= last; ++word) {
            const std::uint64_t here = column(word);
            const std::uint64_t carried = before >> (kWordBits - 1) | column(word + 1) << (kWordBits - 1);
            fringe.m_words[word] = (here | here << 1 | here >> 1 | carried) & ~m_words[word];
            before = here;
        }
        fringe.m_words[last] &= 2 * bitOf({m_area.right - 1, y}) - 1;
    }
    return fringe;
}

CellBits CellBits::intersected(const CellBits& other) const
{
    CellBits both(m_area);
    std::ranges::transform(m_words, other.m_words, both.m_words.begin(), std::bit_and());
    return both;
}

CellBits CellBits::joinedTo(Cell start) const
{
    CellBits joined = *this;
    joined.removeJoinedTo(start);
    std::ranges::transform(m_words, joined.m_words, joined.m_words.begin(), std::bit_xor());
    return joined;
}

Area CellBits::removeJoinedTo(Cell start)
{
    Area bounds;
    std::deque<std::pair<int, std::uint64_t>> waiting;
    const auto reach = [&](int word, std::uint64_t bits) {
        if ((bits & m_words[word]) == 0)
            return;
        bits = spreadAlongWord(bits & m_words[word], m_words[word]);
        m_words[word] &= ~bits;
        waiting.emplace_back(word, bits);
    };
    if (contains(start))
        reach(wordOf(start), bitOf(start));
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto [word, bits] = waiting.front();
        const Cell first = m_area.corner() + Cell{word % m_stride * kWordBits, word / m_stride - 1};
        bounds = bounds.united(
            {first.x + std::countr_zero(bits), first.y, first.x + kWordBits - std::countl_zero(bits), first.y + 1});
        reach(word - m_stride, bits);
        reach(word + m_stride, bits);
        reach(word - 1, bits << (kWordBits - 1));
        reach(word + 1, bits >> (kWordBits - 1));
    }
    return bounds;
}

CellSet CellBits::cells() const
{
    std::size_t mostRuns = 0;
    for (const std::uint64_t word : m_words)
        mostRuns += std::popcount(word & ~(word << 1));
    // Runs that cross from one word to the next are cut here, and the set joins them.
    std::vector<CellSet::Run> runs;
    runs.reserve(mostRuns);
    for (int y = m_area.top; y < m_area.bottom; ++y) {
        for (int x = m_area.left; x < m_area.right; x += kWordBits) {
            const std::uint64_t word = m_words[wordOf({x, y})];
            for (std::uint64_t firsts = word & ~(word << 1), lasts = word & ~(word >> 1); firsts != 0;
                 firsts &= firsts - 1, lasts &= lasts - 1)
                runs.push_back({y, x + std::countr_zero(firsts), x + std::countr_zero(lasts) + 1});
        }
    }
    return CellSet(std::move(runs));
}

} // namespace raywright
