#pragma once

#include "engine/render/shot.h"

namespace raywright {

/// Whether the shots differ only in cells that cannot be seen, so that a frame of one is a frame of the other. It may
/// say no where they look alike, and does so where they do not differ at all.
bool differsOnlyOutOfSight(const Shot& before, const Shot& after, Size frame);

} // namespace raywright
