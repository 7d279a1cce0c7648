// Rows of the floor or ceiling that are near enough to have fewer texels than pixels.

/// A row's course along one axis, in texels, mirrored where need be so that it grows.
struct Course {
    /// Within the first texel, from 0 up to 1.
    double start = 0;
    double step = 0;
    /// In cells: the middle of the first texel, and from one texel to the next.
    float firstCentre = 0;
    float centreStep = 0;

    HWY_INLINE Course(double cells, double cellsPerColumn, int side)
    {
        const double texels = cells * side;
        const double first = std::floor(texels);
        const bool falls = cellsPerColumn < 0;
        const float texel = 1 / float(side);
        start = std::min(falls ? 1 - (texels - first) : texels - first, 0.99999);
        step = std::abs(cellsPerColumn) * side;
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
template <typename Reader>
HWY_INLINE void listTexels(Reader reader, Tint tint, const Course& x, const Course& y, std::span<std::uint32_t> list)
{
    const TintVec tints = TintVec::of(tint);
    const double shareOfX = x.step / (x.step + y.step);
    const FloatVec share = hn::Set(kFloats, float(shareOfX));
    const FloatVec firstX = hn::Set(kFloats, float(std::min(x.start + (1 - x.start - y.start) * shareOfX, 0.99999)));
    FloatVec place = hn::Iota(kFloats, 0);
    for (std::size_t k = 0; k < list.size(); k += kLanes, place = hn::Add(place, hn::Set(kFloats, kLanes))) {
        const FloatVec stepsX = hn::Floor(hn::MulAdd(place, share, firstX));
        const PixelVec texels = reader.at(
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
template <typename Reader>
HWY_NOINLINE void magnifySpan(const Texture& texture, const PlaneSource& source, const PlaneSpan& span, Extent stretch)
{
    const Vec2 first = source.origin + (source.firstRay + source.rayStep * stretch.first) * span.depth;
    const Course x(first.x, source.rayStep.x * span.depth, texture.width);
    const Course y(first.y, source.rayStep.y * span.depth, texture.height);
    const std::span pixels(span.row + stretch.first, span.row + stretch.end);
    const double texelsPerColumn = x.step + y.step;
    HWY_ALIGN std::uint32_t list[kMaxStretch];
    listTexels(Reader(texture), span.tint, x, y, {list, std::size_t(texelsPerColumn * double(pixels.size())) + 3});
    if (kLanes < kMaxLanes && texelsPerColumn * kMaxLanes < kLanes - 2)
        spreadTexels<kMaxLanes>(list, Walk(x), Walk(y), pixels);
    else
        spreadTexels<kLanes>(list, Walk(x), Walk(y), pixels);
}
