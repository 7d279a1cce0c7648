#pragma once

// A large texture's speed is that of memory, which comes in lines of 16 texels. These orders put texels that are drawn
// together into one line.

#include "engine/render/frame_buffer.h"
#include "engine/render/image.h"

namespace raywright {

/// Each row of the result is a column of the image. A wall is never squeezed more from top to bottom than along it.
FrameBuffer texelsByColumn(const Image& image);

constexpr int kBlockBits = 2;
constexpr int kBandBits = 5;

/// For floors, which are crossed in any direction. Each row of the result is a band of 32 rows, laid out in strips four
/// texels wide, so that a line holds 4 × 4 texels and a page 32 × 32.
FrameBuffer texelsByBlock(const Image& image);

} // namespace raywright
