// Tops and undersides at any height: rows of a plane that begin and end at any column, with light along them.

/// Where light is not exact, it is looked up this far apart.
constexpr int kColumnsPerKnot = 6;

/// What each column's texel is multiplied by, as in a Tint.
struct RowWeights {
    HWY_ALIGN std::uint32_t redBlue[kMaxFrameSide + kMaxLanes];
    HWY_ALIGN std::uint32_t green[kMaxFrameSide + kMaxLanes];
};

/// Each channel's weight, t columns on, is constant + (linear + square * t) * t.
struct WeightCurves {
    alignas(16) float constant[4];
    alignas(16) float linear[4];
    alignas(16) float square[4];
};

/// It may write up to a vector past the end.
HWY_INLINE void listCurves(const WeightCurves& curves, Extent columns, RowWeights& weights)
{
    FloatVec t = hn::Iota(kFloats, 0);
    const auto channel = [&](int i) HWY_ATTR {
        const FloatVec slope = hn::MulAdd(hn::Set(kFloats, curves.square[i]), t, hn::Set(kFloats, curves.linear[i]));
        return hn::BitCast(kPixels, wholePart(hn::MulAdd(slope, t, hn::Set(kFloats, curves.constant[i]))));
    };
    for (int x = columns.first; x < columns.end; x += kLanes, t = hn::Add(t, hn::Set(kFloats, kLanes))) {
        hn::StoreU(hn::Or(hn::ShiftLeft<16>(channel(0)), channel(2)), kPixels, weights.redBlue + x);
        hn::StoreU(channel(1), kPixels, weights.green + x);
    }
}

/// Along a straight line through one square of the light map, the light is a parabola. Places are shares of the square.
HWY_INLINE WeightCurves curvesThrough(const LightMap::Square& square, Vec2 start, Vec2 step, float scale)
{
    const hn::CappedTag<float, 4> channels;
    const auto all = [&](double number) HWY_ATTR { return hn::Set(channels, float(number)); };
    WeightCurves curves;
    for (std::size_t i = 0; i < 4; i += hn::Lanes(channels)) {
        const auto corner = [&](const LightMap::Point& point) HWY_ATTR {
            const auto levels = hn::LoadU(hn::Rebind<std::uint8_t, decltype(channels)>(), &point[i]);
            return hn::Mul(hn::ConvertTo(channels, hn::PromoteTo(hn::RebindToSigned<decltype(channels)>(), levels)),
                           all(scale));
        };
        const auto first = corner(square.north[0]);
        const auto east = hn::Sub(corner(square.north[1]), first);
        const auto south = hn::Sub(corner(square.south[0]), first);
        const auto twist = hn::Sub(hn::Sub(corner(square.south[1]), corner(square.south[0])), east);
        const auto eastHere = hn::MulAdd(twist, all(start.y), east);
        const auto southHere = hn::MulAdd(twist, all(start.x), south);
        hn::Store(hn::MulAdd(eastHere, all(start.x), hn::MulAdd(south, all(start.y), hn::Add(first, all(0.5)))),
                  channels, curves.constant + i);
        hn::Store(hn::MulAdd(eastHere, all(step.x), hn::Mul(southHere, all(step.y))), channels, curves.linear + i);
        hn::Store(hn::Mul(twist, all(step.x * step.y)), channels, curves.square + i);
    }
    return curves;
}

/// For rows that are curved, or so far off that the light map's squares are narrow.
HWY_NOINLINE void listWeightsByKnots(const LightMap& light, const PlaneSource& source, const RayColumns& rays,
                                     const PlaneSpan& span, RowWeights& weights)
{
    const float scale = float(span.tint.keepGreen) * (1.0F / 255);
    // A row that ends exactly at a wall's foot stays outside the wall.
    const double depth = span.depth * (1 - 1e-6);
    const auto lightAt = [&](int x) {
        return light.at(cornerOf(source.cell) + source.origin + Vec2{rays.rayX[x], rays.rayY[x]} * depth);
    };
    Brightness a = lightAt(span.columns.first);
    for (int x = span.columns.first; x < span.columns.end; x += kColumnsPerKnot) {
        const int knot = std::min(x + kColumnsPerKnot, span.columns.end - 1);
        const Brightness b = lightAt(knot);
        const float perColumn = scale / float(std::max(knot - x, 1));
        listCurves({{a.red * scale + 0.5F, a.green * scale + 0.5F, a.blue * scale + 0.5F},
                    {(b.red - a.red) * perColumn, (b.green - a.green) * perColumn, (b.blue - a.blue) * perColumn}},
                   {x, knot + 1}, weights);
        a = b;
    }
}

HWY_NOINLINE void listWeights(const LightMap& light, const PlaneSource& source, const RayColumns& rays,
                              const PlaneSpan& span, RowWeights& weights)
{
    const Vec2 start = (source.origin + source.firstRay * span.depth) * LightMap::kSteps;
    const Vec2 step = source.rayStep * (span.depth * LightMap::kSteps);
    if (!source.hasEvenRows || (std::abs(step.x) + std::abs(step.y)) * kColumnsPerKnot > 1)
        return listWeightsByKnots(light, source, rays, span, weights);

    const float scale = float(span.tint.keepGreen) * (1.0F / 255);
    const Vec2 viewer = cornerOf(source.cell) + source.origin;
    const Cell base{source.cell.x * LightMap::kSteps, source.cell.y * LightMap::kSteps};
    Crossings alongX(start.x, step.x, span.columns.first);
    Crossings alongY(start.y, step.y, span.columns.first);
    for (int x = span.columns.first; x < span.columns.end;) {
        const int end = int(std::clamp<double>(std::ceil(std::min(alongX.next, alongY.next)), x, span.columns.end));
        const Cell square{alongX.cell, alongY.cell};
        listCurves(
            curvesThrough(light.squareAt(base + square, viewer), start + step * x - cornerOf(square), step, scale),
            {x, end}, weights);
        x = end;
        if (alongX.next < alongY.next)
            alongX.pass();
        else
            alongY.pass();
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
