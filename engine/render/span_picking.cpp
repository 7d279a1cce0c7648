#include "engine/render/span_picking.h"

#include "engine/render/span_caster.h"
#include "engine/render/span_look.h"
#include "engine/render/sprite_picking.h"

#include <algorithm>

namespace raywright {
namespace {

bool holdsRow(Extent rows, int row)
{
    return row >= rows.first && row < rows.end;
}

Target::Kind targetKindOf(Slab::Kind kind)
{
    if (kind == Slab::Kind::Floor)
        return Target::Kind::Floor;
    return kind == Slab::Kind::Ceiling ? Target::Kind::Ceiling : Target::Kind::Wall;
}

int storeyOf(const Span& span)
{
    return span.of == Slab::Kind::Storey ? int(span.height) - int(span.form != Span::Form::Underside) : 0;
}

Pick pickOn(const Span& span, const Ray& ray, const Projection& projection, int row)
{
    Target target{.kind = targetKindOf(span.of), .cell = span.cell, .storey = storeyOf(span)};
    if (span.isFlat()) {
        const Vec2 point = ray.pointAt(projection.planeAt(row, span.height).depth * (1 - 1e-9));
        target.cell = cellAt(point);
        return {target, point, span.height};
    }
    target.face = span.face;
    return {target, ray.pointAt(span.depth), projection.eye() + projection.slopeOf(row) * span.depth};
}

bool isScreenFilled(const Span& screen, const Sight& sight, int row)
{
    const TextureLine line = lineOfSide(screen, sight);
    const double v = line.v + row * line.vStep;
    const bool isTurned = sight.shot().game.look.northTexture == NorthTexture::NorthFace;
    const Surface& surface =
        sight.shot().level.tile(screen.tile).surfaceOf(isTurned ? oppositeFace(screen.face) : screen.face);
    return isFilled(surface, 0, sight, [&](const Image& image) {
        const auto texel = [](double share, int count) {
            return std::size_t(std::clamp(int(share * count), 0, count - 1));
        };
        return texel(v - std::floor(v), image.height) * image.width + texel(line.u, image.width);
    });
}

/// The rows of a top or an underside that lie in one cell.
Extent rowsInCell(const Span& flat, Cell cell, const Ray& ray, const Projection& projection)
{
    const GridLines lines(ray);
    const Cell start = cellAt(ray.origin);
    const Vec2 entries = lines.entriesOf(Area::of(cell, {1, 1}));
    const Vec2 exits = lines.exitsOf(Area::of(cell, {1, 1}));
    const double near = std::max({entries.x, entries.y, 0.0});
    const double far = std::min(exits.x, exits.y);
    if (near >= far || (lines.step().x == 0 && start.x != cell.x) || (lines.step().y == 0 && start.y != cell.y))
        return {};
    const int nearRow = projection.rowUnder(flat.height, projection.cellHeightAt(near));
    const int farRow = projection.rowUnder(flat.height, projection.cellHeightAt(far));
    return {std::max(std::min(nearRow, farRow), flat.rows.first), std::min(std::max(nearRow, farRow), flat.rows.end)};
}

Extent rowsOfTarget(const Span& span, const Target& target, const Ray& ray, const Projection& projection)
{
    if (span.form == Span::Form::Sky || targetKindOf(span.of) != target.kind || storeyOf(span) != target.storey)
        return {};
    if (span.isFlat())
        return target.face ? Extent{} : rowsInCell(span, target.cell, ray, projection);
    return span.cell == target.cell && target.face.value_or(span.face) == span.face ? span.rows : Extent{};
}

/// A column's one span reaches from the first of its rows to the last.
void extendCover(std::vector<ColumnSpan>& cover, int x, Extent rows)
{
    if (rows.isEmpty())
        return;
    if (cover.empty() || cover.back().column != x)
        cover.push_back({x, rows.first, rows.end});
    cover.back() = {x, std::min(cover.back().top, rows.first), std::max(cover.back().bottom, rows.end)};
}

std::vector<ColumnSpan> coverOfSprite(const Sight& sight, int place)
{
    const Level& level = sight.shot().level;
    if (place < 0 || place >= std::ssize(*level.sprites))
        return {};
    const Sprite& sprite = (*level.sprites)[place];
    const SpriteBody body = bodyOf(sprite, findSpriteType(level, sprite.type));
    const auto box = sight.projection().boxOf(sprite.position, sight.standing(body, sprite.position));
    if (!box)
        return {};
    SpanCaster caster;
    caster.aim(sight);
    std::vector<ColumnSpan> cover;
    for (int x = box->pixels.left; x < box->pixels.right; ++x) {
        forEachOpening(caster.cast(x).spans, box->depth, sight, [&](Extent open) {
            extendCover(cover, x, {std::max(open.first, box->pixels.top), std::min(open.end, box->pixels.bottom)});
        });
    }
    return cover;
}

} // namespace

std::optional<Pick> pickAmongSpans(const Sight& sight, Cell pixel)
{
    SpanCaster caster;
    caster.aim(sight);
    const SpanColumn& column = caster.cast(pixel.x);
    const auto screen = std::ranges::find_if(column.screens, [&](const Span& span) {
        return holdsRow(span.rows, pixel.y) && isScreenFilled(span, sight, pixel.y);
    });
    const auto isUnhidden = [&](const SpriteBody& /*body*/, double depth) {
        bool isOpen = false;
        forEachOpening(column.spans, depth, sight, [&](Extent open) { isOpen = isOpen || holdsRow(open, pixel.y); });
        return isOpen && (screen == column.screens.end() || depth < screen->depth);
    };
    if (const auto sprite = pickSprite(sight, pixel, isUnhidden))
        return sprite;

    const Span& span =
        screen != column.screens.end()
            ? *screen
            : *std::ranges::find_if(column.spans, [&](const Span& one) { return holdsRow(one.rows, pixel.y); });
    const Pick pick = pickOn(span, column.ray, sight.projection(), pixel.y);
    const bool isThere =
        span.form == Span::Form::Side || (span.isFlat() && sight.shot().level.grid.contains(pick.target.cell));
    return isThere ? std::optional(pick) : std::nullopt;
}

std::vector<ColumnSpan> coverAmongSpans(const Sight& sight, const Target& target)
{
    if (target.kind == Target::Kind::Sprite)
        return coverOfSprite(sight, target.sprite);
    const Projection& projection = sight.projection();
    const Vec2 offset = centreOf(target.cell) - projection.origin();
    SpanCaster caster;
    caster.aim(sight);
    std::vector<ColumnSpan> cover;
    for (int x = 0; x < projection.frame().width; ++x) {
        const Vec2 direction = projection.rayOf(x).direction;
        if (std::abs(offset.x * direction.y - offset.y * direction.x) > 0.75 * length(direction))
            continue;
        const SpanColumn& column = caster.cast(x);
        for (const auto* spans : {&column.spans, &column.screens}) {
            for (const Span& span : *spans)
                extendCover(cover, x, rowsOfTarget(span, target, column.ray, projection));
        }
    }
    return cover;
}

std::vector<Vec2> rayEndsAmongSpans(const Sight& sight, int columns)
{
    const Projection& projection = sight.projection();
    SpanCaster caster;
    caster.aim(sight);
    std::vector<Vec2> ends;
    for (int i = 0; i < columns; ++i) {
        const SpanColumn& column = caster.cast(int((i + 0.5) * projection.frame().width / columns));
        double furthest = column.screens.empty() ? 0 : column.screens.back().depth;
        for (const Span& span : column.spans) {
            const int farRow = span.form == Span::Form::Top ? span.rows.first : span.rows.end - 1;
            furthest = std::max(furthest, span.isFlat() ? projection.planeAt(farRow, span.height).depth : span.depth);
        }
        ends.push_back(column.ray.pointAt(std::min(furthest, column.endDepth)));
    }
    return ends;
}

} // namespace raywright
