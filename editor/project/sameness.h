#pragma once

#include "editor/formats/format.h"

namespace raywright {

// Whether what was read back is what was meant, however a file has to write it.

bool isSamePlace(Vec2 a, Vec2 b);
bool isSameAngle(double a, double b);
bool isSameOutline(const Zone& meant, const Zone& read, Vec2 shift);
/// `folder` is where a link that has become text starts from.
bool isSameValue(const PropertyValue& meant, const PropertyValue& read, const QString& folder);
/// Of frames or views, the first. A surface that is not set asks for nothing.
bool isSameSurface(const Surface& meant, const Surface& read, std::span<const CopiedPicture> copies);

} // namespace raywright
