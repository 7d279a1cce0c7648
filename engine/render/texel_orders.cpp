#include "engine/render/texel_orders.h"

#include <algorithm>

namespace raywright {

FrameBuffer texelsByColumn(const Image& image)
{
    FrameBuffer columns({image.height, image.width});
    // A line of the result at a time.
    for (int top = 0; top < image.height; top += kMaxLanes) {
        for (int u = 0; u < image.width; ++u) {
            for (int v = top; v < std::min(top + kMaxLanes, image.height); ++v)
                columns.row(u)[v] = image.pixels[std::size_t(v) * image.width + u];
        }
    }
    return columns;
}

FrameBuffer texelsByBlock(const Image& image)
{
    constexpr int stripWidth = 1 << kBlockBits;
    constexpr int bandRows = 1 << kBandBits;
    FrameBuffer bands({paddedToLanes(image.width) * bandRows, (image.height + bandRows - 1) / bandRows});
    for (int v = 0; v < image.height; ++v) {
        const std::uint32_t* row = &image.pixels[std::size_t(v) * image.width];
        std::uint32_t* band = bands.row(v / bandRows);
        for (int u = 0; u < image.width; ++u)
            band[(u - u % stripWidth) * bandRows + v % bandRows * stripWidth + u % stripWidth] = row[u];
    }
    return bands;
}

} // namespace raywright
