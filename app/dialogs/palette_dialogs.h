#pragma once

#include "editor/document/stamp_library.h"
#include "editor/document/workspace.h"

class QWidget;

namespace raywright {

/// These remove what is chosen in the palette, after asking what takes its place if it is in use.
void askToRemoveTile(QWidget* parent, Workspace& workspace);
void askToRemoveSpriteType(QWidget* parent, Workspace& workspace);

void askToRemoveStamp(QWidget* parent, StampLibrary& stamps, const QString& name);

} // namespace raywright
