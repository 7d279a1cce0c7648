#pragma once

#include "editor/files/diagnostic.h"

#include <QImage>

namespace raywright {

/// Takes what MiniLibX takes, which is more than Qt does: any text whose quoted strings are an XPM's.
Result<QImage> decodeXpm(const QByteArray& bytes);
/// MLX42's variant.
Result<QImage> decodeXpm42(const QByteArray& bytes);

/// MiniLibX needs seconds for an image with more colours than this.
constexpr int kMaxXpmColours = 4096;

/// Reduces the image to kMaxXpmColours where it has more. A pixel is clear or opaque.
QByteArray encodeXpm(const QImage& image);

} // namespace raywright
