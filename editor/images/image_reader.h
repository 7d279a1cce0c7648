#pragma once

#include "editor/files/diagnostic.h"

#include <QImage>
#include <QStringList>

#include <optional>

namespace raywright {

/// Of the files that can be read, with the plugins that Qt has here. In lower case, without the dot.
QStringList imageExtensions();
/// By the content: "png", "xpm", "xpm42", "jpeg" and so on. Empty for what cannot be read.
QString imageTypeOf(const QByteArray& bytes);

/// An image file or sysprog21's texture array, recognised by its content, as ARGB32.
Result<QImage> readImage(const QString& path);
Result<QImage> decodeImage(const QByteArray& bytes);

// For decoders.
std::optional<Error> imageSizeFault(qint64 width, qint64 height);
Error damagedImage();
Error noMemoryForImage();

} // namespace raywright
