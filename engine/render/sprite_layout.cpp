#include "engine/render/sprite_layout.h"

#include <algorithm>
#include <ranges>

namespace raywright {
namespace {

/// Once sprites cover the frame this many times over, it pays to find out which hide which, so many rows at a time.
constexpr double kCrowdedCover = 4;
constexpr int kCrowdRows = 32;

/// A sprite's pixels, less the strips at each side that are hidden.
Area unhiddenPart(const SpriteBox& box, std::span<const float> furthestDepths)
{
    int first = box.pixels.left / kMaxLanes;
    int end = paddedToLanes(box.pixels.right) / kMaxLanes;
    while (first < end && furthestDepths[first] <= float(box.depth))
        ++first;
    while (first < end && furthestDepths[end - 1] <= float(box.depth))
        --end;
    return box.pixels.intersected({first * kMaxLanes, box.pixels.top, end * kMaxLanes, box.pixels.bottom});
}

/// A sprite's pixels in the strips where it may rise from behind a wall.
Area partOverWalls(const SpriteBox& box, std::span<const WallLayout::Skyline> skylines)
{
    Area sky;
    for (int strip = box.pixels.left / kMaxLanes; strip * kMaxLanes < box.pixels.right; ++strip) {
        if (skylines[strip].depth <= float(box.depth) && skylines[strip].row > box.pixels.top)
            sky = sky.united({strip * kMaxLanes, 0, (strip + 1) * kMaxLanes, skylines[strip].row});
    }
    return box.pixels.intersected(sky);
}

/// The cells that rays pass and, under a sky, those from which a sprite this tall could show over the walls.
Area areaInSight(const Projection& projection, const WallLayout& walls, double tallest)
{
    Area area;
    for (const WallLayout::Sector& sector : walls.sectors())
        area = area.united(sector.reach);
    if (tallest <= 1 || std::ranges::none_of(walls.skylines(), &WallLayout::Skyline::row))
        return area;
    const double stretch = std::min((tallest - projection.eye()) / (1 - projection.eye()), kMaxCoordinate);
    const auto beyond = [&](Cell cell) {
        return cellAt(projection.origin() + (cornerOf(cell) - projection.origin()) * stretch);
    };
    return Area::between(beyond(area.corner()), beyond({area.right, area.bottom}));
}

bool touches(const PlacedSprite& sprite, Extent rows)
{
    return sprite.box.pixels.top < rows.end && sprite.box.pixels.bottom > rows.first;
}

/// How far each column of a few rows can see, as walls and the opaque parts of sprites close it off.
class Visibility {
public:
    Visibility(const WallLayout& walls, Extent rows) : m_rows(rows)
    {
        std::ranges::copy(walls.columns().depth, m_limits.begin());
        std::ranges::copy(walls.furthestDepths(), m_furthest.begin());
    }

    const float* limits() const { return m_limits.data(); }
    std::span<const float> furthestDepths() const { return m_furthest; }

