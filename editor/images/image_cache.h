#pragma once

#include "editor/files/diagnostic.h"

#include <QImage>

#include <optional>

namespace raywright {

// The process's decoded images, for any thread. Past a budget, those that were used longest ago go. They are found by
// their file's content, so none is ever out of date.

using ImageKey = std::pair<qsizetype, std::size_t>;

ImageKey imageKeyOf(const QByteArray& bytes);
std::optional<QImage> cachedImage(ImageKey key);
/// decodeImage(), unless the image is in the cache.
Result<QImage> decodeIntoCache(const QByteArray& bytes, ImageKey key);
/// Decodes the image the first time, to find any damage, and keeps none of its pixels.
Result<QSize> checkedImageSize(const QByteArray& bytes, ImageKey key);

/// In bytes.
constexpr qsizetype kImageCacheBudget = qsizetype{320} << 20;

} // namespace raywright
