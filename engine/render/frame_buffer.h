#pragma once

#include "engine/level/geometry.h"

#include <cstdint>
#include <vector>

namespace raywright {

/// The most pixels in one of the painters' vectors: a cache line.
constexpr int kMaxLanes = 16;

constexpr int paddedToLanes(int pixels)
{
    return (pixels + kMaxLanes - 1) & -kMaxLanes;
}

/// Pixels as 0xffRRGGBB. Rows start on cache lines and are padded, so that painters write whole vectors only.
class FrameBuffer {
public:
    explicit FrameBuffer(Size size)
        : m_size(size),
          // With an odd number of lines, the rows of a column do not compete for one place in the cache.
          m_stride(paddedToLanes(size.width) | kMaxLanes), m_lines(std::size_t(m_stride / kMaxLanes) * size.height)
    {
    }

    Size size() const { return m_size; }
    /// In pixels.
    int stride() const { return m_stride; }
    std::uint32_t* row(int y)
    {
        return reinterpret_cast<std::uint32_t*>(m_lines.data()) + std::ptrdiff_t{y} * m_stride;
    }
    std::uint32_t at(Cell pixel) const
    {
        return m_lines[(std::size_t(pixel.y) * m_stride + pixel.x) / kMaxLanes].pixels[pixel.x % kMaxLanes];
    }

private:
    struct alignas(kMaxLanes * sizeof(std::uint32_t)) Line {
        std::uint32_t pixels[kMaxLanes];
    };

    Size m_size;
    int m_stride;
    std::vector<Line> m_lines;
};

} // namespace raywright
