#include "engine/render/span_caster.h"

#include <algorithm>
#include <bit>

namespace raywright {
namespace {

/// Powers of two. The first is more than the furthest that a ray goes in one step within the grid.
constexpr unsigned kLeastVisits = 128;
constexpr unsigned kMostVisits = 1024;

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
    m_highest = relief.highest();
    m_tallestSprite = tallestSprite;
    m_hasThickRoofs = relief.hasCeilingHeights();
    const Size size = relief.level().grid.size();
    // Only a whole frame casts enough rays for a long memory to pay.
    const unsigned most = sight.terrain().openBlocks ? kMostVisits : kLeastVisits;
    m_visits.resize(std::clamp(std::bit_ceil(unsigned(size.width + size.height)), kLeastVisits, most));
    m_visitMask = m_visits.size() - 1;
    ++m_aim;
    fill(m_outside, {-2, -2});

    const Cell start = sight.startingCell();
    fill(m_start, start);
    if (!relief.roomAt(start).isOpen() || relief.level().tileAt(start).solid == false)
        m_start.stack = Stack(sight.startingRoom());
    const auto isUnderEye = [&](const Slab& slab) { return slab.top <= sight.projection().eye(); };
    m_startGap = std::max(int(std::ranges::count_if(m_start.stack.solids(), isUnderEye)) - 1, 0);
}

void SpanCaster::fill(Visit& visit, Cell cell) const
{
    const TileKind kind = m_sight->shot().level.tileAt(cell).kind;
    visit.cell = visit.from = cell;
    visit.aim = m_aim;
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
    Visit& visit = m_visits[(std::abs(cell.x - m_start.cell.x) + std::abs(cell.y - m_start.cell.y)) & m_visitMask];
    if (visit.aim != m_aim || visit.cell != cell)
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
    m_column.depth = m_column.endDepth = 0;
    m_column.metVoid = false;
    m_screenLayers = 0;
    m_windows.assign(1, {0, projection.frame().height, m_startGap});

    const GridLines lines(m_column.ray);
    const Visit* here = &m_start;
    while (!m_windows.empty()) {
        if (!here->isBare) {
            meetPanels(here->stack, here->cell);
            if (m_windows.empty())
                break;
        } else if (here->isVoid) {
            m_column.metVoid = true;
            if (m_sight->terrain().isLeaving(here->cell, lines.step()))
                break;
        }
        const Crossing at = crossOn(*here, lines);
        const Visit& next = enter(at.cell, *here);
        m_column.endDepth = at.depth;
        if (!next.continues)
            passInto(next.stack, here->stack, at, lines);
        here = &next;
    }

    m_column.depth = m_windows.empty() ? std::max(m_column.depth, m_column.endDepth) : HUGE_VAL;
    for (Window& window : m_windows) {
        showFlats(window, here->stack, 0);
        if (window.top < window.bottom)
            m_column.spans.emplace_back().rows = {window.top, window.bottom};
    }
    std::ranges::sort(m_column.spans, {}, [](const Span& span) { return span.rows.first; });
    return m_column;
}

/// For rows that look over everything in the level.
void SpanCaster::showSky(int top, int bottom)
{
    const Projection& projection = m_sight->projection();
    m_column.spans.emplace_back().rows = {top, bottom};
    const double lastSprite = (m_highest + m_tallestSprite - projection.eye()) / projection.slopeOf(bottom - 1);
    m_column.depth = std::max(m_column.depth, lastSprite);
}

/// It joins the window's last one of its kind where it can.
void SpanCaster::showFlat(int& last, Extent rows, Span::Form form, const Slab& slab, bool isLit)
{
    const float height = form == Span::Form::Top ? slab.top : slab.bottom;
    if (last >= 0) {
        Span& old = m_column.spans[last];
        int& edge = form == Span::Form::Top ? old.rows.first : old.rows.end;
        const bool touches = edge == (form == Span::Form::Top ? rows.end : rows.first);
        if (touches && old.height == height && old.of == slab.kind && old.tile == slab.tile && old.isLit == isLit) {
            edge = form == Span::Form::Top ? rows.first : rows.end;
            return;
        }
    }
    last = int(m_column.spans.size());
    Span& flat = m_column.spans.emplace_back();
    flat.rows = rows;
    flat.form = form;
    flat.of = slab.kind;
    flat.tile = slab.tile;
    flat.isLit = isLit;
    flat.height = height;
}

/// Takes from the window the rows that meet its floor or its ceiling before the depth at which a cell is this high.
void SpanCaster::showFlats(Window& window, const Stack& stack, double cellHeight)
{
    const Projection& projection = m_sight->projection();
    const auto solids = stack.solids();
    if (const Slab& under = solids[window.gap]; under.top < projection.eye()) {
        if (const int row = std::max(projection.rowUnder(under.top, cellHeight), window.top); row < window.bottom) {
            showFlat(window.floor, {row, window.bottom}, Span::Form::Top, under, stack.isLit(window.gap));
            window.bottom = row;
        }
    }
    if (window.gap + 1 == std::ssize(solids))
        return;
    if (const Slab& over = solids[window.gap + 1]; over.bottom > projection.eye()) {
        if (const int row = std::min(projection.rowUnder(over.bottom, cellHeight), window.bottom); row > window.top) {
            showFlat(window.ceiling, {window.top, row}, Span::Form::Underside, over, stack.isLit(window.gap));
            window.top = row;
        }
    }
}

void SpanCaster::passInto(const Stack& next, const Stack& here, const Crossing& at, const GridLines& lines)
{
    const Projection& projection = m_sight->projection();
    const double cellHeight = projection.cellHeightAt(at.depth);
    // Rows above this one can meet nothing more.
    const int skyRow = projection.rowUnder(std::max(m_highest, projection.eye()), cellHeight);
    const auto solids = next.solids();
    m_nextWindows.clear();
    for (Window& window : m_windows) {
        showFlats(window, here, cellHeight);
        const int first = window.top;
        const int last = window.bottom;
        const auto rowUnder = [&](float height) {
            return std::clamp(projection.rowUnder(height, cellHeight), first, last);
        };
        const auto sideOf = [&](const Slab& slab, Extent rows, float base) {
            return Span{rows,
                        Span::Form::Side,
                        slab.kind,
                        slab.tile,
                        here.isLit(window.gap),
                        Span::Stand::OnEdge,
                        at.face,
                        textureTopOver(slab.top, base),
                        1,
                        at.cell,
                        at.depth,
                        lines.hitAt(at.cell, at.face, at.depth).along};
        };
        for (const Slab& screen : next.screens()) {
            if (std::ranges::find(here.screens(), screen) == here.screens().end())
                showScreen(sideOf(screen, {rowUnder(screen.top), rowUnder(screen.bottom)}, screen.bottom));
        }
        // Upwards, each solid and then the gap over it.
        for (int i = 0, end = last; end > first; ++i) {
            const int top = rowUnder(solids[i].top);
            if (top < end)
                m_column.spans.push_back(sideOf(solids[i], {top, end}, 0));
            end = i + 1 < std::ssize(solids) ? rowUnder(solids[i + 1].bottom) : first;
            if (end < top && top <= skyRow && i + 1 == std::ssize(solids))
                showSky(end, top);
            else if (end < top)
                m_nextWindows.emplace_back() = {end, top, i, window.floor, window.ceiling};
        }
    }
    m_windows.swap(m_nextWindows);
}

void SpanCaster::meetPanels(const Stack& here, Cell cell)
{
    if (here.panels().count == 0)
        return;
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
            side.rows = {std::max(projection.rowUnder(slab.top, cellHeight), window.top), window.bottom};
            side.isLit = here.isLit(window.gap);
            if (m_sight->relief().isSeeThrough(tile)) {
                showScreen(side);
            } else if (!side.rows.isEmpty()) {
                m_column.spans.push_back(side);
                window.bottom = side.rows.first;
            }
        }
        std::erase_if(m_windows, [](const Window& window) { return window.top >= window.bottom; });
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
