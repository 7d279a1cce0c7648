#pragma once

#include "editor/document/palette_import.h"
#include "editor/document/workspace.h"

class QWidget;

namespace raywright {

/// Nothing if the user cancels. They may also choose no surface, which `unsetText` describes.
std::optional<Surface> askForSurface(QWidget* parent, Workspace& workspace, const QString& title,
                                     const Surface& current, const QString& unsetText, SurfaceUse use);

/// Any number of pictures, or of squares of a sheet. The user may change the role.
std::vector<PaletteEntry> askForPaletteEntries(QWidget* parent, Workspace& workspace, PaletteRole role);

/// An image to slice.
std::optional<Surface> askForSheet(QWidget* parent, Workspace& workspace);

} // namespace raywright