    void closeOffBehind(const PlacedSprite& sprite)
    {
        const SpriteBox& box = sprite.box;
        if (sprite.isOverWalls || box.pixels.top > m_rows.first || box.pixels.bottom < m_rows.end)
            return;
        const Area open = unhiddenPart(box, m_furthest);
        if (open.isEmpty())
            return;
        const SpriteTexture& texture = *sprite.texture;
        const int firstV = int(spriteTexel(m_rows.first - box.top, box.height, texture.image.height));
        const int lastV = int(spriteTexel(m_rows.end - 1 - box.top, box.height, texture.image.height));
        const double firstU = spriteTexel(open.left - box.left, box.width, texture.image.width);
        const double uStep = texture.image.width / box.width;
        const float justBehind = std::nextafter(float(box.depth), HUGE_VALF);
        for (int strip = open.left / kMaxLanes; strip * kMaxLanes < open.right; ++strip) {
            if (m_furthest[strip] <= justBehind)
                continue;
            const int left = strip * kMaxLanes;
            for (int x = std::max(left, open.left); x < std::min(left + kMaxLanes, open.right); ++x) {
                const Extent opaque =
                    texture.opaqueRows[std::min(int(firstU + (x - open.left) * uStep), texture.image.width - 1)];
                if (opaque.first <= firstV && lastV < opaque.end)
                    m_limits[x] = std::min(m_limits[x], justBehind);
            }
            m_furthest[strip] = std::ranges::max(std::span(m_limits).subspan(left, kMaxLanes));
        }
    }

private:
    Extent m_rows;
    std::array<float, kMaxFrameSide> m_limits;
    std::array<float, kMaxFrameSide / kMaxLanes> m_furthest;
};

} // namespace

void SpriteLayout::place(const Sight& sight, const WallLayout& walls, const Materials& materials)
{
    m_index.update(sight.shot().level);
    m_placed.clear();
    m_placed.reserve(m_index.size() * (m_index.tallest() > 1 ? 2 : 1));

    const Projection& projection = sight.projection();
    const int margin = int(std::min(projection.spriteReach(m_index.widest()), kMaxCoordinate)) + 1;
    const Area inSight = areaInSight(projection, walls, m_index.tallest());
    m_index.forEachNear(inSight.grown(margin), [&](const SpriteIndex::Entry& entry) {
        const std::optional<SpriteBox> box = projection.boxOf(entry.position, entry.body);
        if (!box)
            return;
        const auto add = [&](Area pixels, bool isOverWalls) {
            if (pixels.isEmpty())
                return;
            m_placed.push_back(
                {*box, &materials.sprite(entry.type), sight.shading().ofSprite(box->depth), entry.sprite, isOverWalls});
            m_placed.back().box.pixels = pixels;
        };
        add(unhiddenPart(*box, walls.furthestDepths()), false);
        if (isTallerThanWalls(entry.body))
            add(partOverWalls(*box, walls.skylines()), true);
    });
    std::ranges::sort(m_placed, [](const PlacedSprite& a, const PlacedSprite& b) {
        return a.box.depth != b.box.depth ? a.box.depth > b.box.depth : a.sprite < b.sprite;
    });

    double cover = 0;
    for (const PlacedSprite& sprite : m_placed)
        cover += sprite.box.pixels.width() * sprite.box.pixels.height();
    m_isCrowded = cover > kCrowdedCover * projection.frame().width * projection.frame().height;
}

void SpriteLayout::paint(FrameBuffer& frame, Extent rows, const WallLayout& walls, const Painters& painters) const
{
    if (m_isCrowded) {
        for (int y = rows.first; y < rows.end; y += kCrowdRows)
            paintCrowd(frame, {y, std::min(y + kCrowdRows, rows.end)}, walls, painters);
        return;
    }
    for (const PlacedSprite& sprite : m_placed) {
        if (!touches(sprite, rows))
            continue;
        if (sprite.isOverWalls)
            painters.spriteOverWalls(frame, rows, sprite, walls.columns());
        else
            painters.sprite(frame, rows, sprite, walls.columns().depth.data());
    }
}

void SpriteLayout::paintCrowd(FrameBuffer& frame, Extent rows, const WallLayout& walls, const Painters& painters) const
{
    Visibility visibility(walls, rows);
    for (const PlacedSprite& nearest : std::views::reverse(m_placed))
        visibility.closeOffBehind(nearest);
    for (const PlacedSprite& sprite : m_placed) {
        if (!touches(sprite, rows))
            continue;
        if (sprite.isOverWalls) {
            painters.spriteOverWalls(frame, rows, sprite, walls.columns());
            continue;
        }
        PlacedSprite part = sprite;
        part.box.pixels = unhiddenPart(sprite.box, visibility.furthestDepths());
        if (!part.box.pixels.isEmpty())
            painters.sprite(frame, rows, part, visibility.limits());
    }
}

} // namespace raywright
