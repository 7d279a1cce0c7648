#pragma once

#include "engine/render/screen_layout.h"
#include "engine/render/sprite_index.h"

#include <vector>

namespace raywright {

/// The sprites that a frame shows, furthest first, and the see-through walls among them.
class SpriteLayout {
public:
    /// `spans` is null for one storey of blocks.
    void place(const SpriteIndex& index, const SpanLayout::Scene& scene, const ViewReach& view,
               const SpanLayout* spans);
    void paint(FrameBuffer& frame, Extent rows, const ViewReach& view, const Painters& painters) const;

private:
    void addClipped(PlacedSprite sprite, const Sight& sight, const ViewReach& view, const SpanLayout& spans);
    /// Calls `paint` with each sprite that may show in the rows, and paints the screens between.
    template <typename Paint>
    void paintInTurn(FrameBuffer& frame, Extent rows, const ViewReach& view, const Painters& painters,
                     const Paint& paint) const;
    void paintOne(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite, const float* limits,
                  const Painters& painters) const;
    void paintCrowd(FrameBuffer& frame, Extent rows, const ViewReach& view, const Painters& painters) const;

    std::vector<PlacedSprite> m_placed;
    ClipRows m_clips;
    ScreenLayout m_screens;
    bool m_isCrowded = false;
};

} // namespace raywright
