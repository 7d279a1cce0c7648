#pragma once

#include "engine/render/sprite_index.h"
#include "engine/render/wall_layout.h"

#include <vector>

namespace raywright {

/// The sprites that a frame shows, furthest first.
class SpriteLayout {
public:
    void place(const Sight& sight, const WallLayout& walls, const Materials& materials);
    void paint(FrameBuffer& frame, Extent rows, const WallLayout& walls, const Painters& painters) const;

private:
    void paintCrowd(FrameBuffer& frame, Extent rows, const WallLayout& walls, const Painters& painters) const;

    SpriteIndex m_index;
    std::vector<PlacedSprite> m_placed;
    bool m_isCrowded = false;
};

} // namespace raywright
