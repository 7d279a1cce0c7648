#pragma once

#include "engine/render/shot.h"

#include <QImage>

namespace raywright {

/// The whole level from above, north up, with its sprites, the camera and the fan of its rays.
QImage renderPlan(const Shot& shot, QSize size);

} // namespace raywright
