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
Area partOverWalls(const SpriteBox& box, std::span<const ViewReach::Skyline> skylines)
{
    Area sky;
    for (int strip = box.pixels.left / kMaxLanes; strip * kMaxLanes < box.pixels.right; ++strip) {
        if (skylines[strip].depth <= float(box.depth) && skylines[strip].row > box.pixels.top)
            sky = sky.united({strip * kMaxLanes, 0, (strip + 1) * kMaxLanes, skylines[strip].row});
    }
    return box.pixels.intersected(sky);
}

/// The cells that rays pass and, under a sky, those from which a sprite this tall could show over the walls.
Area areaInSight(const Projection& projection, const ViewReach& view, double tallest)
{
    Area area;
    for (const ViewReach::Sector& sector : view.sectors)
        area = area.united(sector.reach);
    if (tallest <= 1 || std::ranges::none_of(view.skylines, &ViewReach::Skyline::row))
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
    Visibility(const ViewReach& view, Extent rows) : m_rows(rows)
    {
        std::ranges::copy(view.columns.depth, m_limits.begin());
        std::ranges::copy(view.furthestDepths, m_furthest.begin());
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

void SpriteLayout::place(const SpriteIndex& index, const SpanLayout::Scene& scene, const ViewReach& view,
                         const SpanLayout* spans)
{
    m_placed.clear();
    m_placed.reserve(index.size() * (index.tallest() > 1 ? 2 : 1));
    m_clips.top.clear();
    m_clips.bottom.clear();

    const Sight& sight = scene.sight;
    const Projection& projection = sight.projection();
    const int margin = int(std::min(projection.spriteReach(index.widest()), kMaxCoordinate)) + 1;
    const Area inSight = areaInSight(projection, view, index.tallest() + (spans ? sight.relief().highest() : 0));
    index.forEachNear(inSight.grown(margin), [&](const SpriteIndex::Entry& entry) {
        const SpriteBody body = sight.standing(entry.body, entry.position);
        const std::optional<SpriteBox> box = projection.boxOf(entry.position, body);
        if (!box)
            return;
        const auto partOf = [&](Area pixels, bool isOverWalls) {
            PlacedSprite part{*box, &scene.materials.sprite(entry.type, sight.viewOf(entry.position, entry.angle)),
                              sight.shading().ofSprite(box->depth), entry.sprite, isOverWalls};
            part.box.pixels = pixels;
            if (spans && !body.light)
                part.tint = dimmed(part.tint, brightnessAt(scene.light, entry.position, box->depth));
            return part;
        };
        if (const Area pixels = unhiddenPart(*box, view.furthestDepths); !pixels.isEmpty()) {
            if (spans)
                addClipped(partOf(pixels, false), sight, view, *spans);
            else
                m_placed.push_back(partOf(pixels, false));
        }
        if (const Area pixels = isTallerThanWalls(body) ? partOverWalls(*box, view.skylines) : Area();
            !pixels.isEmpty())
            m_placed.push_back(partOf(pixels, true));
    });
    std::ranges::sort(m_placed, [](const PlacedSprite& a, const PlacedSprite& b) {
        return a.box.depth != b.box.depth ? a.box.depth > b.box.depth : a.sprite < b.sprite;
    });
    m_screens.place(spans, m_placed);

    double cover = 0;
    for (const PlacedSprite& sprite : m_placed)
        cover += sprite.box.pixels.width() * sprite.box.pixels.height();
    m_isCrowded = cover > kCrowdedCover * projection.frame().width * projection.frame().height;
}

/// A sprite that shows both over and under something, such as a roof, is placed once for each opening.
void SpriteLayout::addClipped(PlacedSprite sprite, const Sight& sight, const ViewReach& view, const SpanLayout& spans)
{
    const Area whole = sprite.box.pixels;
    const int left = whole.left & -kMaxLanes;
    for (int opening = 0, openings = 1; opening < openings; ++opening) {
        const std::size_t start = m_clips.top.size();
        m_clips.top.resize(start + paddedToLanes(whole.right) - left);
        m_clips.bottom.resize(m_clips.top.size());
        const std::ptrdiff_t clip = std::ptrdiff_t(start) - left;
        Area shown;
        sprite.unclippedRows = {whole.top, whole.bottom};
        for (int x = whole.left; x < whole.right; ++x) {
            if (view.columns.depth[x] <= float(sprite.box.depth))
                continue;
            int count = 0;
            forEachOpening(spans.spansAt(x), sprite.box.depth, sight, [&](Extent open) {
                const Extent rows{std::max(open.first, whole.top), std::min(open.end, whole.bottom)};
                if (rows.isEmpty() || count++ != opening)
                    return;
                m_clips.top[clip + x] = rows.first;
                m_clips.bottom[clip + x] = rows.end;
                shown = shown.united({x, rows.first, x + 1, rows.end});
                sprite.unclippedRows = {std::max(sprite.unclippedRows.first, rows.first),
                                        std::min(sprite.unclippedRows.end, rows.end)};
            });
            openings = std::max(openings, count);
        }
        sprite.box.pixels = shown;
        sprite.clip = clip;
        if (!shown.isEmpty())
            m_placed.push_back(sprite);
    }
}

template <typename Paint>
void SpriteLayout::paintInTurn(FrameBuffer& frame, Extent rows, const ViewReach& view, const Painters& painters,
                               const Paint& paint) const
{
    std::size_t screen = 0;
    for (std::size_t i = 0; i < m_placed.size(); ++i) {
        const PlacedSprite& sprite = m_placed[i];
        if (!touches(sprite, rows))
            continue;
        screen = m_screens.paintBefore(i, screen, frame, rows, painters);
        if (sprite.isOverWalls)
            painters.spriteOverWalls(frame, rows, sprite, view.columns);
        else
            paint(sprite);
    }
    m_screens.paintBefore(m_placed.size(), screen, frame, rows, painters);
}

void SpriteLayout::paintOne(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite, const float* limits,
                            const Painters& painters) const
{
    if (sprite.clip)
        painters.clippedSprite(frame, rows, sprite, limits, m_clips);
    else
        painters.sprite(frame, rows, sprite, limits);
}

void SpriteLayout::paint(FrameBuffer& frame, Extent rows, const ViewReach& view, const Painters& painters) const
{
    if (m_isCrowded) {
        for (int y = rows.first; y < rows.end; y += kCrowdRows)
            paintCrowd(frame, {y, std::min(y + kCrowdRows, rows.end)}, view, painters);
        return;
    }
    paintInTurn(frame, rows, view, painters, [&](const PlacedSprite& sprite) {
        paintOne(frame, rows, sprite, view.columns.depth.data(), painters);
    });
}

void SpriteLayout::paintCrowd(FrameBuffer& frame, Extent rows, const ViewReach& view, const Painters& painters) const
{
    Visibility visibility(view, rows);
    for (const PlacedSprite& nearest : std::views::reverse(m_placed))
        visibility.closeOffBehind(nearest);
    paintInTurn(frame, rows, view, painters, [&](PlacedSprite part) {
        part.box.pixels = unhiddenPart(part.box, visibility.furthestDepths());
        if (!part.box.pixels.isEmpty())
            paintOne(frame, rows, part, visibility.limits(), painters);
    });
}

} // namespace raywright
