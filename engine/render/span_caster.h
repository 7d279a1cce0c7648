#pragma once

#include "engine/cast/crossing.h"
#include "engine/render/sight.h"
#include "engine/render/span.h"

#include <vector>

namespace raywright {

/// All that one column of a frame shows.
struct SpanColumn {
    Ray ray;
    /// From top to bottom; each row is in one.
    std::vector<Span> spans;
    /// The see-through walls in front of those, nearest first.
    std::vector<Span> screens;
    /// Nothing further off can show. Infinite where the view reaches the horizon.
    double depth = 0;
    /// Where the ray ended or left the level.
    double endDepth = 0;
    bool metVoid = false;
};

/// Follows rays through a level of any shape. What a ray can still see is a few windows, each some rows that look
/// through one gap of a cell. They narrow at each change from cell to cell, and the ray ends when all have shut.
class SpanCaster {
public:
    /// For each new sight, which must outlive the casts. A sprite this tall is still seen behind the highest wall.
    void aim(const Sight& sight, double tallestSprite = 0);
    /// Quickest for neighbouring columns. The result holds until the next cast.
    const SpanColumn& cast(int column);

private:
    struct Window {
        int top = 0;
        int bottom = 0;
        int gap = 0;
        /// The places in the column's spans of the last floor and ceiling that it showed, which may go on.
        int floor = -1;
        int ceiling = -1;
    };

    /// The last ray's cell at one distance from the camera, which is most often this ray's too.
    struct Visit {
        Cell cell;
        Cell from;
        /// It holds for that call of aim() only.
        std::uint64_t aim = 0;
        bool continues = false;
        bool isVoid = false;
        bool isBare = false;
        Stack stack;
    };

    void fill(Visit& visit, Cell cell) const;
    const Visit& enter(Cell cell, const Visit& from);
    Crossing crossOn(const Visit& here, const GridLines& lines) const;
    void showFlats(Window& window, const Stack& stack, double cellHeight);
    void showFlat(int& last, Extent rows, Span::Form form, const Slab& slab, bool isLit);
    void passInto(const Stack& next, const Stack& here, const Crossing& at, const GridLines& lines);
    void meetPanels(const Stack& here, Cell cell);
    void showScreen(const Span& span);
    void showSky(int top, int bottom);

    const Sight* m_sight = nullptr;
    std::uint64_t m_aim = 0;
    double m_highest = 0;
    double m_tallestSprite = 0;
    bool m_hasThickRoofs = false;
    int m_startGap = 0;
    Visit m_start;
    Visit m_outside;
    std::vector<Visit> m_visits;
    std::size_t m_visitMask = 0;
    std::vector<Window> m_windows;
    std::vector<Window> m_nextWindows;
    double m_lastScreenDepth = 0;
    int m_screenLayers = 0;
    SpanColumn m_column;
};

/// The furthest wall or door that a column shows, as a one-storey caster would report it.
Column columnOf(const SpanColumn& spans, const Sight& sight);

/// Visits, from the top, each run of rows in which a sprite at a depth is not hidden.
template <typename Visit>
void forEachOpening(std::span<const Span> spans, double depth, const Sight& sight, const Visit& visit)
{
    Extent open;
    for (const Span& span : spans) {
        const bool isPaintedSky = span.of == Slab::Kind::Ceiling && sight.hasPaintedSky();
        const Extent rows = isPaintedSky ? span.rows : span.rowsBehind(depth, sight.projection());
        if (rows.isEmpty())
            continue;
        if (rows.first != open.end && !open.isEmpty())
            visit(open);
        open = {rows.first == open.end ? open.first : rows.first, rows.end};
    }
    if (!open.isEmpty())
        visit(open);
}

} // namespace raywright
