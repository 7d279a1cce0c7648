#pragma once

#include "engine/render/span_layout.h"

namespace raywright {

/// The see-through walls of a frame, cut into parts that can be painted in turn with its sprites.
class ScreenLayout {
public:
    /// The sprites are in the order in which they are painted. With no spans there are no screens.
    void place(const SpanLayout* spans, std::span<const PlacedSprite> sprites);
    /// Paints the parts from `first` on that come before a sprite, and returns the place of the next.
    std::size_t paintBefore(std::size_t sprite, std::size_t first, FrameBuffer& frame, Extent rows,
                            const Painters& painters) const
    {
        for (; first < m_parts.size() && m_parts[first].spritesBehind <= sprite; ++first)
            painters.screen(frame, rows, *m_parts[first].columns, m_parts[first].run);
        return first;
    }

private:
    struct Part {
        const WallColumns* columns = nullptr;
        WallRun run;
        std::size_t spritesBehind = 0;
        int order = 0;
    };

    void placeRun(const Sheets::Sheet& sheet, std::size_t place, std::span<const PlacedSprite> sprites);

    std::vector<Part> m_parts;
};

} // namespace raywright
