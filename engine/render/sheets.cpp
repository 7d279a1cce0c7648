#include "engine/render/sheets.h"

namespace raywright {
namespace {

/// The rows less those at each end that show only clear texels.
Extent filledRowsOf(Extent rows, Extent filled, double firstV, double vStep)
{
    const auto rowOf = [&](double v) {
        return int(std::clamp<double>((v - firstV) / vStep, -1, rows.end - rows.first));
    };
    if (filled.isEmpty())
        return {rows.first, rows.first};
    return {rows.first + std::max(rowOf(filled.first), 0), std::min(rows.first + rowOf(filled.end) + 1, rows.end)};
}

} // namespace

void Sheets::begin(int firstColumn)
{
    m_firstColumn = firstColumn;
    m_used.clear();
}

std::size_t Sheets::sheetFor(int x, const Key& key)
{
    std::size_t free = m_used.size();
    for (std::size_t i = 0; i < m_used.size(); ++i) {
        if (m_used[i].end == x && m_used[i].key == key)
            return i;
        // A run that reached the last column may yet go on into this one.
        if (m_used[i].end < x)
            free = i;
    }
    if (free == m_used.size()) {
        if (m_sheets.size() == free)
            m_sheets.emplace_back().columns.resize(kSectorWidth);
        m_used.emplace_back();
        m_sheets[free].columns.first = m_firstColumn;
        m_sheets[free].runs.clear();
        m_sheets[free].orders.clear();
    }
    m_used[free].key = key;
    m_sheets[free].runs.push_back({{x, kMaxFrameSide, x, 0}, key.texture});
    m_sheets[free].orders.push_back(key.order);
    return free;
}

void Sheets::add(int x, const Key& key, const Slice& slice)
{
    const std::size_t place = sheetFor(x, key);
    m_used[place].end = x + 1;
    Sheet& sheet = m_sheets[place];
    const Texture& texture = *key.texture;
    const int u = std::min(int(slice.line.u * texture.width), texture.width - 1);
    const double vStep = slice.line.vStep * texture.height;
    const auto vAt = [&](int row) { return slice.line.v * texture.height + row * vStep + kTexelNudge; };
    const bool repeats = slice.repeats && vAt(slice.rows.end - 1) >= texture.height;
    const Extent rows = texture.filledRows && !repeats
                            ? filledRowsOf(slice.rows, texture.filledRows[u], vAt(slice.rows.first), vStep)
                            : slice.rows;

    WallRun& run = sheet.runs.back();
    run.pixels = {run.pixels.left, std::min(run.pixels.top, rows.first), x + 1, std::max(run.pixels.bottom, rows.end)};
    run.repeats = run.repeats || repeats;
    sheet.depths[x] = float(slice.depth);
    constexpr double farthestTexel = 1 << 24;
    sheet.columns.store(x, rows, u, std::clamp(vAt(rows.first), -farthestTexel, farthestTexel),
                        std::min(vStep, farthestTexel / kMaxFrameSide), slice.tint);
}

} // namespace raywright
