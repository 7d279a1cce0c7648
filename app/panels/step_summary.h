#pragma once

#include "engine/level/level.h"

#include <QString>

namespace raywright {

/// What an edit changed and where, such as "Brick, 12 cells from 3, 4". Empty where its name says all.
QString summaryOfStep(const Level& before, const Level& after);

} // namespace raywright
