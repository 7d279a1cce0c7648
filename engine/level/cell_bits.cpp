#include "engine/level/cell_bits.h"

#include <bit>
#include <deque>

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

CellBits::CellBits(const CellSet& cells) : CellBits(cells.bounds())
{
    forEachCell(cells, [&](Cell cell) { m_words[wordOf(cell)] |= bitOf(cell); });
}

CellBits CellBits::joinedTo(Cell start) const
{
    CellBits reached(m_area);
    if (!m_area.contains(start))
        return reached;
    // First in, first out: what reaches a word while it waits is passed on together.
    std::deque<int> waiting;
    std::vector<std::uint8_t> isWaiting(m_words.size());
    const auto reach = [&](int word, std::uint64_t bits) {
        bits &= m_words[word] & ~reached.m_words[word];
        reached.m_words[word] |= bits;
        if (bits != 0 && !std::exchange(isWaiting[word], 1))
            waiting.push_back(word);
    };
    for (reach(wordOf(start), bitOf(start)); !waiting.empty(); waiting.pop_front()) {
        const int word = waiting.front();
        isWaiting[word] = 0;
        const std::uint64_t bits = reached.m_words[word] = spreadAlongWord(reached.m_words[word], m_words[word]);
        reach(word - m_stride, bits);
        reach(word + m_stride, bits);
        reach(word - 1, bits << (kWordBits - 1));
        reach(word + 1, bits >> (kWordBits - 1));
    }
    return reached;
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
