#include "engine/render/screen_layout.h"

#include <algorithm>

namespace raywright {

void ScreenLayout::place(const SpanLayout* spans, std::span<const PlacedSprite> sprites)
{
    m_parts.clear();
    if (!spans)
        return;
    spans->forEachScreenSheet([&](const Sheets::Sheet& sheet) {
        for (std::size_t place = 0; place < sheet.runs.size(); ++place)
            placeRun(sheet, place, sprites);
    });
    std::ranges::sort(m_parts, {}, [](const Part& part) { return std::pair(part.spritesBehind, -part.order); });
}

void ScreenLayout::placeRun(const Sheets::Sheet& sheet, std::size_t place, std::span<const PlacedSprite> sprites)
{
    // Each column comes after the last sprite that is behind it there.
    const WallRun& run = sheet.runs[place];
    const int first = sheet.columns.first;
    std::array<std::size_t, kSectorWidth> behind{};
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        const SpriteBox& box = sprites[i].box;
        for (int x = std::max(box.pixels.left - first, run.pixels.left);
             x < std::min(box.pixels.right - first, run.pixels.right); ++x)
            behind[x] = float(box.depth) >= sheet.depths[x] ? i + 1 : behind[x];
    }
    for (int x = run.pixels.left; x < run.pixels.right; ++x) {
        if (x == run.pixels.left || behind[x] != behind[x - 1]) {
            m_parts.push_back({&sheet.columns, run, behind[x], sheet.orders[place]});
            m_parts.back().run.pixels.left = x;
        }
        m_parts.back().run.pixels.right = x + 1;
    }
}

} // namespace raywright
