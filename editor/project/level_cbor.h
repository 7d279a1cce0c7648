#pragma once

#include "editor/files/diagnostic.h"
#include "engine/level/level.h"

#include <QCborValue>

namespace raywright {

/// All of a level, with its identities and its frame, which no map file holds.
QCborValue cborOf(const Level& level);
Result<Level> levelOfCbor(const QCborValue& value);

QCborValue cborOf(const Surface& surface);
Surface surfaceOfCbor(const QCborValue& value);

} // namespace raywright
