#include "engine/render/span_layout.h"

namespace raywright {

void SpanLayout::resize(Size frame)
{
    m_sectors.resize((frame.width + kSectorWidth - 1) / kSectorWidth);
    for (Sector& sector : m_sectors)
        sector.edges.resize((frame.height + kBandRows - 1) / kBandRows);
}

std::span<const Span> SpanLayout::spansAt(int column) const
{
    return m_sectors[column / kSectorWidth].spansAt(column % kSectorWidth);
}

SpanLayout::Flat SpanLayout::flatOf(const Span& span)
{
    return span.isFlat()
               ? Flat{span.height, span.tile, span.of, span.isLit ? Flat::Lighting::Mapped : Flat::Lighting::Ambient}
               : Flat{};
}

void SpanLayout::addEdges(Sector& sector, int column, std::span<const Span> before, std::span<const Span> spans)
{
    const auto add = [&](Extent rows, Flat flat) {
        for (int y = rows.first; y < rows.end; y = (y / kBandRows + 1) * kBandRows)
            sector.edges[y / kBandRows].push_back(
                {column, {y, std::min(rows.end, (y / kBandRows + 1) * kBandRows)}, flat});
    };
    int y = 0;
    for (auto old = before.begin(), now = spans.begin(); now != spans.end();) {
        const int end = std::min(now->rows.end, old->rows.end);
        if ((old->isFlat() || now->isFlat()) && flatOf(*old) != flatOf(*now))
            add({y, end}, flatOf(*now));
        old += int(end == old->rows.end);
        now += int(end == now->rows.end);
        y = end;
    }
}

void SpanLayout::addUprights(Sector& sector, int x, const SpanColumn& column, const Scene& scene)
{
    const Sight& sight = scene.sight;
    const auto addSide = [&](Sheets& sheets, const Span& side, int order) {
        sheets.add(x, {&textureOfSide(side, sight.shot().level, scene.materials), side.cell, side.face, order},
                   {side.rows, lineOfSide(side, sight), tintOfSide(side, column.ray, sight, scene.light), side.depth});
    };
    for (const Span& span : column.spans) {
        if (span.form == Span::Form::Side)
            addSide(sector.sides, span, 0);
        else if (span.form == Span::Form::Sky)
            sector.sides.add(x, {&scene.materials.sky()}, {span.rows, lineOfSky(column.ray, sight), {}, 0, false});
    }
    // A ray's cells lie ever more steps from the camera. In a cell come its blocks, from the ground up, and then its
    // panels.
    constexpr int firstPanel = kMaxStoreys + 2;
    int inCell = 0;
    const Span* last = nullptr;
    for (const Span& screen : column.screens) {
        const bool followsPanel = last && last->cell == screen.cell && inCell >= firstPanel;
        if (screen.stand == Span::Stand::OnEdge)
            inCell = screen.of == Slab::Kind::Storey ? int(screen.height) : 0;
        else
            inCell = followsPanel ? inCell + int(last->depth != screen.depth) : firstPanel;
        const Cell steps = screen.cell - sight.startingCell();
        addSide(sector.screens, screen, (std::abs(steps.x) + std::abs(steps.y)) * (firstPanel + 2) + inCell);
        last = &screen;
    }
}

void SpanLayout::castSector(int sector, const Scene& scene, ViewReach& view)
{
    const Sight& sight = scene.sight;
    const int first = sector * kSectorWidth;
    const int count = std::min(kSectorWidth, sight.projection().frame().width - first);
    Sector& out = m_sectors[sector];
    out.caster.aim(sight, scene.tallestSprite);
    out.sides.begin(first);
    out.screens.begin(first);
    for (std::vector<Edge>& edges : out.edges)
        edges.clear();

    // Edges are found against the column before, which for the frame's first is all sky.
    if (first > 0)
        out.spans = out.caster.cast(first - 1).spans;
    else
        out.spans.assign(1, {.rows = {0, sight.projection().frame().height}});
    out.starts[0] = int(out.spans.size());

    bool metVoid = false;
    Vec2 least = sight.projection().origin();
    Vec2 most = least;
    for (int i = 0; i < count; ++i) {
        const int x = first + i;
        const SpanColumn& column = out.caster.cast(x);
        out.spans.insert(out.spans.end(), column.spans.begin(), column.spans.end());
        out.starts[i + 1] = int(out.spans.size());
        addEdges(out, x, i > 0 ? out.spansAt(i - 1) : std::span<const Span>(out.spans).first(out.starts[0]),
                 column.spans);
        addUprights(out, i, column, scene);

        const Span& topmost = column.spans.front();
        view.columns.rayX[x] = float(column.ray.direction.x);
        view.columns.rayY[x] = float(column.ray.direction.y);
        view.columns.depth[x] = float(column.depth);
        view.columns.skyline[x] = topmost.of == Slab::Kind::Ceiling && sight.hasPaintedSky() ? topmost.rows.end : 0;
        const Vec2 end = column.ray.pointAt(std::min(column.depth, 4 * kMaxCoordinate));
        least = {std::min(least.x, end.x), std::min(least.y, end.y)};
        most = {std::max(most.x, end.x), std::max(most.y, end.y)};
        metVoid = metVoid || column.metVoid;
    }
    view.sectors[sector] = {Area::between(cellAt(least), cellAt(most)), metVoid};
    view.summarise({first, first + count});
}

void SpanLayout::paint(FrameBuffer& frame, Extent rows, const Scene& scene, const std::array<PlaneSource, 2>& planes,
                       const RayColumns& rays, const Painters& painters) const
{
    const auto paintRow = [&](int y, Extent columns, const Flat& flat) {
        const PlaneRow row = scene.sight.projection().planeAt(y, flat.height);
        const bool isLit = flat.lighting == Flat::Lighting::Mapped && !scene.light.isEven() && row.depth < kLightRange;
        const Tint tint = scene.sight.shading().ofPlane(row);
        const PlaneSpan span{frame.row(y), columns, row.depth, isLit ? tint : dimmed(tint, scene.light.ambient())};
        const LightMap* light = isLit ? &scene.light : nullptr;
        if (flat.of == Slab::Kind::Floor || flat.of == Slab::Kind::Ceiling)
            return painters.flat(planes[std::size_t(flat.of == Slab::Kind::Floor ? Plane::Floor : Plane::Ceiling)],
                                 rays, span, light);
        PlaneSource ofWall = planes[0];
        ofWall.only = &scene.materials.top(flat.tile);
        painters.flat(ofWall, rays, span, light);
    };
    struct Stretch {
        int first = 0;
        Flat flat;
    };
    std::array<Stretch, kBandRows> stretches;
    const auto pass = [&](const Edge& edge) {
        for (int y = edge.rows.first; y < edge.rows.end; ++y) {
            Stretch& stretch = stretches[y - rows.first];
            if (stretch.flat.lighting != Flat::Lighting::NotAFlat)
                paintRow(y, {stretch.first, edge.column}, stretch.flat);
            stretch = {edge.column, edge.flat};
        }
    };
    for (const Sector& sector : m_sectors)
        std::ranges::for_each(sector.edges[rows.first / kBandRows], pass);
    pass({frame.size().width, rows});

    for (const Sector& sector : m_sectors) {
        for (const Sheets::Sheet& sheet : sector.sides.sheets())
            painters.walls(frame, rows, sheet.columns, sheet.runs);
    }
}

} // namespace raywright
