#pragma once

#include "editor/formats/format.h"
#include "editor/syntax/tree/spelling.h"

#include <QImage>

namespace raywright {

/// An image's pixels as 0xAARRGGBB, a line for each row, with commas between them.
Pieces texelRows(const QImage& image, int base);

/// A warning for a surface whose pixels would be the placeholder's.
void noteIfMissing(Diagnostics& notes, const Surface& surface, TextureLibrary& textures);

/// The refusal where the pixels alone would be more than a file may hold.
std::optional<Error> texelSizeError(const WriteRequest& request);

} // namespace raywright
