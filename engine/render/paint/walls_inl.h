// Walls, in tiles of one band's height, and as wide as a cache line or as one vector.

constexpr int kMaxTileRows = kBandRows;
/// Without real vectors, wider tiles are not worth their compile time.
constexpr int kVectorsInLine = kLanes == 1 ? 1 : kMaxLanes / kLanes;

/// Where a tile lies. Its columns are those of the run among so many vectors from `x` on.
struct WallTile {
    FrameBuffer& frame;
    const WallColumns& columns;
    const WallRun& run;
    int x = 0;
    Extent rows;

    HWY_INLINE PixelMask isInRun(int at) const
    {
        return isBetween(counting(at), hn::Set(kInts, run.pixels.left), hn::Set(kInts, run.pixels.right));
    }
    HWY_INLINE IntVec top(int at) const { return hn::LoadU(kInts, &columns.top[at]); }
    HWY_INLINE IntVec bottom(int at) const { return withinRun(at, columns.bottom); }
    HWY_INLINE IntVec u(int at) const { return withinRun(at, columns.u); }
    HWY_INLINE FloatVec vStep(int at) const { return hn::LoadU(kFloats, &columns.vStep[at]); }

    /// At the first row.
    HWY_INLINE FloatVec v(int at) const
    {
        const FloatVec rowsDown = hn::ConvertTo(kFloats, hn::Sub(hn::Set(kInts, rows.first), top(at)));
        return hn::MulAdd(rowsDown, vStep(at), hn::LoadU(kFloats, &columns.v[at]));
    }

    HWY_INLINE TintVec tint(int at) const
    {
        const PixelVec redBlue = hn::LoadU(kPixels, &columns.keepRedBlue[at]);
        const PixelVec green = hn::LoadU(kPixels, &columns.keepGreen[at]);
        return {
            redBlue, green, hn::LoadU(kPixels, &columns.addRedBlue[at]), hn::LoadU(kPixels, &columns.addGreen[at]),
            hn::AllTrue(kPixels, hn::Eq(hn::Add(redBlue, green), hn::Set(kPixels, Tint().keepRedBlue + kWholeWeight)))};
    }

    HWY_INLINE RowReader reader(int at) const
    {
        const Extent own = columnsOf(at, kLanes);
        return {*run.texture, u(at), std::min(columns.u[own.first], columns.u[own.end - 1]), isInRun(at)};
    }

    HWY_INLINE Extent columnsOf(int at, int width) const
    {
        return {std::max(at, run.pixels.left), std::min(at + width, run.pixels.right)};
    }

    HWY_INLINE IntVec withinRun(int at, const std::vector<std::int32_t>& numbers) const
    {
        return hn::IfThenElseZero(hn::RebindMask(kInts, isInRun(at)), hn::LoadU(kInts, &numbers[at]));
    }
};

/// A line is a cache line's vectors, and the others are one vector. A part has pixels that are not wall, and a
/// screen is a part with clear texels too.
enum class Shape : std::uint8_t { Line, Whole, Part, Screen };

constexpr bool hasGaps(Shape shape)
{
    return shape == Shape::Part || shape == Shape::Screen;
}

/// Only a screen's texels keep their alpha.
template <Shape Is>
HWY_INLINE PixelVec tintedTexels(const TintVec& tint, PixelVec texels)
{
    if constexpr (Is == Shape::Screen)
        return hn::And(tint.applyTo(texels), hn::Or(texels, hn::Set(kPixels, ~kAlphaBits)));
    return tint.applyTo(texels);
}

HWY_INLINE PixelVec laidOver(PixelVec under, PixelVec pixels, bool blends)
{
    if (blends)
        return overlayOf(pixels, hn::ShiftRight<24>(pixels)).applyTo(under);
    const IntVec signs = hn::BitCast(kInts, pixels);
    return hn::BitCast(kPixels, hn::IfNegativeThenElse(signs, signs, hn::BitCast(kInts, under)));
}

constexpr int vectorsOf(Shape shape)
{
    return shape == Shape::Line ? kVectorsInLine : 1;
}

