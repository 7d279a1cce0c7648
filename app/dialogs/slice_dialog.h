#pragma once

#include "editor/document/palette_import.h"
#include "editor/document/workspace.h"

class QWidget;

namespace raywright {

/// The squares of the image that the user picks, each with its role and name. Nothing if they cancel.
std::vector<PaletteEntry> askHowToSlice(QWidget* parent, Workspace& workspace, const Surface& image, PaletteRole role);
/// The same, after asking for the image.
std::vector<PaletteEntry> askHowToSlice(QWidget* parent, Workspace& workspace, PaletteRole role);

} // namespace raywright
