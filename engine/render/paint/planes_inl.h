// The floor and the ceiling, a row at a time.

/// The colours at points of a plane.
class PlaneSampler {
public:
    HWY_INLINE PlaneSampler(const PlaneSource& source, Tint tint) : m_tint(TintVec::of(tint)), m_source(source)
    {
        use(source.only ? *source.only : source.textureAt({}));
    }

    HWY_INLINE PixelVec at(FloatVec x, FloatVec y)
    {
        const FloatVec cellX = hn::Floor(x);
        const FloatVec cellY = hn::Floor(y);
        const FloatVec acrossX = hn::Sub(x, cellX);
        const FloatVec acrossY = hn::Sub(y, cellY);
        PixelVec texels = fetch(acrossX, acrossY);
        if (m_source.only)
            return m_tint.applyTo(texels);

        // Most vectors lie in the last one's cell, and most others cross into just one more.
        auto elsewhere = hn::Or(hn::Ne(cellX, m_cellX), hn::Ne(cellY, m_cellY));
        while (!hn::AllFalse(kFloats, elsewhere)) {
            HWY_ALIGN float xs[kLanes];
            HWY_ALIGN float ys[kLanes];
            hn::Store(cellX, kFloats, xs);
            hn::Store(cellY, kFloats, ys);
            const auto lane = hn::FindFirstTrue(kFloats, elsewhere);
            m_cellX = hn::Set(kFloats, xs[lane]);
            m_cellY = hn::Set(kFloats, ys[lane]);
            if (const Texture& texture = m_source.textureAt({int(xs[lane]), int(ys[lane])});
                texture.texels != m_texels) {
                use(texture);
                texels = hn::IfThenElse(pixelMask(elsewhere), fetch(acrossX, acrossY), texels);
            }
            elsewhere = hn::And(elsewhere, hn::Or(hn::Ne(cellX, m_cellX), hn::Ne(cellY, m_cellY)));
        }
        return m_tint.applyTo(texels);
    }

private:
    HWY_INLINE void use(const Texture& texture)
    {
        m_texels = texture.texels;
        m_isColour = texture.isColour();
        m_pitch = hn::Set(kInts, texture.pitch);
        // A point just short of a cell's edge can round up to it.
        m_scaleX = hn::Set(kFloats, float(texture.width) * 0.9999999F);
        m_scaleY = hn::Set(kFloats, float(texture.height) * 0.9999999F);
    }

    HWY_INLINE PixelVec fetch(FloatVec acrossX, FloatVec acrossY) const
    {
        if (m_isColour)
            return hn::Set(kPixels, *m_texels);
        const IntVec u = hn::ConvertTo(kInts, hn::Mul(acrossX, m_scaleX));
        const IntVec v = hn::ConvertTo(kInts, hn::Mul(acrossY, m_scaleY));
        return hn::GatherIndex(kPixels, m_texels, hn::Add(hn::Mul(v, m_pitch), u));
    }

    TintVec m_tint;
    FloatVec m_cellX = hn::Zero(kFloats);
    FloatVec m_cellY = hn::Zero(kFloats);
    FloatVec m_scaleX;
    FloatVec m_scaleY;
    IntVec m_pitch;
    const PlaneSource& m_source;
    const std::uint32_t* m_texels = nullptr;
    bool m_isColour = false;
};

/// Any row: one sample for each pixel.
HWY_INLINE void sampleSpan(const PlaneSource& source, const ColumnArrays& columns, const PlaneSpan& span)
{
    PlaneSampler sampler(source, span.tint);
    const FloatVec depth = hn::Set(kFloats, float(span.depth));
    const FloatVec originX = hn::Set(kFloats, float(source.origin.x));
    const FloatVec originY = hn::Set(kFloats, float(source.origin.y));
    const float* rayX = columns.rayX.data();
    const float* rayY = columns.rayY.data();
    std::uint32_t* row = span.row;
    for (int x = span.columns.first, end = span.columns.end; x < end; x += kLanes) {
        hn::Store(sampler.at(hn::MulAdd(hn::LoadU(kFloats, rayX + x), depth, originX),
                             hn::MulAdd(hn::LoadU(kFloats, rayY + x), depth, originY)),
                  kPixels, row + x);
    }
}

/// A row's course along one axis, in texels, mirrored where need be so that it grows.
struct Course {
    /// Within the first texel, from 0 up to 1.
    double start = 0;
    double step = 0;
    /// In cells: the middle of the first texel, and from one texel to the next.
    float firstCentre = 0;
    float centreStep = 0;

    HWY_INLINE Course(double cells, double cellsPerColumn, int grain)
    {
        const double texels = cells * grain;
        const double first = std::floor(texels);
        const bool falls = cellsPerColumn < 0;
        const float texel = 1 / float(grain);
        start = std::min(falls ? 1 - (texels - first) : texels - first, 0.99999);
        step = std::abs(cellsPerColumn) * grain;
        firstCentre = float(first + 0.5) * texel;
        centreStep = falls ? -texel : texel;
    }
};

