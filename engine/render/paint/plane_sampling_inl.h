// Rows of the floor or ceiling, with one sample for each pixel.

/// The texels of a plane in which each cell may have its own texture.
class CellReader {
public:
    explicit HWY_INLINE CellReader(const PlaneSource& source)
        : m_reader(source.textureAt({})), m_texture(&source.textureAt({})), m_source(source)
    {
    }

    HWY_INLINE PixelVec at(FloatVec x, FloatVec y)
    {
        const FloatVec cellX = hn::Floor(x);
        const FloatVec cellY = hn::Floor(y);
        const auto read = [&]() HWY_ATTR {
            return m_texture->isColour() ? hn::Set(kPixels, *m_texture->texels) : m_reader.at(x, y);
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
                m_reader = Reader(texture);
                texels = hn::IfThenElse(pixelMask(elsewhere), read(), texels);
            }
            elsewhere = hn::And(elsewhere, hn::Or(hn::Ne(cellX, m_cellX), hn::Ne(cellY, m_cellY)));
        }
        return texels;
    }

private:
    using Reader = PlaneReader<TexelOrder::ByRow>;

    Reader m_reader;
    FloatVec m_cellX = hn::Zero(kFloats);
    FloatVec m_cellY = hn::Zero(kFloats);
    const Texture* m_texture;
    const PlaneSource& m_source;
};

/// Where a row's columns meet the plane.
class RowPoints {
public:
    HWY_INLINE RowPoints(const PlaneSource& source, const RayColumns& columns, double depth)
        : m_depth(hn::Set(kFloats, float(depth))), m_originX(hn::Set(kFloats, float(source.origin.x))),
          m_originY(hn::Set(kFloats, float(source.origin.y))), m_rayX(columns.rayX.data()), m_rayY(columns.rayY.data())
    {
    }

    HWY_INLINE FloatVec x(int column) const
    {
        return hn::MulAdd(hn::LoadU(kFloats, m_rayX + column), m_depth, m_originX);
    }
    HWY_INLINE FloatVec y(int column) const
    {
        return hn::MulAdd(hn::LoadU(kFloats, m_rayY + column), m_depth, m_originY);
    }

private:
    FloatVec m_depth;
    FloatVec m_originX;
    FloatVec m_originY;
    const float* m_rayX;
    const float* m_rayY;
};

template <typename Reader, typename Subject>
HWY_NOINLINE void sampleSpan(const Subject& subject, const PlaneSource& source, const RayColumns& columns,
                             const PlaneSpan& span)
{
    Reader reader(subject);
    const RowPoints points(source, columns, span.depth);
    const TintVec tint = TintVec::of(span.tint);
    std::uint32_t* row = span.row;
    for (int x = span.columns.first, end = span.columns.end; x < end; x += kLanes)
        hn::Store(tint.applyTo(reader.at(points.x(x), points.y(x))), kPixels, row + x);
}

/// A gather that misses the cache holds up all that follow it, so each texel is asked for some columns early.
HWY_NOINLINE void sampleLargeSpan(const Texture& texture, const PlaneSource& source, const RayColumns& columns,
                                  const PlaneSpan& span)
{
    // In columns after its place is found: a texel is asked for, and then read.
    constexpr int askLag = 32;
    constexpr int readLag = 128;
    constexpr unsigned kept = 2 * readLag;
    const PlaneReader<TexelOrder::ByBlock> reader(texture);
    const RowPoints points(source, columns, span.depth);
    const TintVec tint = TintVec::of(span.tint);
    const auto [first, end] = span.columns;
    std::uint32_t* row = span.row;
    HWY_ALIGN std::int32_t places[kept];
    for (int x = first; x < end + readLag; x += kLanes) {
        if (x < end)
            hn::Store(reader.placesOf(points.x(x), points.y(x)), kInts, places + x % kept);
        if (const int asked = x - askLag; asked >= first && asked < end) {
            for (int lane = 0; lane < kLanes; ++lane)
                hwy::Prefetch(reader.texels() + places[asked % kept + lane]);
        }
        if (const int read = x - readLag; read >= first) {
            hwy::Prefetch(row + read + 16 * kMaxLanes);
            const PixelVec texels = hn::GatherIndex(kPixels, reader.texels(), hn::Load(kInts, places + read % kept));
            hn::Store(tint.applyTo(texels), kPixels, row + read);
        }
    }
}
