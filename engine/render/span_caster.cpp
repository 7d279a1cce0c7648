#include "engine/render/span_caster.h"

#include <algorithm>

namespace raywright {
namespace {

/// More than the furthest that a ray goes in one step within the grid.
constexpr std::size_t kVisitsKept = 128;

struct PanelHit {
    double depth = 0;
    const Panel* panel = nullptr;
};

/// The height of the upper edge of a texture that repeats upwards from `base`, at or above `top`.
float textureTopOver(float top, float base)
{
    return base + std::ceil(top - base);
}

Span sideOfPanel(const PanelHit& hit, const Ray& ray, Cell cell, const Slab& slab)
{
    const Vec2 run = hit.panel->to - hit.panel->from;
    const Vec2 offset = ray.pointAt(hit.depth) - cornerOf(cell);
    const bool runsEast = run.x != 0;
    const bool headsSouth = run.x * ray.direction.y - run.y * ray.direction.x > 0;
    return {.form = Span::Form::Side,
            .of = slab.kind,
            .tile = slab.tile,
            .stand = runsEast && run.y != 0 ? Span::Stand::Diagonal : Span::Stand::Straight,
            .face = runsEast ? faceAcrossY(headsSouth ? 1 : -1) : faceAcrossX(ray.direction.x > 0 ? 1 : -1),
            .height = textureTopOver(slab.top, slab.bottom),
            .cell = cell,
            .depth = hit.depth,
            .along = std::clamp(runsEast ? offset.x : offset.y, 0.0, 1.0)};
}

} // namespace

void SpanCaster::aim(const Sight& sight, double tallestSprite)
{
    m_sight = &sight;
    const Relief& relief = sight.relief();
    m_highest = relief.highest() + tallestSprite;
    m_hasThickRoofs = relief.hasCeilingHeights();
    m_visits.resize(kVisitsKept);
    for (Visit& visit : m_visits)
        visit.isKnown = false;
    fill(m_outside, {-2, -2});

    const Cell start = sight.startingCell();
    fill(m_start, start);
    if (!relief.roomAt(start).isOpen())
        m_start.stack = Stack(sight.startingRoom());
    const auto isUnderEye = [&](const Slab& slab) { return slab.top <= sight.projection().eye(); };
    m_startGap = std::max(int(std::ranges::count_if(m_start.stack.solids(), isUnderEye)) - 1, 0);
}

void SpanCaster::fill(Visit& visit, Cell cell) const
{
    const TileKind kind = m_sight->shot().level.tileAt(cell).kind;
    visit.cell = visit.from = cell;
    visit.isKnown = true;
    visit.isVoid = kind == TileKind::Void;
    visit.isBare = visit.isVoid || kind == TileKind::Floor;
    visit.stack = Stack(m_sight->relief(), cell);
}

const SpanCaster::Visit& SpanCaster::enter(Cell cell, const Visit& from)
{
    if (!m_sight->shot().level.grid.contains(cell)) {
        m_outside.continues = m_outside.stack.continues(from.stack);
        m_outside.cell = cell;
        return m_outside;
    }
    Visit& visit = m_visits[(std::abs(cell.x - m_start.cell.x) + std::abs(cell.y - m_start.cell.y)) % kVisitsKept];
    if (!visit.isKnown || visit.cell != cell)
        fill(visit, cell);
    if (visit.from != from.cell) {
        visit.from = from.cell;
        visit.continues = visit.stack.continues(from.stack);
    }
    return visit;
}

Crossing SpanCaster::crossOn(const Visit& here, const GridLines& lines) const
{
    const Terrain& terrain = m_sight->terrain();
    const Grid& grid = terrain.level.grid;
    if (!grid.contains(here.cell))
        return crossOutOf(beyondGrid(grid, here.cell), m_column.ray, lines);
    const int side = here.isBare && terrain.openBlocks ? terrain.openBlocks->sideAround(here.cell) : 1;
    if (side > 1) {
        // A roof's thickness depends on the cells beside it, so those at the square's edge may differ.
        const Area square = Area::of({here.cell.x & -side, here.cell.y & -side}, {side, side})
                                .intersected(grid.area())
                                .grown(m_hasThickRoofs ? -2 : 0);
        if (square.contains(here.cell))
            return crossOutOf(square, m_column.ray, lines);
    }
    return crossOutOf(here.cell, lines);
}

[[gnu::flatten]] const SpanColumn& SpanCaster::cast(int column)
{
    const Projection& projection = m_sight->projection();
    m_column.ray = projection.rayOf(column);
    m_column.spans.clear();
    m_column.screens.clear();
    m_column.metVoid = false;
    m_screenLayers = 0;
    m_windows.assign(1, {.rows = {0, projection.frame().height}, .gap = m_startGap});

    const GridLines lines(m_column.ray);
    const Visit* here = &m_start;
    double lastDepth = HUGE_VAL;
    for (m_column.endDepth = 0; !m_windows.empty() && m_column.endDepth <= lastDepth;) {
        if (here->stack.panels().count > 0) {
            meetPanels(here->stack, here->cell);
            if (m_windows.empty())
                break;
        }
        m_column.metVoid = m_column.metVoid || here->isVoid;
        if (here->isVoid && m_sight->terrain().isLeaving(here->cell, lines.step()))
            break;
        const Crossing at = crossOn(*here, lines);
        const Visit& next = enter(at.cell, *here);
        m_column.endDepth = at.depth;
        if (!next.continues) {
            passInto(next.stack, here->stack, at, lines);
            lastDepth = lastUsefulDepth(next.stack);
        }
        here = &next;
    }

    m_column.depth = m_windows.empty() ? m_column.endDepth : lastDepth;
    for (Window& window : m_windows) {
        showFlats(window, here->stack, 0);
        if (!window.rows.isEmpty())
            m_column.spans.push_back({.rows = window.rows});
    }
    std::ranges::sort(m_column.spans, {}, [](const Span& span) { return span.rows.first; });
    return m_column;
}

/// Past it, even the highest thing in the level is below the one window that is left.
double SpanCaster::lastUsefulDepth(const Stack& here) const
{
    if (m_windows.size() != 1 || m_windows[0].gap + 1 != std::ssize(here.solids()))
        return HUGE_VAL;
    const double slope = m_sight->projection().slopeOf(m_windows[0].rows.end - 1);
    return slope > 0 ? std::max((m_highest - m_sight->projection().eye()) / slope, m_column.endDepth) : HUGE_VAL;
}

void SpanCaster::showFlat(int& last, const Span& flat)
{
    if (last >= 0) {
        Span& old = m_column.spans[last];
        const bool touches = old.rows.first == flat.rows.end || old.rows.end == flat.rows.first;
        if (touches && old.height == flat.height && old.of == flat.of && old.tile == flat.tile
            && old.isLit == flat.isLit) {
            old.rows = {std::min(old.rows.first, flat.rows.first), std::max(old.rows.end, flat.rows.end)};
            return;
        }
    }
    last = int(m_column.spans.size());
    m_column.spans.push_back(flat);
}

/// Takes from the window the rows that meet its floor or its ceiling before the depth at which a cell is this high.
void SpanCaster::showFlats(Window& window, const Stack& stack, double cellHeight)
{
    const Projection& projection = m_sight->projection();
    const auto solids = stack.solids();
    const bool isLit = stack.isLit(window.gap);
    const Slab& under = solids[window.gap];
    if (const int row = std::max(projection.rowUnder(under.top, cellHeight), window.rows.first);
        row < window.rows.end && under.top < projection.eye()) {
        showFlat(window.floor,
                 {{row, window.rows.end}, Span::Form::Top, under.kind, under.tile, isLit, {}, {}, under.top});
        window.rows.end = row;
    }
    if (window.gap + 1 == std::ssize(solids))
        return;
    const Slab& over = solids[window.gap + 1];
    if (const int row = std::min(projection.rowUnder(over.bottom, cellHeight), window.rows.end);
        row > window.rows.first && over.bottom > projection.eye()) {
        showFlat(window.ceiling,
                 {{window.rows.first, row}, Span::Form::Underside, over.kind, over.tile, isLit, {}, {}, over.bottom});
        window.rows.first = row;
    }
}

void SpanCaster::passInto(const Stack& next, const Stack& here, const Crossing& at, const GridLines& lines)
{
    const Projection& projection = m_sight->projection();
    const double cellHeight = projection.cellHeightAt(at.depth);
    const auto sideOf = [&](const Slab& slab, Extent rows, int gap, float base) {
        return Span{rows,
                    Span::Form::Side,
                    slab.kind,
                    slab.tile,
                    here.isLit(gap),
                    Span::Stand::OnEdge,
                    at.face,
                    textureTopOver(slab.top, base),
                    1,
                    at.cell,
                    at.depth,
                    lines.hitAt(at.cell, at.face, at.depth).along};
    };
    m_nextWindows.clear();
    for (Window& window : m_windows) {
        showFlats(window, here, cellHeight);
        const auto rowUnder = [&](float height) {
            return std::clamp(projection.rowUnder(height, cellHeight), window.rows.first, window.rows.end);
        };
        for (const Slab& screen : next.screens()) {
            if (std::ranges::find(here.screens(), screen) == here.screens().end())
                showScreen(sideOf(screen, {rowUnder(screen.top), rowUnder(screen.bottom)}, window.gap, screen.bottom));
        }
        // Upwards, each solid and then the gap over it.
        const auto solids = next.solids();
        for (int i = 0, end = window.rows.end; end > window.rows.first; ++i) {
            const int top = rowUnder(solids[i].top);
            if (top < end)
                m_column.spans.push_back(sideOf(solids[i], {top, end}, window.gap, 0));
            end = i + 1 < std::ssize(solids) ? rowUnder(solids[i + 1].bottom) : window.rows.first;
            if (end < top)
                m_nextWindows.push_back({{end, top}, i, window.floor, window.ceiling});
        }
    }
    m_windows.swap(m_nextWindows);
}

void SpanCaster::meetPanels(const Stack& here, Cell cell)
{
    const Ray& ray = m_column.ray;
    std::array<PanelHit, 2> hits;
    int count = 0;
    for (const Panel& panel : here.panels()) {
        if (const auto depth = panel.crossing(ray.origin, ray.direction); depth && *depth > 0)
            hits[count++] = {*depth, &panel};
    }
    if (count == 2 && hits[1].depth < hits[0].depth)
        std::swap(hits[0], hits[1]);

    const Projection& projection = m_sight->projection();
    const Slab& slab = here.panelSlab();
    const Tile& tile = m_sight->shot().level.tile(slab.tile);
    for (const PanelHit& hit : std::span(hits).first(slab.top > slab.bottom ? count : 0)) {
        Span side = sideOfPanel(hit, ray, cell, slab);
        if (tile.kind == TileKind::Door) {
            const double opening = m_sight->terrain().openingAt(cell);
            if (side.along < opening || opening == 1)
                continue;
            // A leaf is one picture, however high.
            side.along -= opening;
            side.height = slab.top;
            side.period = slab.top - slab.bottom;
        }
        const double cellHeight = projection.cellHeightAt(hit.depth);
        for (Window& window : m_windows) {
            showFlats(window, here, cellHeight);
            side.rows = {std::max(projection.rowUnder(slab.top, cellHeight), window.rows.first), window.rows.end};
            side.isLit = here.isLit(window.gap);
            if (m_sight->relief().isSeeThrough(tile)) {
                showScreen(side);
            } else if (!side.rows.isEmpty()) {
                m_column.spans.push_back(side);
                window.rows.end = side.rows.first;
            }
        }
        std::erase_if(m_windows, [](const Window& window) { return window.rows.isEmpty(); });
        m_column.endDepth = hit.depth;
        if (m_windows.empty())
            return;
    }
}

void SpanCaster::showScreen(const Span& span)
{
    if (span.rows.isEmpty())
        return;
    m_screenLayers += int(m_screenLayers == 0 || span.depth != m_lastScreenDepth);
    m_lastScreenDepth = span.depth;
    if (m_screenLayers <= kMaxScreens)
        m_column.screens.push_back(span);
}

Column columnOf(const SpanColumn& spans, const Sight& sight)
{
    Column column{.ray = spans.ray, .cast = {.depth = spans.endDepth, .metVoid = spans.metVoid}};
    const Span* furthest = nullptr;
    for (const Span& span : spans.spans) {
        const bool isWall =
            span.form == Span::Form::Side && (span.of == Slab::Kind::Wall || span.of == Slab::Kind::Storey);
        if (isWall && (!furthest || span.depth >= furthest->depth))
            furthest = &span;
    }
    if (!furthest)
        return column;
    const Projection& projection = sight.projection();
    const double height = projection.cellHeightAt(furthest->depth);
    column.cast.hit = Hit{furthest->cell, furthest->face, furthest->along};
    column.cast.depth = furthest->depth;
    column.u = sight.uOf(furthest->face, furthest->along);
    column.slice = {height, furthest->rows.first, furthest->rows.end,
                    projection.placeOf(furthest->height, height) - 0.5, height * furthest->period};
    return column;
}

} // namespace raywright
