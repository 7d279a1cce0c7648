#pragma once

#include "editor/files/diagnostic.h"

#include <QImage>

#include <optional>

namespace raywright {

/// A PNG, XPM, XPM42, BMP, JPEG or TGA file, or sysprog21's texture array, as ARGB32, recognised by its content.
Result<QImage> readImage(const QString& path);
Result<QImage> decodeImage(const QByteArray& bytes);

/// For decoders: a clear ARGB32 image, if the size is within the limits.
Result<QImage> blankImage(qint64 width, qint64 height);
std::optional<Error> imageSizeFault(qint64 width, qint64 height);
Error damagedImage();

} // namespace raywright