/// Goes down the tile, and writes what `pixelsAt` gives for each row and vector.
template <Shape Is, typename PixelsAt>
HWY_INLINE void writeTile(const WallTile& tile, const PixelsAt& pixelsAt)
{
    std::uint32_t* out = tile.frame.row(tile.rows.first) + tile.columns.first + tile.x;
    const bool blends = tile.run.texture->blends;
    const std::ptrdiff_t stride = tile.frame.stride();
    const IntVec top = tile.top(tile.x);
    const IntVec bottom = tile.bottom(tile.x);
    IntVec y = hn::Set(kInts, tile.rows.first);
    for (int row = 0, count = tile.rows.end - tile.rows.first; row < count; ++row, out += stride) {
        // The processor foresees a walk along a row, but not down a column.
        hwy::Prefetch(out + 2 * kMaxLanes);
        for (int i = 0; i < vectorsOf(Is); ++i) {
            PixelVec pixels = pixelsAt(row, i);
            if constexpr (Is == Shape::Screen)
                pixels = laidOver(hn::Load(kPixels, out), pixels, blends);
            if constexpr (hasGaps(Is)) {
                pixels = hn::IfThenElse(isBetween(y, top, bottom), pixels, hn::Load(kPixels, out));
                y = hn::Add(y, hn::Set(kInts, 1));
            }
            hn::Store(pixels, kPixels, out + i * kLanes);
        }
    }
}

/// Asks for the texels of the next vector of columns, a few lines at each row. It takes them to show the same texture;
/// a wrong guess only costs time.
class NextTileFetcher {
public:
    explicit HWY_INLINE NextTileFetcher(const WallTile& tile) : m_texels(tile.run.texture->byColumn.texels)
    {
        const Texture& texture = *tile.run.texture;
        const int at = tile.x + kLanes;
        if (!texture.isLarge() || at >= std::ssize(tile.columns.u) || tile.run.repeats)
            return;
        const int rows = tile.rows.end - tile.rows.first;
        const float vStep = tile.columns.vStep[at];
        m_stride = std::max(kMaxLanes, int(vStep));
        const int lines = std::min(int(vStep * float(rows)) / m_stride + 2, texture.height / m_stride);
        m_count = lines * kLanes;
        m_countPerRow = (m_count + rows - 1) / rows;
        const IntVec u = hn::Min(hn::LoadU(kInts, &tile.columns.u[at]), hn::Set(kInts, texture.width - 1));
        const IntVec v = texelWithin(tile.v(at), hn::Set(kFloats, float(texture.height - 1 - (lines - 1) * m_stride)));
        hn::Store(hn::Add(hn::Mul(u, hn::Set(kInts, texture.byColumn.pitch)), v), kInts, m_firsts);
    }

    HWY_INLINE void askForRow()
    {
        for (const unsigned end = std::min(m_asked + m_countPerRow, m_count); m_asked < end; ++m_asked)
            hwy::Prefetch(m_texels + (m_firsts[m_asked % kLanes] + m_asked / kLanes * m_stride));
    }

private:
    HWY_ALIGN std::int32_t m_firsts[kLanes]{};
    const std::uint32_t* m_texels;
    int m_stride = 0;
    unsigned m_count = 0;
    unsigned m_countPerRow = 0;
    unsigned m_asked = 0;
};

/// Any wall: one gather for each row.
template <Shape Is>
HWY_INLINE void gatherTile(const WallTile& tile)
{
    const Texture& texture = *tile.run.texture;
    const std::uint32_t* texels = texture.byColumn.texels;
    const FloatVec lastRow = hn::Set(kFloats, float(texture.height - 1));
    const IntVec columnStarts = hn::Mul(tile.u(tile.x), hn::Set(kInts, texture.byColumn.pitch));
    const FloatVec firstV = tile.v(tile.x);
    const FloatVec vStep = tile.vStep(tile.x);
    const TintVec tint = tile.tint(tile.x);
    NextTileFetcher next(tile);
    const bool repeats = tile.run.repeats;
    const FloatVec height = hn::Set(kFloats, float(texture.height));
    const FloatVec perHeight = hn::Set(kFloats, 1 / float(texture.height));
    FloatVec row = hn::Zero(kFloats);
    writeTile<Is>(tile, [&](int, int) HWY_ATTR {
        FloatVec place = hn::MulAdd(row, vStep, firstV);
        if (repeats)
            place = hn::NegMulAdd(hn::Floor(hn::Mul(place, perHeight)), height, place);
        const IntVec v = texelWithin(place, lastRow);
        row = hn::Add(row, hn::Set(kFloats, 1));
        next.askForRow();
        return tintedTexels<Is>(tint, hn::GatherIndex(kPixels, texels, hn::Add(columnStarts, v)));
    });
}

