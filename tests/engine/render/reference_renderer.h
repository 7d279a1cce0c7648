#pragma once

#include "engine/render/frame_buffer.h"
#include "engine/render/shot.h"

namespace raywright {

/// The frame by its definition: every column casts its own ray, and every pixel is worked out alone, in doubles.
FrameBuffer referenceFrame(const Shot& shot, Size size);

} // namespace raywright
