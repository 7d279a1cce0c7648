// The floor and the ceiling, a row at a time: which way is the quickest for each part of it.

/// Where cells are narrower than this, starting afresh in each costs more than it saves.
constexpr double kLeastColumnsPerCell = 64;

/// As if every cell had this texture.
void paintTexturedSpan(const Texture& texture, const PlaneSource& source, const RayColumns& columns,
                       const PlaneSpan& span)
{
    if (texture.isColour()) {
        const PixelVec colour = hn::Set(kPixels, tinted(*texture.texels, span.tint));
        for (std::uint32_t *out = span.row + span.columns.first, *end = span.row + span.columns.end; out < end;
             out += kLanes)
            hn::Store(colour, kPixels, out);
        return;
    }
    const double texelsPerColumn =
        (std::abs(source.rayStep.x) * texture.width + std::abs(source.rayStep.y) * texture.height) * span.depth;
    // Far off, a float cannot tell one texel from the next.
    const bool isNear = span.depth * std::max(texture.width, texture.height) < 16'384;
    if (source.hasEvenRows && texelsPerColumn > 0 && texelsPerColumn < kMaxTexelsPerColumn && isNear) {
        const auto magnify = texture.isLarge() ? magnifySpan<PlaneReader<TexelOrder::ByBlock>>
                                               : magnifySpan<PlaneReader<TexelOrder::ByRow>>;
        for (int x = span.columns.first; x < span.columns.end; x += kMaxStretch)
            magnify(texture, source, span, {x, std::min(x + kMaxStretch, span.columns.end)});
    } else if (texture.isLarge()) {
        sampleLargeSpan(texture, source, columns, span);
    } else {
        sampleSpan<PlaneReader<TexelOrder::ByRow>>(texture, source, columns, span);
    }
}

/// The columns at which an even row passes from cell to cell along one axis.
struct Crossings {
    int cell = 0;
    int direction = 0;
    double next = HUGE_VAL;
    double spacing = 0;

    Crossings(double atColumnZero, double step, int firstColumn)
        : cell(int(std::floor(atColumnZero + step * firstColumn))), direction(step > 0 ? 1 : -1)
    {
        if (std::abs(step) > 1e-12) {
            spacing = 1 / std::abs(step);
            next = (cell + int(step > 0) - atColumnZero) * direction * spacing;
        }
    }

    void pass()
    {
        cell += direction;
        next += spacing;
    }
};

/// Paints each stretch of cells that share a texture as a span of its own.
void paintSpanByCells(const PlaneSource& source, const RayColumns& columns, const PlaneSpan& span)
{
    const Vec2 start = source.origin + source.firstRay * span.depth;
    Crossings x(start.x, source.rayStep.x * span.depth, span.columns.first);
    Crossings y(start.y, source.rayStep.y * span.depth, span.columns.first);
    const Texture* following = &source.textureAt({x.cell, y.cell});
    PlaneSpan part = span;
    for (int first = span.columns.first, end = first; first < span.columns.end; first = end) {
        const Texture* texture = following;
        while (following == texture && end < span.columns.end) {
            Crossings& nearer = x.next < y.next ? x : y;
            end = int(std::clamp<double>(std::ceil(nearer.next), first, span.columns.end));
            nearer.pass();
            following = &source.textureAt({x.cell, y.cell});
        }
        if (end == first)
            continue;
        // A span starts on a whole line, so the pixels before the stretch are put back afterwards.
        part.columns = {first & -kMaxLanes, paddedToLanes(end)};
        std::uint32_t* line = span.row + part.columns.first;
        HWY_ALIGN std::uint32_t before[kMaxLanes];
        for (int at = 0; at < kMaxLanes; at += kLanes)
            hn::Store(hn::Load(kPixels, line + at), kPixels, before + at);
        paintTexturedSpan(*texture, source, columns, part);
        for (int at = 0; at < kMaxLanes; at += kLanes) {
            const PixelMask isBefore = pixelMask(hn::Lt(counting(at), hn::Set(kInts, first % kMaxLanes)));
            hn::Store(hn::IfThenElse(isBefore, hn::Load(kPixels, before + at), hn::Load(kPixels, line + at)), kPixels,
                      line + at);
        }
    }
}

void paintPlane(const PlaneSource& source, const RayColumns& columns, const PlaneSpan& span)
{
    const double cellsPerColumn = (std::abs(source.rayStep.x) + std::abs(source.rayStep.y)) * span.depth;
    if (source.only)
        paintTexturedSpan(*source.only, source, columns, span);
    else if (source.hasEvenRows && cellsPerColumn * kLeastColumnsPerCell < 1 && span.depth < kMaxCoordinate)
        paintSpanByCells(source, columns, span);
    else
        sampleSpan<CellReader>(source, source, columns, span);
}
