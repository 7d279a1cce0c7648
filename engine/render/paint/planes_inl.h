// The floor and the ceiling, a row at a time.

/// The texels at points within a cell.
class TexelReader {
public:
    explicit HWY_INLINE TexelReader(const Texture& texture)
        // A point just short of a cell's edge can round up to it.
        : m_scaleX(hn::Set(kFloats, float(texture.width) * 0.9999999F)),
          m_scaleY(hn::Set(kFloats, float(texture.height) * 0.9999999F)), m_pitch(hn::Set(kInts, texture.pitch)),
          m_texels(texture.texels)
    {
    }

    HWY_INLINE PixelVec read(FloatVec acrossX, FloatVec acrossY) const
    {
        const IntVec u = wholePart(hn::Mul(acrossX, m_scaleX));
        const IntVec v = wholePart(hn::Mul(acrossY, m_scaleY));
        return hn::GatherIndex(kPixels, m_texels, hn::Add(hn::Mul(v, m_pitch), u));
    }

private:
    FloatVec m_scaleX;
    FloatVec m_scaleY;
    IntVec m_pitch;
    const std::uint32_t* m_texels;
};

/// The texels at points of a plane that has one texture.
class UniformSampler {
public:
    explicit HWY_INLINE UniformSampler(const PlaneSource& source) : m_reader(*source.only) {}

    HWY_INLINE PixelVec at(FloatVec x, FloatVec y) const
    {
        return m_reader.read(hn::Sub(x, hn::Floor(x)), hn::Sub(y, hn::Floor(y)));
    }

private:
    TexelReader m_reader;
};

/// The same where each cell may have its own.
class CellSampler {
public:
    explicit HWY_INLINE CellSampler(const PlaneSource& source)
        : m_reader(source.textureAt({})), m_texture(&source.textureAt({})), m_source(source)
    {
    }

    HWY_INLINE PixelVec at(FloatVec x, FloatVec y)
    {
        const FloatVec cellX = hn::Floor(x);
        const FloatVec cellY = hn::Floor(y);
        const auto read = [&]() HWY_ATTR {
            return m_texture->isColour() ? hn::Set(kPixels, *m_texture->texels)
                                         : m_reader.read(hn::Sub(x, cellX), hn::Sub(y, cellY));
        };
        PixelVec texels = read();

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
            if (const Texture& texture = m_source.textureAt({int(xs[lane]), int(ys[lane])}); &texture != m_texture) {
                m_texture = &texture;
                m_reader = TexelReader(texture);
                texels = hn::IfThenElse(pixelMask(elsewhere), read(), texels);
            }
            elsewhere = hn::And(elsewhere, hn::Or(hn::Ne(cellX, m_cellX), hn::Ne(cellY, m_cellY)));
        }
        return texels;
    }

private:
    TexelReader m_reader;
    FloatVec m_cellX = hn::Zero(kFloats);
    FloatVec m_cellY = hn::Zero(kFloats);
    const Texture* m_texture;
    const PlaneSource& m_source;
};

/// Any row: one sample for each pixel.
template <typename Sampler>
HWY_NOINLINE void sampleSpan(const PlaneSource& source, const ColumnArrays& columns, const PlaneSpan& span)
{
    Sampler sampler(source);
    const TintVec tint = TintVec::of(span.tint);
    const FloatVec depth = hn::Set(kFloats, float(span.depth));
    const FloatVec originX = hn::Set(kFloats, float(source.origin.x));
    const FloatVec originY = hn::Set(kFloats, float(source.origin.y));
    const float* rayX = columns.rayX.data();
    const float* rayY = columns.rayY.data();
    std::uint32_t* row = span.row;
    for (int x = span.columns.first, end = span.columns.end; x < end; x += kLanes) {
        const PixelVec texels = sampler.at(hn::MulAdd(hn::LoadU(kFloats, rayX + x), depth, originX),
                                           hn::MulAdd(hn::LoadU(kFloats, rayY + x), depth, originY));
        hn::Store(tint.applyTo(texels), kPixels, row + x);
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
        lanes = hn::Add(hn::Set(kInts, int(firstLane)),
                        wholePart(hn::Mul(hn::Iota(kFloats, 0), hn::Set(kFloats, float(course.step * one)))));
    }

    HWY_INLINE void advance()
    {
        lanes = hn::Add(lanes, hn::Set(kInts, int(stride)));
        firstLane += stride;
    }
};

