#pragma once

#include "editor/document/palette_import.h"
#include "editor/images/texture_library.h"

class QWidget;

namespace raywright {

/// Nothing if the user cancels.
std::vector<PaletteEntry> askHowToSlice(QWidget* parent, PaletteEntry sheet, TextureLibrary& textures);

} // namespace raywright
