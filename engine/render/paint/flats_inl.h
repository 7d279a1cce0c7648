// Tops and undersides at any height: rows of a plane that begin and end at any column, with light along them.

/// Light is looked up no more often than this.
constexpr int kLeastColumnsPerKnot = 8;

/// What each column's texel is multiplied by, as in a Tint.
struct RowWeights {
    HWY_ALIGN std::uint32_t redBlue[kMaxFrameSide + kMaxLanes];
    HWY_ALIGN std::uint32_t green[kMaxFrameSide + kMaxLanes];
};

/// One channel's weight from t = 0 to 1: the parabola through three values, kept within 0 to 255.
class WeightCurve {
public:
    HWY_INLINE WeightCurve(float start, float middle, float end, float scale)
    {
        const float control = std::clamp(2 * middle - (start + end) / 2, 0.0F, 255.0F);
        m_constant = hn::Set(kFloats, start * scale + 0.5F);
        m_linear = hn::Set(kFloats, 2 * (control - start) * scale);
        m_square = hn::Set(kFloats, (start - 2 * control + end) * scale);
    }

    HWY_INLINE PixelVec at(FloatVec t) const
    {
        return hn::BitCast(kPixels, wholePart(hn::MulAdd(hn::MulAdd(m_square, t, m_linear), t, m_constant)));
    }

private:
    FloatVec m_constant;
    FloatVec m_linear;
    FloatVec m_square;
};

/// Between two lines of the light map, the light along a straight row is a parabola, so three points give all of it.
HWY_NOINLINE void listWeights(const LightMap& light, const PlaneSource& source, const RayColumns& rays,
                              const PlaneSpan& span, RowWeights& weights)
{
    // A row that ends exactly at a wall's foot stays outside the wall.
    const double depth = span.depth * (1 - 1e-6);
    const Vec2 origin = cornerOf(source.cell) + source.origin;
    const auto pointAt = [&](int x) { return origin + Vec2{rays.rayX[x], rays.rayY[x]} * depth; };
    const Vec2 start = (source.origin + source.firstRay * depth) * LightMap::kSteps;
    const Vec2 step = source.rayStep * (depth * LightMap::kSteps);
    Crossings alongX(start.x, step.x, span.columns.first);
    Crossings alongY(start.y, step.y, span.columns.first);
    const bool followsLines = source.hasEvenRows && (std::abs(step.x) + std::abs(step.y)) * kLeastColumnsPerKnot < 1;

    const float scale = float(span.tint.keepGreen) / 255;
    const int last = span.columns.end - 1;
    Vec2 from = pointAt(span.columns.first);
    Brightness a = light.at(from);
    for (int x = span.columns.first; x <= last;) {
        double next = x + kLeastColumnsPerKnot;
        if (followsLines) {
            while (alongX.next < next)
                alongX.pass();
            while (alongY.next < next)
                alongY.pass();
            next = std::min(alongX.next, alongY.next);
        }
        const int knot = int(std::min<double>(next, last));
        const int end = knot == last ? last + 1 : knot;
        const Vec2 to = pointAt(knot);
        const Brightness m = light.at((from + to) * 0.5);
        const Brightness b = light.at(to);
        const WeightCurve red(a.red, m.red, b.red, scale);
        const WeightCurve green(a.green, m.green, b.green, scale);
        const WeightCurve blue(a.blue, m.blue, b.blue, scale);
        const float tStep = 1 / float(std::max(knot - x, 1));
        FloatVec t = hn::Mul(hn::Iota(kFloats, 0), hn::Set(kFloats, tStep));
        for (; x < end; x += kLanes, t = hn::Add(t, hn::Set(kFloats, tStep * kLanes))) {
            hn::StoreU(hn::Or(hn::ShiftLeft<16>(red.at(t)), blue.at(t)), kPixels, weights.redBlue + x);
            hn::StoreU(green.at(t), kPixels, weights.green + x);
        }
        x = end;
        from = to;
        a = b;
    }
}

/// Writes what `pixelsAt` gives for each vector, to the span's columns and no others.
template <typename PixelsAt>
HWY_INLINE void writeColumns(const PlaneSpan& span, const PixelsAt& pixelsAt)
{
    const auto [first, end] = span.columns;
    std::uint32_t* row = span.row;
    for (int x = first & -kLanes; x < end; x += kLanes) {
        PixelVec pixels = pixelsAt(x);
        if (x < first || x + kLanes > end) {
            const PixelMask isOwn = isBetween(counting(x), hn::Set(kInts, first), hn::Set(kInts, end));
            pixels = hn::IfThenElse(isOwn, pixels, hn::Load(kPixels, row + x));
        }
        hn::Store(pixels, kPixels, row + x);
    }
}

void paintFlat(const PlaneSource& source, const RayColumns& rays, const PlaneSpan& span, const LightMap* light)
{
    HWY_ALIGN std::uint32_t texels[kMaxFrameSide];
    const Extent lines{span.columns.first & -kMaxLanes, paddedToLanes(span.columns.end)};
    for (int x = lines.first; x < std::min(lines.end, lines.first + 16 * kMaxLanes); x += kMaxLanes)
        hwy::Prefetch(span.row + x);
    paintPlane(source, rays, {texels, lines, span.depth, light ? Tint() : span.tint});
    if (!light)
        return writeColumns(span, [&](int x) HWY_ATTR { return hn::Load(kPixels, texels + x); });

    RowWeights weights;
    hn::Store(hn::Zero(kPixels), kPixels, weights.redBlue + (span.columns.first & -kLanes));
    hn::Store(hn::Zero(kPixels), kPixels, weights.green + (span.columns.first & -kLanes));
    listWeights(*light, source, rays, span, weights);
    const PixelVec addRedBlue = hn::Set(kPixels, span.tint.addRedBlue);
    const PixelVec addGreen = hn::Set(kPixels, span.tint.addGreen);
    writeColumns(span, [&](int x) HWY_ATTR {
        const TintVec tint{hn::Load(kPixels, weights.redBlue + x), hn::Load(kPixels, weights.green + x), addRedBlue,
                           addGreen};
        return tint.applyTo(hn::Load(kPixels, texels + x));
    });
}
