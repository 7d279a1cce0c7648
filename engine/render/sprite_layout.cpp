#include "engine/render/sprite_layout.h"

#include <algorithm>

namespace raywright {
namespace {

/// A sprite's pixels, less the strips at each side that walls hide.
Area unhiddenPart(const SpriteBox& box, std::span<const WallLayout::Strip> strips)
{
    int first = box.pixels.left / kMaxLanes;
    int end = paddedToLanes(box.pixels.right) / kMaxLanes;
    while (first < end && strips[first].furthest <= float(box.depth))
        ++first;
    while (first < end && strips[end - 1].furthest <= float(box.depth))
        --end;
    return box.pixels.intersected({first * kMaxLanes, box.pixels.top, end * kMaxLanes, box.pixels.bottom});
}

} // namespace

void SpriteLayout::place(const Sight& sight, const WallLayout& walls, const Materials& materials)
{
    m_index.update(sight.shot().level);
    m_placed.clear();
    m_placed.reserve(m_index.size());

    Area reach;
    for (const WallLayout::Sector& sector : walls.sectors())
        reach = reach.united(sector.reach);
    const Projection& projection = sight.projection();
    const int margin = int(std::min(projection.spriteReach(m_index.widest()), kMaxCoordinate)) + 1;
    m_index.forEachNear(reach.grown(margin), [&](const SpriteIndex::Entry& entry) {
        std::optional<SpriteBox> box = projection.boxOf(entry.position, entry.body);
        if (!box)
            return;
        box->pixels = unhiddenPart(*box, walls.strips());
        if (!box->pixels.isEmpty())
            m_placed.push_back(
                {*box, &materials.sprite(entry.type), spriteTint(sight.shot(), box->depth), entry.sprite});
    });
    std::ranges::sort(m_placed, [](const PlacedSprite& a, const PlacedSprite& b) {
        return a.box.depth != b.box.depth ? a.box.depth > b.box.depth : a.sprite < b.sprite;
    });
}

void SpriteLayout::paint(FrameBuffer& frame, Extent rows, const WallLayout& walls, const Painters& painters) const
{
    for (const PlacedSprite& sprite : m_placed) {
        if (sprite.box.pixels.top < rows.end && sprite.box.pixels.bottom > rows.first)
            painters.sprite(frame, rows, sprite, walls.columns().depth.data());
    }
}

} // namespace raywright
