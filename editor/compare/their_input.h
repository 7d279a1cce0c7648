#pragma once

#include "editor/files/diagnostic.h"
#include "engine/diagnosis/diagnosis.h"

#include <QImage>

namespace raywright {

/// A screenshot or a table of columns, told apart by content.
Result<TheirFrame> readTheirFrame(const QString& path);
Result<TheirFrame> theirFrameIn(const QByteArray& bytes);
Result<TheirFrame> theirFrameIn(const QImage& screenshot);

/// Their view without what is round it; for a table, its walls in plain colours.
QImage pictureOfTheirs(const TheirFrame& theirs, const Diagnosis& diagnosis);

} // namespace raywright
