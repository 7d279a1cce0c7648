#pragma once

#include "editor/formats/c_header/c_outline.h"
#include "editor/formats/common/held_pictures.h"
#include "engine/level/level.h"

#include <QImage>

namespace raywright {

/// Reads the tables of a header that we generated, as they stand now. All throw a Fault.
Level readCHeader(const COutline& header, const QString& folder);
/// Adds the texels that are wanted.
void readCHeaderTexels(const COutline& header, const QString& folder, HeldPictures& held);
/// What the header holds of a surface: its texels, or one pixel of its average colour. Null where it has neither.
QImage imageInCHeader(const COutline& header, const QString& folder, const Surface& surface);

} // namespace raywright