/// A line through the middle of the lanes' texture rows, down the tile.
struct Guide {
    float v = 0;
    float vStep = 0;
};

/// Nothing unless the wall is magnified and every lane stays within half a texel of the guide.
template <Shape Is>
HWY_INLINE std::optional<Guide> guideOf(const WallTile& tile)
{
    const WallColumns& columns = tile.columns;
    const Extent own = tile.columnsOf(tile.x, vectorsOf(Is) * kLanes);
    const auto vOf = [&](int column) {
        return columns.v[column] + float(tile.rows.first - columns.top[column]) * columns.vStep[column];
    };
    const Guide guide{(vOf(own.first) + vOf(own.end - 1)) / 2,
                      (columns.vStep[own.first] + columns.vStep[own.end - 1]) / 2};
    FloatVec stray = hn::Zero(kFloats);
    for (int i = 0, at = tile.x; i < vectorsOf(Is); ++i, at += kLanes) {
        const FloatVec atTop = hn::Sub(tile.v(at), hn::Set(kFloats, guide.v));
        const FloatVec atBottom = hn::MulAdd(hn::Sub(tile.vStep(at), hn::Set(kFloats, guide.vStep)),
                                             hn::Set(kFloats, float(tile.rows.end - tile.rows.first - 1)), atTop);
        stray = hn::Max(stray, hn::Max(hn::Abs(atTop), hn::Abs(atBottom)));
    }
    PixelMask strays = pixelMask(hn::Gt(stray, hn::Set(kFloats, 0.49F)));
    if constexpr (hasGaps(Is))
        strays = hn::And(strays, tile.isInRun(tile.x));
    return guide.vStep < 1 && hn::AllFalse(kPixels, strays) ? std::optional(guide) : std::nullopt;
}

/// At any row the lanes show one of two neighbouring texture rows, an even and an odd one: each is fetched and tinted
/// once, and a bit chooses between them.
template <Shape Is>
HWY_INLINE void magnifyTile(const WallTile& tile, Guide guide)
{
    constexpr int vectors = vectorsOf(Is);
    constexpr int fractionBits = 20;
    const int firstRow = int(std::floor(guide.v - 0.5F)) & ~1;
    const auto lowest = std::uint32_t((guide.v - 0.5F - float(firstRow)) * (1 << fractionBits));
    const auto lowestStep = std::uint32_t(guide.vStep * (1 << fractionBits));
    const int lastPair = int((lowest + lowestStep * (tile.rows.end - tile.rows.first - 1)) >> fractionBits);
    const int height = tile.run.texture->height;
    const int repeated = tile.run.repeats ? std::max(firstRow, 0) / height * height : 0;
    const auto textureRow = [&](int row) {
        row -= repeated;
        return row < height ? std::max(row, 0) : tile.run.repeats ? row % height : height - 1;
    };

    // Scaled so that the row's lowest bit is the sign, and overflow drops the higher ones.
    const auto toParity = [](FloatVec rows) HWY_ATTR {
        return hn::ShiftLeft<4>(hn::BitCast(kPixels, wholePart(hn::Mul(rows, hn::Set(kFloats, 1 << 27)))));
    };
    PixelVec parities[vectors];
    PixelVec paritySteps[vectors];
    // Pair n holds texture rows n and n + 1, the even one first.
    HWY_ALIGN std::uint32_t storage[kMaxTileRows + 5][2][vectors][kLanes];
    auto* pairs = storage + 1;
#pragma GCC unroll 4
    for (int i = 0; i < vectors; ++i) {
        const int at = tile.x + i * kLanes;
        parities[i] = toParity(hn::Sub(tile.v(at), hn::Set(kFloats, float(firstRow))));
        paritySteps[i] = toParity(tile.vStep(at));
        const RowReader reader = tile.reader(at);
        const TintVec tint = tile.tint(at);
        for (int row = int(lowest >> fractionBits); row <= lastPair + 1; ++row) {
            const PixelVec texels = tintedTexels<Is>(tint, reader.read(textureRow(firstRow + row)));
            hn::Store(texels, kPixels, pairs[row - 1][row & 1][i]);
            hn::Store(texels, kPixels, pairs[row][row & 1][i]);
        }
    }

    writeTile<Is>(tile, [&](int row, int i) HWY_ATTR {
        const auto& pair = pairs[(lowest + row * lowestStep) >> fractionBits];
        const IntVec even = hn::BitCast(kInts, hn::Load(kPixels, pair[0][i]));
        const IntVec odd = hn::BitCast(kInts, hn::Load(kPixels, pair[1][i]));
        const IntVec chosen = hn::IfNegativeThenElse(hn::BitCast(kInts, parities[i]), odd, even);
        parities[i] = hn::Add(parities[i], paritySteps[i]);
        return hn::BitCast(kPixels, chosen);
    });
}

