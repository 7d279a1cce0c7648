#pragma once

#include "editor/syntax/source/outline.h"
#include "editor/syntax/source/rewriting.h"

#include <QImage>

namespace raywright::source {

// sysprog21's one texture: 64 x 64 numbers, each 0xAABBGGRR, or a grey in its fork.

constexpr int kTextureArraySide = 64;

/// Null where there is none.
const Assignment* findTextureArray(const Outline& outline);
QImage imageOfTextureArray(const Outline& outline, const Assignment& array);
/// The same for a whole file, so that a source file can stand wherever an image does; null where it has no array.
QImage imageInSource(const QByteArray& bytes);

/// The image must be of the array's size.
Edits editsOfTextureArray(const Outline& outline, const Assignment& array, const QImage& image);
std::uint32_t texelOf(QRgb pixel);

} // namespace raywright::source