/// Samples the first texels that a row passes, in order. It is in texel k when its coordinates add up to k + 1.
template <typename Sampler>
HWY_INLINE void listTexels(Sampler sampler, Tint tint, const Course& x, const Course& y, std::span<std::uint32_t> list)
{
    const TintVec tints = TintVec::of(tint);
    const double shareOfX = x.step / (x.step + y.step);
    const FloatVec share = hn::Set(kFloats, float(shareOfX));
    const FloatVec firstX = hn::Set(kFloats, float(std::min(x.start + (1 - x.start - y.start) * shareOfX, 0.99999)));
    FloatVec place = hn::Iota(kFloats, 0);
    for (std::size_t k = 0; k < list.size(); k += kLanes, place = hn::Add(place, hn::Set(kFloats, kLanes))) {
        const FloatVec stepsX = hn::Floor(hn::MulAdd(place, share, firstX));
        const PixelVec texels = sampler.at(
            hn::MulAdd(stepsX, hn::Set(kFloats, x.centreStep), hn::Set(kFloats, x.firstCentre)),
            hn::MulAdd(hn::Sub(place, stepsX), hn::Set(kFloats, y.centreStep), hn::Set(kFloats, y.firstCentre)));
        hn::Store(tints.applyTo(texels), kPixels, &list[k]);
    }
}

/// A texel's place in the list is its steps along x plus its steps along y. So many columns share a vector of the list.
template <int Columns>
HWY_INLINE void spreadTexels(const std::uint32_t* list, Walk alongX, Walk alongY, std::span<std::uint32_t> pixels)
{
    constexpr int bits = Walk::kFractionBits;
    for (std::uint32_t *out = pixels.data(), *end = out + pixels.size(); out < end; out += Columns) {
        hwy::Prefetch(out + 16 * kMaxLanes);
        const std::size_t lowest = (alongX.firstLane >> bits) + (alongY.firstLane >> bits);
        const PixelVec texels = hn::LoadU(kPixels, list + lowest);
        const IntVec first = hn::Set(kInts, kCounting[lowest]);
        for (int x = 0; x < Columns; x += kLanes) {
            const IntVec places = hn::Add(hn::ShiftRight<bits>(alongX.lanes), hn::ShiftRight<bits>(alongY.lanes));
            hn::Store(hn::TableLookupLanes(texels, hn::IndicesFromVec(kPixels, hn::Sub(places, first))), kPixels,
                      out + x);
            alongX.advance();
            alongY.advance();
        }
    }
}

/// A magnified row. The texels that it passes are sampled once each, and then spread over the pixels with shuffles.
template <typename Sampler>
HWY_NOINLINE void magnifySpan(const PlaneSource& source, const PlaneSpan& span, Extent stretch)
{
    const Vec2 first = source.origin + (source.firstRay + source.rayStep * stretch.first) * span.depth;
    const Course x(first.x, source.rayStep.x * span.depth, source.grain.width);
    const Course y(first.y, source.rayStep.y * span.depth, source.grain.height);
    const std::span pixels(span.row + stretch.first, span.row + stretch.end);
    const double texelsPerColumn = x.step + y.step;
    HWY_ALIGN std::uint32_t list[kMaxStretch];
    listTexels(Sampler(source), span.tint, x, y, {list, std::size_t(texelsPerColumn * double(pixels.size())) + 3});
    if (kLanes < kMaxLanes && texelsPerColumn * kMaxLanes < kLanes - 2)
        spreadTexels<kMaxLanes>(list, Walk(x), Walk(y), pixels);
    else
        spreadTexels<kLanes>(list, Walk(x), Walk(y), pixels);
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
        const auto magnify = source.only ? magnifySpan<UniformSampler> : magnifySpan<CellSampler>;
        for (int x = span.columns.first; x < span.columns.end; x += kMaxStretch)
            magnify(source, span, {x, std::min(x + kMaxStretch, span.columns.end)});
    } else {
        (source.only ? sampleSpan<UniformSampler> : sampleSpan<CellSampler>)(source, columns, span);
    }
}
