// Vector types and texel fetches. Like the other *_inl.h files, this is compiled once for each instruction set.

using Pixels = hn::CappedTag<std::uint32_t, kMaxLanes>;
using Ints = hn::RebindToSigned<Pixels>;
using Floats = hn::RebindToFloat<Pixels>;
using PixelVec = hn::Vec<Pixels>;
using IntVec = hn::Vec<Ints>;
using FloatVec = hn::Vec<Floats>;
using PixelMask = hn::Mask<Pixels>;

constexpr Pixels kPixels;
constexpr Ints kInts;
constexpr Floats kFloats;
constexpr int kLanes = int(hn::MaxLanes(kPixels));

template <typename Mask>
HWY_INLINE PixelMask pixelMask(Mask mask)
{
    return hn::RebindMask(kPixels, mask);
}

/// Highway would build this in memory, lane by lane, unless `first` were a constant.
HWY_INLINE IntVec counting(int first)
{
    return hn::Add(hn::Iota(kInts, 0), hn::Set(kInts, first));
}

/// Lanes whose number is at least `first` and below `end`.
HWY_INLINE PixelMask isBetween(IntVec value, IntVec first, IntVec end)
{
    return pixelMask(hn::AndNot(hn::Lt(value, first), hn::Lt(value, end)));
}

/// The whole part of numbers that fit. On x86, Highway's conversion spends four more instructions on those that do not.
HWY_INLINE IntVec wholePart(FloatVec numbers)
{
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4 && !HWY_COMPILER_MSVC
    using Raw [[gnu::vector_size(sizeof(numbers.raw))]] = std::int32_t;
    return {decltype(IntVec::raw)(__builtin_convertvector(numbers.raw, Raw))};
#else
    return hn::ConvertTo(kInts, numbers);
#endif
}

/// The whole part, from 0 to `last`.
HWY_INLINE IntVec texelWithin(FloatVec place, FloatVec last)
{
    return wholePart(hn::Min(hn::Max(place, hn::Zero(kFloats)), last));
}

HWY_INLINE PixelVec lookUp(const std::uint32_t* table, IntVec places)
{
    return hn::TableLookupLanes(hn::LoadU(kPixels, table), hn::IndicesFromVec(kPixels, places));
}

/// The upper and the lower 16 bits of each, by themselves. The products fit.
HWY_INLINE PixelVec productOfHalves(PixelVec a, PixelVec b)
{
#if HWY_TARGET == HWY_SCALAR
    const PixelVec lower = hn::Set(kPixels, 0xffff);
    return hn::Add(hn::Mul(hn::AndNot(lower, a), hn::ShiftRight<16>(b)), hn::Mul(hn::And(a, lower), hn::And(b, lower)));
#else
    const hn::Repartition<std::uint16_t, Pixels> halves;
    return hn::BitCast(kPixels, hn::Mul(hn::BitCast(halves, a), hn::BitCast(halves, b)));
#endif
}

struct TintVec {
    PixelVec keepRedBlue;
    PixelVec keepGreen;
    PixelVec addRedBlue;
    PixelVec addGreen;
    bool isPlain = false;

    static HWY_INLINE TintVec of(Tint tint)
    {
        return {hn::Set(kPixels, tint.keepRedBlue), hn::Set(kPixels, tint.keepGreen), hn::Set(kPixels, tint.addRedBlue),
                hn::Set(kPixels, tint.addGreen), tint.isPlain()};
    }

    HWY_INLINE PixelVec applyTo(PixelVec pixels) const
    {
        if (isPlain)
            return hn::Or(pixels, hn::Set(kPixels, kAlphaBits));
        const PixelVec redBlueBits = hn::Set(kPixels, kRedBlueBits);
        const PixelVec greenBits = hn::Set(kPixels, kGreenBits);
        const PixelVec redBlue =
            hn::ShiftRight<8>(hn::Add(productOfHalves(hn::And(pixels, redBlueBits), keepRedBlue), addRedBlue));
        const PixelVec green = hn::ShiftRight<8>(hn::Add(hn::Mul(hn::And(pixels, greenBits), keepGreen), addGreen));
        return hn::Or(hn::Or(hn::And(redBlue, redBlueBits), hn::And(green, greenBits)), hn::Set(kPixels, kAlphaBits));
    }
};

