// Walls, in tiles of one vector's width and one band's height.

constexpr int kMaxTileRows = 64;

struct WallTile {
    std::uint32_t* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    Extent rows;
    IntVec top;
    IntVec bottom;
    /// At the first row.
    FloatVec v;
    FloatVec vStep;
    TintVec tint;
};

enum class Cover : std::uint8_t { Whole, Part };

/// Writes the vectors that `nextRow` gives, down the tile.
template <Cover Covers, typename NextRow>
HWY_INLINE void writeTile(const WallTile& tile, const NextRow& nextRow)
{
    std::uint32_t* out = tile.pixels;
    const std::ptrdiff_t stride = tile.stride;
    const IntVec top = tile.top;
    const IntVec bottom = tile.bottom;
    IntVec y = hn::Set(kInts, tile.rows.first);
    for (int left = tile.rows.end - tile.rows.first; left > 0; --left, out += stride) {
        // The processor foresees a walk along a row, but not down a column.
        hwy::Prefetch(out + 2 * kMaxLanes);
        PixelVec pixels = nextRow();
        if constexpr (Covers == Cover::Part) {
            pixels = hn::IfThenElse(isBetween(y, top, bottom), pixels, hn::Load(kPixels, out));
            y = hn::Add(y, hn::Set(kInts, 1));
        }
        hn::Store(pixels, kPixels, out);
    }
}

/// Any wall: one gather for each row. `ahead` is how many texels further the tile after the next one reads.
template <Cover Covers>
HWY_INLINE void gatherTile(const WallTile& tile, const Texture& texture, IntVec u, int ahead)
{
    const std::uint32_t* texels = texture.texels;
    const FloatVec lastRow = hn::Set(kFloats, float(texture.height - 1));
    const IntVec pitch = hn::Set(kInts, texture.pitch);
    FloatVec row = hn::Zero(kFloats);
    writeTile<Covers>(tile, [&]() HWY_ATTR {
        const IntVec v = texelWithin(hn::MulAdd(row, tile.vStep, tile.v), lastRow);
        row = hn::Add(row, hn::Set(kFloats, 1));
        const IntVec places = hn::Add(hn::Mul(v, pitch), u);
        hwy::Prefetch(texels + hn::GetLane(places) + ahead);
        return tile.tint.applyTo(hn::GatherIndex(kPixels, texels, places));
    });
}

/// A line through the middle of the lanes' texture rows, down the tile.
struct Guide {
    float v = 0;
    float vStep = 0;
};

/// A magnified wall whose lanes all stay within half a texel of the guide. At any row they then show one of two
/// neighbouring texture rows, an even and an odd one: each is fetched and tinted once, and a bit chooses between them.
template <Cover Covers>
HWY_INLINE void magnifyTile(const WallTile& tile, const Texture& texture, const RowReader& reader, Guide guide)
{
    constexpr int fractionBits = 20;
    const int firstRow = int(std::floor(guide.v - 0.5F)) & ~1;
    auto lowest = std::uint32_t((guide.v - 0.5F - float(firstRow)) * (1 << fractionBits));
    const auto lowestStep = std::uint32_t(guide.vStep * (1 << fractionBits));
    const int lastPair = int((lowest + lowestStep * (tile.rows.end - tile.rows.first - 1)) >> fractionBits);

    // Pair n holds texture rows n and n + 1, the even one first.
    HWY_ALIGN std::uint32_t storage[kMaxTileRows + 5][2][kLanes];
    auto* pairs = storage + 1;
    for (int row = int(lowest >> fractionBits); row <= lastPair + 1; ++row) {
        const PixelVec texels = tile.tint.applyTo(reader.read(std::clamp(firstRow + row, 0, texture.height - 1)));
        hn::Store(texels, kPixels, pairs[row - 1][row & 1]);
        hn::Store(texels, kPixels, pairs[row][row & 1]);
    }

    // Scaled so that the row's lowest bit is the sign, and overflow drops the higher ones.
    const auto toParity = [](FloatVec rows) HWY_ATTR {
        return hn::ShiftLeft<4>(hn::BitCast(kPixels, hn::ConvertTo(kInts, hn::Mul(rows, hn::Set(kFloats, 1 << 27)))));
    };
    PixelVec parity = toParity(hn::Sub(tile.v, hn::Set(kFloats, float(firstRow))));
    const PixelVec parityStep = toParity(tile.vStep);
    writeTile<Covers>(tile, [&]() HWY_ATTR {
        const auto& pair = pairs[lowest >> fractionBits];
        const IntVec even = hn::BitCast(kInts, hn::Load(kPixels, pair[0]));
        const IntVec odd = hn::BitCast(kInts, hn::Load(kPixels, pair[1]));
        const IntVec chosen = hn::IfNegativeThenElse(hn::BitCast(kInts, parity), odd, even);
        lowest += lowestStep;
        parity = hn::Add(parity, parityStep);
        return hn::BitCast(kPixels, chosen);
    });
}

