#pragma once

#include "editor/formats/source/syntax/outline.h"
#include "editor/formats/source/syntax/rewriting.h"

#include <QImage>

namespace raywright::source {

// sysprog21's one texture: 64 x 64 numbers, each 0xAABBGGRR, or a grey in its fork.

constexpr int kTextureArraySide = 64;

/// Null where there is none.
const Binding* findTextureArray(const Outline& outline);
QImage imageOfTextureArray(const Outline& outline, const Binding& array);
/// The same for a whole file, so that a source file can stand wherever an image does; null where it has no array.
QImage imageInSource(const QByteArray& bytes);

/// The image must be of the array's size.
Edits editsOfTextureArray(const Outline& outline, const Binding& array, const QImage& image);
std::uint32_t texelOf(QRgb pixel);

} // namespace raywright::source
