#pragma once

#include "editor/document/stamp_library.h"
#include "editor/document/workspace.h"
#include "engine/level/shelf.h"

class QWidget;

namespace raywright {

/// Asks what takes their place, if they are in use.
void askToRemoveItems(QWidget* parent, Workspace& workspace, const Shelf& shelf, std::vector<int> items);
void askToReplaceUses(QWidget* parent, Workspace& workspace, const Shelf& shelf, const std::vector<int>& items);
void askToRemoveStamp(QWidget* parent, StampLibrary& stamps, const QString& name);

/// Asks which to use, where a clip from another level has a sprite type that this one has otherwise. Nothing if the
/// user cancels.
std::optional<Clip> askAboutClashingTypes(QWidget* parent, Workspace& workspace, const Clip& clip);

} // namespace raywright