template <Cover Covers>
HWY_INLINE void paintTile(const WallTile& tile, const ColumnArrays& columns, const WallRun& run, int x, PixelMask inRun)
{
    const Texture& texture = *run.texture;
    const int left = std::max(x, run.pixels.left);
    const int right = std::min(x + kLanes, run.pixels.right) - 1;
    const IntVec u = hn::IfThenElseZero(hn::RebindMask(kInts, inRun), hn::LoadU(kInts, &columns.u[x]));
    const auto reader = [&]() HWY_ATTR {
        return RowReader(texture, u, std::min(columns.u[left], columns.u[right]), inRun);
    };
    if (texture.height == 1) {
        const PixelVec pixels = tile.tint.applyTo(reader().read(0));
        writeTile<Covers>(tile, [&]() HWY_ATTR { return pixels; });
        return;
    }

    const auto vOf = [&](int column) {
        return columns.v[column] + float(tile.rows.first - columns.top[column]) * columns.vStep[column];
    };
    const Guide guide{(vOf(left) + vOf(right)) / 2, (columns.vStep[left] + columns.vStep[right]) / 2};
    const FloatVec strayAtTop = hn::Sub(tile.v, hn::Set(kFloats, guide.v));
    const FloatVec strayAtBottom = hn::MulAdd(hn::Sub(tile.vStep, hn::Set(kFloats, guide.vStep)),
                                              hn::Set(kFloats, float(tile.rows.end - tile.rows.first - 1)), strayAtTop);
    const auto strays = hn::Gt(hn::Max(hn::Abs(strayAtTop), hn::Abs(strayAtBottom)), hn::Set(kFloats, 0.49F));
    if (guide.vStep < 1 && hn::AllFalse(kPixels, hn::And(pixelMask(strays), inRun)))
        magnifyTile<Covers>(tile, texture, reader(), guide);
    else
        gatherTile<Covers>(tile, texture, u, 3 * (columns.u[right] - columns.u[left]));
}

HWY_INLINE void paintWallStrip(FrameBuffer& frame, Extent rows, const ColumnArrays& columns, const WallRun& run, int x)
{
    const PixelMask inRun =
        isBetween(counting(x), hn::Set(kInts, run.pixels.left), hn::Set(kInts, run.pixels.right));
    const IntVec top = hn::LoadU(kInts, &columns.top[x]);
    const IntVec bottom = hn::IfThenElseZero(hn::RebindMask(kInts, inRun), hn::LoadU(kInts, &columns.bottom[x]));
    const IntVec first = hn::Set(kInts, rows.first);
    const IntVec end = hn::Set(kInts, rows.end);
    const bool isWhole = hn::AllFalse(kInts, hn::Or(hn::Gt(top, first), hn::Lt(bottom, end)));
    if (!isWhole) {
        const auto shows = hn::And(hn::Lt(top, end), hn::Gt(bottom, first));
        if (hn::AllFalse(kInts, shows))
            return;
        rows = {std::max(rows.first, hn::GetLane(hn::MinOfLanes(kInts, hn::IfThenElse(shows, top, end)))),
                std::min(rows.end, hn::GetLane(hn::MaxOfLanes(kInts, bottom)))};
    }

    const FloatVec vStep = hn::LoadU(kFloats, &columns.vStep[x]);
    const FloatVec rowsDown = hn::ConvertTo(kFloats, hn::Sub(hn::Set(kInts, rows.first), top));
    const WallTile tile{
        .pixels = frame.row(rows.first) + x,
        .stride = frame.stride(),
        .rows = rows,
        .top = top,
        .bottom = bottom,
        .v = hn::MulAdd(rowsDown, vStep, hn::LoadU(kFloats, &columns.v[x])),
        .vStep = vStep,
        .tint = {hn::LoadU(kPixels, &columns.keep[x]), hn::LoadU(kPixels, &columns.addRedBlue[x]),
                 hn::LoadU(kPixels, &columns.addGreen[x]),
                 hn::AllTrue(kPixels, hn::Eq(hn::LoadU(kPixels, &columns.keep[x]), hn::Set(kPixels, kWholeWeight)))}};
    if (isWhole)
        paintTile<Cover::Whole>(tile, columns, run, x, inRun);
    else
        paintTile<Cover::Part>(tile, columns, run, x, inRun);
}

void paintWalls(FrameBuffer& frame, Extent rows, const ColumnArrays& columns, std::span<const WallRun> runs)
{
    for (const WallRun& run : runs) {
        const int end = std::min(rows.end, run.pixels.bottom);
        for (int y = std::max(rows.first, run.pixels.top); y < end; y += kMaxTileRows) {
            for (int x = run.pixels.left & -kLanes; x < run.pixels.right; x += kLanes)
                paintWallStrip(frame, {y, std::min(y + kMaxTileRows, end)}, columns, run, x);
        }
    }
}