constexpr int kMaxStretch = 2048;
/// Few enough that a vector's pixels always lie within one vector of texels.
constexpr double kMaxTexelsPerColumn = 0.6;

/// Each number at its own place. Filling a vector from memory is cheaper than from a register.
constexpr auto kCounting = [] {
    std::array<std::int32_t, kMaxStretch> numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}();

/// A course in fixed point, for a vector of columns at a time.
struct Walk {
    static constexpr int kFractionBits = 20;

    IntVec lanes;
    std::uint32_t firstLane;
    std::uint32_t stride;

    explicit HWY_INLINE Walk(const Course& course)
    {
        constexpr double one = 1 << kFractionBits;
        firstLane = std::uint32_t(course.start * one);
        stride = std::uint32_t(course.step * kLanes * one);
        lanes =
            hn::Add(hn::Set(kInts, int(firstLane)),
                    hn::ConvertTo(kInts, hn::Mul(hn::Iota(kFloats, 0), hn::Set(kFloats, float(course.step * one)))));
    }

    HWY_INLINE void advance()
    {
        lanes = hn::Add(lanes, hn::Set(kInts, int(stride)));
        firstLane += stride;
    }
};

/// Samples the first `count` texels that a row passes, in order. It is in texel k when its coordinates add up to k + 1.
HWY_INLINE void listTexels(PlaneSampler sampler, const Course& x, const Course& y, int count, std::uint32_t* texels)
{
    const double shareOfX = x.step / (x.step + y.step);
    const FloatVec share = hn::Set(kFloats, float(shareOfX));
    const FloatVec firstX = hn::Set(kFloats, float(std::min(x.start + (1 - x.start - y.start) * shareOfX, 0.99999)));
    FloatVec place = hn::Iota(kFloats, 0);
    for (int k = 0; k < count; k += kLanes, place = hn::Add(place, hn::Set(kFloats, kLanes))) {
        const FloatVec stepsX = hn::Floor(hn::MulAdd(place, share, firstX));
        hn::Store(sampler.at(hn::MulAdd(stepsX, hn::Set(kFloats, x.centreStep), hn::Set(kFloats, x.firstCentre)),
                             hn::MulAdd(hn::Sub(place, stepsX), hn::Set(kFloats, y.centreStep),
                                        hn::Set(kFloats, y.firstCentre))),
                  kPixels, texels + k);
    }
}

/// A magnified row. The texels that it passes are sampled once each, and then spread over the pixels with shuffles.
/// A texel's place in the list is its steps along x plus its steps along y.
HWY_INLINE void magnifySpan(const PlaneSource& source, const PlaneSpan& span, Extent stretch)
{
    const Vec2 first = source.origin + (source.firstRay + source.rayStep * stretch.first) * span.depth;
    const Course x(first.x, source.rayStep.x * span.depth, source.grain.width);
    const Course y(first.y, source.rayStep.y * span.depth, source.grain.height);
    HWY_ALIGN std::uint32_t texels[kMaxStretch];
    listTexels(PlaneSampler(source, span.tint), x, y, int((x.step + y.step) * (stretch.end - stretch.first)) + 3,
               texels);

    constexpr int bits = Walk::kFractionBits;
    Walk alongX(x);
    Walk alongY(y);
    for (std::uint32_t *out = span.row + stretch.first, *end = span.row + stretch.end; out < end; out += kLanes) {
        const IntVec places = hn::Add(hn::ShiftRight<bits>(alongX.lanes), hn::ShiftRight<bits>(alongY.lanes));
        hwy::Prefetch(out + 16 * kMaxLanes);
        const std::size_t lowest = (alongX.firstLane >> bits) + (alongY.firstLane >> bits);
        hn::Store(lookUp(texels + lowest, hn::Sub(places, hn::Set(kInts, kCounting[lowest]))), kPixels, out);
        alongX.advance();
        alongY.advance();
    }
}

void paintPlane(const PlaneSource& source, const ColumnArrays& columns, const PlaneSpan& span)
{
    if (source.only && source.only->isColour()) {
        const PixelVec colour = hn::Set(kPixels, tinted(*source.only->texels, span.tint));
        for (std::uint32_t *out = span.row + span.columns.first, *end = span.row + span.columns.end; out < end;
             out += kLanes)
            hn::Store(colour, kPixels, out);
        return;
    }
    const double texelsPerColumn =
        (std::abs(source.rayStep.x) * source.grain.width + std::abs(source.rayStep.y) * source.grain.height)
        * span.depth;
    // Far off, a float cannot tell one texel from the next.
    const bool isNear = span.depth * std::max(source.grain.width, source.grain.height) < 16'384;
    if (texelsPerColumn > 0 && texelsPerColumn < kMaxTexelsPerColumn && isNear) {
        for (int x = span.columns.first; x < span.columns.end; x += kMaxStretch)
            magnifySpan(source, span, {x, std::min(x + kMaxStretch, span.columns.end)});
    } else {
        sampleSpan(source, columns, span);
    }
}