/// What lays colours over other pixels by their alpha.
HWY_INLINE TintVec overlayOf(PixelVec colours, PixelVec alpha)
{
    const PixelVec weight = hn::Add(alpha, hn::ShiftRight<7>(alpha));
    const PixelVec rest = hn::Sub(hn::Set(kPixels, kWholeWeight), weight);
    return {hn::Or(hn::ShiftLeft<16>(rest), rest), rest,
            hn::Mul(hn::And(colours, hn::Set(kPixels, kRedBlueBits)), weight),
            hn::Mul(hn::And(colours, hn::Set(kPixels, kGreenBits)), weight)};
}

/// Reads the same columns from any row of a texture. Where they lie within one vector's width, which they do whenever
/// the texture is magnified, a load and a shuffle take the place of a gather.
class RowReader {
public:
    /// `lowest` is a guess at the lowest column; a wrong one only costs time.
    HWY_INLINE RowReader(const Texture& texture, IntVec columns, int lowest, PixelMask wanted)
        : m_pixels(texture.texels), m_pitch(texture.width)
    {
        const int start = std::min(lowest, texture.width - kLanes);
        const IntVec offsets = hn::Sub(columns, hn::Set(kInts, start));
        m_isNarrow =
            start >= 0
            && hn::AllFalse(kPixels, hn::AndNot(isBetween(offsets, hn::Zero(kInts), hn::Set(kInts, kLanes)), wanted));
        m_places = hn::IfThenElseZero(hn::RebindMask(kInts, wanted), m_isNarrow ? offsets : columns);
        m_pixels += m_isNarrow ? start : 0;
    }

    HWY_INLINE PixelVec read(int row) const
    {
        const std::uint32_t* texels = m_pixels + std::ptrdiff_t{row} * m_pitch;
        if (m_isNarrow)
            return lookUp(texels, m_places);
        return m_pitch == 1 ? hn::Set(kPixels, *texels) : hn::GatherIndex(kPixels, texels, m_places);
    }

private:
    IntVec m_places;
    const std::uint32_t* m_pixels;
    int m_pitch;
    bool m_isNarrow;
};

enum class TexelOrder : std::uint8_t { ByRow, ByBlock };

/// The texels of a floor or ceiling at points of the plane, which are in cells.
template <TexelOrder Order>
class PlaneReader {
public:
    explicit HWY_INLINE PlaneReader(const Texture& texture)
        // A point just short of a cell's edge can round up to it.
        : m_scaleX(hn::Set(kFloats, float(texture.width) * 0.9999999F)),
          m_scaleY(hn::Set(kFloats, float(texture.height) * 0.9999999F)),
          m_pitch(hn::Set(kInts, kIsByRow ? texture.width : texture.byBlock.pitch - (1 << (kBandBits + kBlockBits)))),
          m_texels(kIsByRow ? texture.texels : texture.byBlock.texels)
    {
    }

    const std::uint32_t* texels() const { return m_texels; }

    HWY_INLINE IntVec placesOf(FloatVec x, FloatVec y) const
    {
        const IntVec u = wholePart(hn::Mul(hn::Sub(x, hn::Floor(x)), m_scaleX));
        const IntVec v = wholePart(hn::Mul(hn::Sub(y, hn::Floor(y)), m_scaleY));
        if constexpr (kIsByRow)
            return hn::Add(hn::Mul(v, m_pitch), u);
        // The shifted row counts whole bands too, which the pitch allows for.
        const IntVec down = hn::Add(hn::Mul(hn::ShiftRight<kBandBits>(v), m_pitch), hn::ShiftLeft<kBlockBits>(v));
        const IntVec inStrip = hn::And(u, hn::Set(kInts, (1 << kBlockBits) - 1));
        return hn::Add(down, hn::Or(hn::ShiftLeft<kBandBits>(hn::Xor(u, inStrip)), inStrip));
    }

    HWY_INLINE PixelVec at(FloatVec x, FloatVec y) const { return hn::GatherIndex(kPixels, m_texels, placesOf(x, y)); }

private:
    static constexpr bool kIsByRow = Order == TexelOrder::ByRow;

    FloatVec m_scaleX;
    FloatVec m_scaleY;
    IntVec m_pitch;
    const std::uint32_t* m_texels;
};