template <Shape Is>
HWY_INLINE void paintTile(const WallTile& tile)
{
    if (tile.run.texture->height == 1) {
        const PixelVec pixels = tintedTexels<Is>(tile.tint(tile.x), tile.reader(tile.x).read(0));
        writeTile<Is>(tile, [&](int, int) HWY_ATTR { return pixels; });
    } else if (const auto guide = guideOf<Is>(tile)) {
        magnifyTile<Is>(tile, *guide);
    } else {
        gatherTile<Is>(tile);
    }
}

HWY_INLINE bool isAllWall(const WallTile& tile, int at)
{
    return hn::AllFalse(kInts, hn::Or(hn::Gt(tile.top(at), hn::Set(kInts, tile.rows.first)),
                                      hn::Lt(tile.bottom(at), hn::Set(kInts, tile.rows.end))));
}

/// Only as many of its rows as show the run.
template <Shape Is>
HWY_INLINE void paintTileWithGaps(WallTile tile)
{
    const IntVec top = tile.top(tile.x);
    const IntVec bottom = tile.bottom(tile.x);
    const IntVec end = hn::Set(kInts, tile.rows.end);
    const auto shows = hn::And(hn::Lt(top, hn::Min(end, bottom)), hn::Gt(bottom, hn::Set(kInts, tile.rows.first)));
    if (hn::AllFalse(kInts, shows))
        return;
    tile.rows = {std::max(tile.rows.first, hn::GetLane(hn::MinOfLanes(kInts, hn::IfThenElse(shows, top, end)))),
                 std::min(tile.rows.end, hn::GetLane(hn::MaxOfLanes(kInts, hn::IfThenElseZero(shows, bottom))))};
    paintTile<Is>(tile);
}

/// Where the whole line can share one guide, which saves starting a tile for each of its vectors.
HWY_INLINE bool paintLineTile(const WallTile& tile)
{
    if (kVectorsInLine == 1 || tile.x % kMaxLanes != 0 || tile.run.texture->height == 1)
        return false;
    for (int at = tile.x; at < tile.x + kMaxLanes; at += kLanes) {
        if (!isAllWall(tile, at))
            return false;
    }
    const auto guide = guideOf<Shape::Line>(tile);
    if (guide)
        magnifyTile<Shape::Line>(tile, *guide);
    return guide.has_value();
}

void paintWalls(FrameBuffer& frame, Extent rows, const WallColumns& columns, std::span<const WallRun> runs)
{
    for (const WallRun& run : runs) {
        const int end = std::min(rows.end, run.pixels.bottom);
        for (int y = std::max(rows.first, run.pixels.top); y < end; y += kMaxTileRows) {
            for (int x = run.pixels.left & -kLanes; x < run.pixels.right; x += kLanes) {
                const WallTile tile{frame, columns, run, x, {y, std::min(y + kMaxTileRows, end)}};
                if (paintLineTile(tile))
                    x += kMaxLanes - kLanes;
                else if (isAllWall(tile, x))
                    paintTile<Shape::Whole>(tile);
                else
                    paintTileWithGaps<Shape::Part>(tile);
            }
        }
    }
}

void paintScreen(FrameBuffer& frame, Extent rows, const WallColumns& columns, const WallRun& run)
{
    const int end = std::min(rows.end, run.pixels.bottom);
    for (int y = std::max(rows.first, run.pixels.top); y < end; y += kMaxTileRows) {
        for (int x = run.pixels.left & -kLanes; x < run.pixels.right; x += kLanes)
            paintTileWithGaps<Shape::Screen>({frame, columns, run, x, {y, std::min(y + kMaxTileRows, end)}});
    }
}
