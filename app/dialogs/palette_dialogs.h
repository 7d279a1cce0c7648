#pragma once

#include "editor/document/palette_import.h"
#include "editor/document/stamp_library.h"
#include "editor/document/workspace.h"
#include "engine/level/shelf.h"

#include <functional>

class QWidget;

namespace raywright {

class MessageBar;

/// Asks what takes their place, if they are in use.
void askToRemoveItems(QWidget* parent, Workspace& workspace, const Shelf& shelf, std::vector<int> items);
void askToReplaceUses(QWidget* parent, Workspace& workspace, const Shelf& shelf, const std::vector<int>& items);
void askToRemoveStamp(QWidget* parent, StampLibrary& stamps, const QString& name);

/// For pictures that have just been added to a level that was `before`: a message whose buttons `add` one entry with
/// frames or views in their place.
void offerAsSeries(MessageBar& messages, Document& document, const Level& before,
                   const std::vector<PaletteEntry>& entries, const std::function<void(const PaletteEntry&)>& add);

/// Asks which to use, where a clip from another level has a sprite type that this one has otherwise. Nothing if the
/// user cancels.
std::optional<Clip> askAboutClashingTypes(QWidget* parent, Workspace& workspace, const Clip& clip);

} // namespace raywright
