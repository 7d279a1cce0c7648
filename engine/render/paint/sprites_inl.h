// Sprites. Each row of the texture is fetched once for all the rows of the frame that show it.

/// Lays texels over the frame by their alpha.
HWY_INLINE void blendRows(std::uint32_t* out, std::ptrdiff_t stride, int rows, PixelVec colours, PixelVec alpha)
{
    const TintVec over = overlayOf(colours, alpha);
    for (; rows > 0; --rows, out += stride)
        hn::Store(over.applyTo(hn::Load(kPixels, out)), kPixels, out);
}

HWY_INLINE void stampRows(std::uint32_t* out, std::ptrdiff_t stride, int rows, PixelVec colours, PixelMask shows)
{
    for (; rows > 0; --rows, out += stride)
        hn::Store(hn::IfThenElse(shows, colours, hn::Load(kPixels, out)), kPixels, out);
}

/// Frame rows that all show row `v` of the texture. `isUnhidden` tells which columns from x on it is drawn in.
template <typename IsUnhidden>
HWY_INLINE void paintSpriteRows(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite, int v,
                                const IsUnhidden& isUnhidden)
{
    const SpriteBox& box = sprite.box;
    const Image& image = sprite.texture->image;
    const Extent filled = sprite.texture->filledColumns[v];
    const double pixelsPerTexel = box.width / image.width;
    const auto columnOf = [&](double texel) {
        return int(std::clamp<double>(box.left + texel * pixelsPerTexel, box.pixels.left, box.pixels.right));
    };
    const int left = columnOf(filled.first);
    const int right = std::min(columnOf(filled.end) + 1, box.pixels.right);

    const FloatVec firstU = hn::Set(kFloats, float(spriteTexel(left - box.left, box.width, image.width)));
    const FloatVec uStep = hn::Set(kFloats, float(1 / pixelsPerTexel));
    const FloatVec lastU = hn::Set(kFloats, float(image.width - 1));
    const TintVec tint = TintVec::of(sprite.tint);
    const bool blends = sprite.texture->blends;
    const std::ptrdiff_t stride = frame.stride();
    std::uint32_t* row = frame.row(rows.first);
    for (int x = left & -kLanes; x < right; x += kLanes) {
        const IntVec offsets = counting(x - left);
        const PixelMask inView =
            hn::And(isBetween(offsets, hn::Zero(kInts), hn::Set(kInts, right - left)), isUnhidden(x));
        if (hn::AllFalse(kPixels, inView))
            continue;
        const IntVec u = texelWithin(hn::MulAdd(hn::ConvertTo(kFloats, offsets), uStep, firstU), lastU);
        const PixelVec texels = RowReader(Texture::of(image), u, hn::GetLane(u), inView).read(v);
        const PixelVec alpha = hn::IfThenElseZero(inView, hn::ShiftRight<24>(texels));
        if (blends)
            blendRows(row + x, stride, rows.end - rows.first, tint.applyTo(texels), alpha);
        else
            stampRows(row + x, stride, rows.end - rows.first, tint.applyTo(texels), hn::Ne(alpha, hn::Zero(kPixels)));
    }
}

/// Visits each row of the texture that is not clear, with the frame's rows that show it.
template <typename Visit>
HWY_INLINE void forEachSpriteRow(Extent rows, const PlacedSprite& sprite, const Visit& visit)
{
    const SpriteBox& box = sprite.box;
    const int texels = sprite.texture->image.height;
    const int first = std::max(rows.first, box.pixels.top);
    const int end = std::min(rows.end, box.pixels.bottom);
    const double firstV = spriteTexel(first - box.top, box.height, texels);
    const double vStep = texels / box.height;
    const auto vOf = [&](int y) { return std::min(int(firstV + (y - first) * vStep), texels - 1); };
    for (int y = first; y < end;) {
        const int v = vOf(y);
        const int top = y;
        ++y;
        while (y < end && vOf(y) == v)
            ++y;
        if (sprite.texture->filledColumns[v].end > 0)
            visit(Extent{top, y}, v);
    }
}

HWY_INLINE PixelMask isNearer(const PlacedSprite& sprite, const float* depths)
{
    return pixelMask(hn::Lt(hn::Set(kFloats, float(sprite.box.depth)), hn::LoadU(kFloats, depths)));
}

void paintSprite(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite, const float* depthLimits)
{
    forEachSpriteRow(rows, sprite, [&](Extent alike, int v) HWY_ATTR {
        paintSpriteRows(frame, alike, sprite, v, [&](int x) HWY_ATTR { return isNearer(sprite, depthLimits + x); });
    });
}

void paintSpriteOverWalls(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite, const RayColumns& columns)
{
    forEachSpriteRow(rows, sprite, [&](Extent alike, int v) HWY_ATTR {
        for (int y = alike.first; y < alike.end; ++y) {
            paintSpriteRows(frame, {y, y + 1}, sprite, v, [&](int x) HWY_ATTR {
                const auto isSky = hn::Lt(hn::Set(kInts, y), hn::LoadU(kInts, &columns.skyline[x]));
                return hn::AndNot(isNearer(sprite, &columns.depth[x]), pixelMask(isSky));
            });
        }
    });
}

void paintClippedSprite(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite, const float* depthLimits,
                        const ClipRows& clips)
{
    const std::ptrdiff_t clip = sprite.clip.value_or(0);
    forEachSpriteRow(rows, sprite, [&](Extent alike, int v) HWY_ATTR {
        const bool isWhole = alike.first >= sprite.unclippedRows.first && alike.end <= sprite.unclippedRows.end;
        const int count = isWhole ? alike.end - alike.first : 1;
        for (int y = alike.first; y < alike.end; y += count) {
            paintSpriteRows(frame, {y, y + count}, sprite, v, [&](int x) HWY_ATTR {
                return hn::And(isNearer(sprite, depthLimits + x),
                               isBetween(hn::Set(kInts, y), hn::LoadU(kInts, &clips.top[clip + x]),
                                         hn::LoadU(kInts, &clips.bottom[clip + x])));
            });
        }
    });
}
