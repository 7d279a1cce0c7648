#include "engine/render/picking.h"

#include "engine/cast/grid_lines.h"
#include "engine/render/sight.h"
#include "engine/render/span_picking.h"
#include "engine/render/sprite_picking.h"
#include "engine/render/texture.h"

namespace raywright {
namespace {

bool isBeforeWall(double depth, const Column& column)
{
    return !column.cast.hit || depth < column.cast.depth;
}

/// The row from which a column's wall hides a sprite.
int hiddenFrom(const Sight& sight, const Column& column, const SpriteBody& body, double depth)
{
    if (isBeforeWall(depth, column))
        return kMaxFrameSide;
    return column.cast.hit && isTallerThanWalls(body) && sight.hasSkyOver(*column.cast.hit) ? column.slice.top : 0;
}

/// The first row of a plane, going down, at which `isPast` holds. Floor rows come after all ceiling rows.
template <typename IsPast>
int firstRowWhere(const Projection& projection, const IsPast& isPast)
{
    int low = 0;
    for (int high = projection.frame().height; low < high;) {
        const int middle = (low + high) / 2;
        if (isPast(projection.planeAt(middle)))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

Extent planeRowsOf(const Projection& projection, const Column& column, const Target& target, Extent wall)
{
    const GridLines lines(column.ray);
    const Area cell = Area::of(target.cell, {1, 1});
    const Cell start = cellAt(column.ray.origin);
    const Vec2 entries = lines.entriesOf(cell);
    const Vec2 exits = lines.exitsOf(cell);
    const double near = std::max({entries.x, entries.y, 0.0});
    const double far = std::min(exits.x, exits.y);
    if (near >= far || (lines.step().x == 0 && start.x != target.cell.x)
        || (lines.step().y == 0 && start.y != target.cell.y))
        return {};

    if (target.kind == Target::Kind::Floor) {
        const auto firstNearerThan = [&](double depth) {
            return firstRowWhere(projection,
                                 [&](const PlaneRow& row) { return row.plane == Plane::Floor && row.depth < depth; });
        };
        return {std::max(firstNearerThan(far), wall.end), firstNearerThan(near)};
    }
    const auto firstAsFarAs = [&](double depth) {
        return firstRowWhere(projection,
                             [&](const PlaneRow& row) { return row.plane == Plane::Floor || row.depth >= depth; });
    };
    return {firstAsFarAs(near), std::min(firstAsFarAs(far), wall.first)};
}

Extent rowsOf(const Projection& projection, const Column& column, const Target& target)
{
    const std::optional<Hit>& hit = column.cast.hit;
    const Extent wall = hit ? Extent{column.slice.top, column.slice.bottom} : Extent{projection.frame().height, 0};
    if (target.kind != Target::Kind::Wall)
        return planeRowsOf(projection, column, target, wall);
    return hit && hit->cell == target.cell && target.face.value_or(hit->face) == hit->face ? wall : Extent{};
}

std::vector<ColumnSpan> spansOfSprite(Sight& sight, int place)
{
    const Level& level = sight.shot().level;
    if (place < 0 || place >= std::ssize(*level.sprites))
        return {};
    const Sprite& sprite = (*level.sprites)[place];
    const SpriteBody body = bodyOf(sprite, findSpriteType(level, sprite.type));
    const std::optional<SpriteBox> box = sight.projection().boxOf(sprite.position, body);
    if (!box)
        return {};

    std::vector<ColumnSpan> spans;
    sight.limitReach(box->depth + 2);
    for (int x = box->pixels.left; x < box->pixels.right; ++x) {
        const int bottom = std::min(box->pixels.bottom, hiddenFrom(sight, sight.columnAt(x), body, box->depth));
        if (box->pixels.top < bottom)
            spans.push_back({x, box->pixels.top, bottom});
    }
    return spans;
}

} // namespace

std::optional<Pick> pickAt(const Shot& shot, Size frame, Cell pixel)
{
    if (!Area::of({}, frame).contains(pixel))
        return std::nullopt;
    const Sight sight(shot, frame);
    if (sight.hasSpans())
        return pickAmongSpans(sight, pixel);
    const Column column = sight.columnAt(pixel.x);
    const auto isUnhidden = [&](const SpriteBody& body, double depth) {
        return pixel.y < hiddenFrom(sight, column, body, depth);
    };
    if (const auto sprite = pickSprite(sight, pixel, isUnhidden))
        return sprite;
    if (const auto& hit = column.cast.hit; hit && pixel.y >= column.slice.top && pixel.y < column.slice.bottom)
        return Pick{{Target::Kind::Wall, hit->cell, hit->face}, column.ray.pointAt(column.cast.depth)};

    const PlaneRow row = sight.projection().planeAt(pixel.y);
    // A game that rounds its walls down uncovers a row behind them: that counts as the floor at their foot.
    const Vec2 point = column.ray.pointAt(isBeforeWall(row.depth, column) ? row.depth : column.cast.depth * (1 - 1e-9));
    if (!shot.level.grid.contains(cellAt(point)))
        return std::nullopt;
    return Pick{{row.plane == Plane::Floor ? Target::Kind::Floor : Target::Kind::Ceiling, cellAt(point)}, point};
}

std::optional<Vec2> floorPointAt(const Shot& shot, Size frame, Cell pixel, double height)
{
    if (Area::of({}, frame).isEmpty())
        return std::nullopt;
    const Sight sight(shot, frame);
    const Projection& projection = sight.projection();
    if (sight.hasSpans()) {
        const bool isMet = projection.slopeOf(pixel.y) * (height - projection.eye()) > 0;
        return isMet ? std::optional(projection.rayOf(pixel.x).pointAt(projection.planeAt(pixel.y, height).depth))
                     : std::nullopt;
    }
    const PlaneRow row = projection.planeAt(pixel.y);
    return row.plane == Plane::Floor ? std::optional(projection.rayOf(pixel.x).pointAt(row.depth)) : std::nullopt;
}

std::vector<ColumnSpan> spansOf(const Shot& shot, Size frame, const Target& target)
{
    if (Area::of({}, frame).isEmpty())
        return {};
    Sight sight(shot, frame);
    if (sight.hasSpans())
        return coverAmongSpans(sight, target);
    if (target.kind == Target::Kind::Sprite)
        return spansOfSprite(sight, target.sprite);

    // Only rays that pass near the target are cast, and only as far as it.
    std::vector<ColumnSpan> spans;
    const Vec2 offset = centreOf(target.cell) - sight.projection().origin();
    const double distance = length(offset);
    sight.limitReach(distance + 2);
    for (int x = 0; x < frame.width; ++x) {
        const Vec2 direction = sight.projection().rayOf(x).direction;
        const double aside =
            std::abs(offset.x * direction.y - offset.y * direction.x) / std::sqrt(dot(direction, direction));
        if (aside > 0.75 + distance / 256)
            continue;
        const Extent rows = rowsOf(sight.projection(), sight.columnAt(x), target);
        if (rows.first < rows.end)
            spans.push_back({x, rows.first, rows.end});
    }
    return spans;
}

std::vector<Vec2> rayEnds(const Shot& shot, int columns)
{
    if (const Sight sight(shot, shot.game.size); sight.hasSpans()) {
        // What shows over a low wall depends on the frame's shape.
        return rayEndsAmongSpans(sight, columns);
    }
    std::vector<Vec2> ends;
    for (const Column& column : castColumns(shot, {columns, 1}))
        ends.push_back(column.ray.pointAt(column.cast.depth));
    return ends;
}

} // namespace raywright
